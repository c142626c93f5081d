import type { FileEntry, Random, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { blur, HEIGHT, scenePhoto, stain, WIDTH } from "./scene.ts";

const CIRCUITS = [
  ["Lights", 8],
  ["Power 1", 15],
  ["Power 2", 15],
  ["Stove", 30],
  ["Hot water", 15],
  ["Shed?", 8],
] as const;

const DEFINITIONS = `<defs>
  ${stain("grit", 0.22, [0.15, 0.1, 0.08], 1.1)}${stain("rusting", 0.016, [0.42, 0.22, 0.09], 0.85)}
  ${stain("dust", 0.007, [0.55, 0.5, 0.42], 1.2)}${blur("soft", 7)}${blur("edge", 2.5)}
  <linearGradient id="china"><stop stop-color="#b9b09a"/><stop offset="0.2" stop-color="#f6f1e2"/>
    <stop offset="0.7" stop-color="#e3dbc5"/><stop offset="1" stop-color="#968c76"/></linearGradient>
  <linearGradient id="steel" x2="1" y2="1"><stop stop-color="#b4b7b2"/><stop offset="1" stop-color="#787d7b"/></linearGradient>
  <linearGradient id="board" x2="0.7" y2="1"><stop stop-color="#38322d"/><stop offset="1" stop-color="#151210"/></linearGradient>
</defs>`;

function wall(random: Random): string {
  const bricks = Array.from({ length: 14 * 8 }, (_, index) => {
    const [row, column] = [Math.floor(index / 8), index % 8];
    const colour = `hsl(${random.int(12, 22)},${random.int(32, 44)}%,${random.int(33, 45)}%)`;
    return `<rect x="${column * 250 - (row % 2) * 125 - 150}" y="${row * 88 - 120}" width="238" height="76" rx="4" fill="${colour}"/>`;
  });
  const whole = `x="-100" y="-100" width="${WIDTH + 200}" height="${HEIGHT + 200}"`;
  return `<rect ${whole} fill="#9d9585"/>${bricks.join("")}<rect ${whole} filter="url(#grit)" opacity="0.35"/>`;
}

function screw(x: number, y: number): string {
  return `<circle cx="${x}" cy="${y}" r="7" fill="#8b7440" stroke="#2c2413"/><path d="M${x - 5} ${y - 3}l10 6" stroke="#2c2413" stroke-width="2"/>`;
}

function fuse(label: string, amps: number, x: number, random: Random): string {
  return `<g transform="translate(${x} 500)">
    <path d="M44 -6q${random.int(-14, 14)} -24 ${random.int(-8, 8)} -44" fill="none" stroke="${random.pick(["#6d2a1f", "#59402a"])}" stroke-width="10" stroke-linecap="round"/>
    <rect x="8" y="12" width="92" height="180" fill="#000" opacity="0.7" filter="url(#soft)"/>
    <rect y="-8" width="88" height="188" rx="9" fill="url(#china)"/>
    <rect x="20" y="26" width="60" height="136" rx="12" fill="#000" opacity="0.45" filter="url(#edge)"/>
    <rect x="14" y="18" width="60" height="136" rx="12" fill="url(#china)" stroke="#8e856f"/>
    <path d="M26 30v108" stroke="#fff" stroke-width="4" opacity="0.7" stroke-linecap="round"/>
    <g font-size="14" text-anchor="middle" fill="#6a5f4b"><text x="46" y="82" font-weight="bold">${amps}A</text><text x="46" y="100" font-size="10">250V</text></g>
    ${screw(44, 5)}${screw(44, 168)}
    <g transform="rotate(${random.int(-5, 5)} 44 222)"><path d="M-8 204h104l-3 9 4 10-3 15h-103l3-12-4-9z" fill="#d8c592"/>
      <text x="44" y="230" font-family="Caveat" font-size="26" text-anchor="middle" fill="#20274a">${label}</text></g>
  </g>`;
}

const METER = `<g transform="translate(300 190)">
  <rect x="12" y="14" width="220" height="230" fill="#000" opacity="0.7" filter="url(#soft)"/>
  <rect width="220" height="230" rx="16" fill="#d5d6d0" stroke="#8d8f8a" stroke-width="3"/>
  <text x="110" y="38" font-size="16" font-weight="bold" text-anchor="middle" fill="#0b6b74">Ternvale Power</text>
  <rect x="26" y="56" width="168" height="54" rx="4" fill="#96a486" stroke="#444" stroke-width="4"/>
  <text x="110" y="95" font-family="DejaVu Sans Mono" font-size="30" text-anchor="middle" fill="#232a1e">17:42</text>
  <text x="26" y="138" font-size="11" fill="#444">1 PHASE 230V 50Hz</text><circle cx="184" cy="134" r="5" fill="#d3302a"/>
  <path d="M0 166h220" stroke="#8d8f8a" stroke-width="3"/>${screw(110, 198)}
</g>`;

const MAIN_SWITCH = `<g transform="translate(670 300)">
  <circle cx="10" cy="12" r="62" opacity="0.7" filter="url(#soft)"/><circle r="62" fill="#4a2c1a" stroke="#23130a" stroke-width="3"/>
  <circle r="42" fill="#5c3922"/><path d="M-46 -24a52 52 0 0 1 40 -28" fill="none" stroke="#c9a585" stroke-width="4" opacity="0.5"/>
  <rect x="-9" y="-8" width="18" height="46" rx="8" fill="#1d1008" stroke="#8a6547"/>
  <text y="92" font-size="16" text-anchor="middle" fill="#cfc6b0">MAIN SWITCH</text>
</g>`;

const WIRE_CARD = `<g transform="translate(820 220) rotate(7)">
  <rect x="6" y="8" width="150" height="130" opacity="0.6" filter="url(#edge)"/><rect width="150" height="130" fill="#c9b37e"/>
  <text x="75" y="38" font-size="19" font-weight="bold" text-anchor="middle" fill="#8c2a1c">FUSE WIRE</text>
  <path d="M28 56v60m5-60v60m5-60v60M70 56v60m5-60v60m5-60v60M112 56v60m5-60v60m5-60v60" stroke="#6d6d6a" stroke-width="2"/>${screw(75, 10)}
</g>`;

function draw(random: Random): string {
  const box = 'x="200" y="100" width="880" height="740" rx="8"';
  const board = 'x="246" y="146" width="788" height="648"';
  return `${DEFINITIONS}<g transform="rotate(${random.between(-2.6, -1.2).toFixed(1)} 640 480) skewY(1.2)">
    ${wall(random)}
    <rect ${box} transform="translate(22 26)" opacity="0.65" filter="url(#soft)"/>
    <rect x="420" y="830" width="38" height="220" fill="url(#steel)"/>
    <path d="M200 100L40 30V930L200 840z" fill="#6f7472"/><path d="M200 100L40 30V930L200 840z" filter="url(#rusting)"/>
    <rect ${box} fill="url(#steel)" stroke="#4d504e" stroke-width="3"/><rect ${box} filter="url(#rusting)"/>
    <rect ${board} fill="url(#board)" stroke="#0b0a09" stroke-width="10"/><rect ${board} filter="url(#dust)" opacity="0.14"/>
    ${screw(270, 170)}${screw(1010, 170)}${screw(270, 770)}${screw(1010, 770)}
    ${METER}${MAIN_SWITCH}${WIRE_CARD}
    ${CIRCUITS.map(([label, amps], index) => fuse(label, amps, 296 + index * 120, random)).join("")}
    <ellipse cx="700" cy="500" rx="30" ry="38" fill="#2a1606" opacity="0.55" filter="url(#soft)"/>
    <rect ${board} filter="url(#grit)" opacity="0.16"/>
  </g>`;
}

export function switchboardPhoto(_facts: Facts, random: Streams): FileEntry {
  const labels = CIRCUITS.map(([label]) => label).join(", ");
  const words = `An open, rusting box on a brick wall. It holds a meter, a main switch, a card of fuse wire and six ceramic fuses, one of them scorched, labelled by hand: ${labels}`;
  return { path: "Photos/IMG_0412.jpg", document: scenePhoto(words, () => draw(random("files/switchboard-photo"))) };
}
