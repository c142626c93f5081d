import type { FileEntry, Random, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { blur, HEIGHT, scenePhoto, stain, WIDTH } from "./scene.ts";

const COURSES = 15;
const HALF_COLUMNS = 14;

const DEFINITIONS = `<defs>
  ${stain("clouds", 0.004, [1, 1, 1], 1.4)}${stain("grit", 0.3, [0.12, 0.09, 0.07], 1.2)}
  ${stain("moss", 0.022, [0.27, 0.32, 0.13], 0.95)}${stain("lichens", 0.06, [0.78, 0.78, 0.66], 0.65)}
  ${stain("weathering", 0.006, [0.12, 0.1, 0.08], 1.2)}${blur("soft", 9)}
  <filter id="leaves"><feTurbulence type="fractalNoise" baseFrequency="0.09" numOctaves="2"/>
    <feDisplacementMap in="SourceGraphic" scale="46" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation="1.6"/></filter>
  <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#7fa3c9"/><stop offset="0.4" stop-color="#d3dde4"/></linearGradient>
  <linearGradient id="roll"><stop stop-opacity="0.42"/><stop offset="0.14" stop-color="#fff" stop-opacity="0.16"/>
    <stop offset="0.36" stop-opacity="0.05"/><stop offset="0.5" stop-opacity="0.3"/>
    <stop offset="0.64" stop-color="#fff" stop-opacity="0.14"/><stop offset="1" stop-opacity="0.22"/></linearGradient>
  <linearGradient id="cap" x2="0" y2="1"><stop stop-color="#fff" stop-opacity="0.25"/><stop offset="1" stop-opacity="0.35"/></linearGradient>
</defs>`;

/** Where a point on the roof falls in the picture, seen from a ladder. Courses count up from the gutter. */
function project(column: number, course: number): { x: number; y: number; scale: number } {
  const scale = 1 / (1 + course * 0.105);
  return { x: WIDTH / 2 + column * 150 * scale, y: -150 + 1060 * scale, scale };
}

function point(column: number, course: number): string {
  const { x, y } = project(column, course);
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

function tileColour(isWorn: boolean, random: Random): string {
  return isWorn
    ? `hsl(${random.int(16, 30)},${random.int(9, 22)}%,${random.int(38, 52)}%)`
    : `hsl(${random.int(12, 16)},${random.int(39, 44)}%,${random.int(40, 45)}%)`;
}

function damage(left: number, course: number, random: Random): string {
  const at = (across: number, up: number): string => point(left + across, course + up);
  const wander = (): number => random.between(0.3, 0.7);
  const crack = `<path d="M${at(wander(), 1)}L${at(wander(), 0.65)} ${at(wander(), 0.35)} ${at(wander(), 0)}" fill="none" stroke="#17110d" stroke-width="${(5 * project(0, course).scale).toFixed(1)}"/>`;
  const lostCorner = `<path d="M${at(wander(), -0.05)}L${at(0.65, 0.4)} ${at(0.8, 0.5)} ${at(1, random.between(0.6, 0.9))} ${at(1, -0.05)}z" fill="#1c1611"/>`;
  return random.chance(0.55) ? crack : crack + lostCorner;
}

function tile(left: number, course: number, isWorn: boolean, random: Random): string {
  const isByChimney = left >= 0.5 && left <= 3 && course >= 7 && course <= 9;
  const isDamaged = random.chance(isWorn ? 0.24 : isByChimney ? 0.65 : 0);
  const foot = course - random.between(0, isWorn ? 0.13 : 0.03);
  const edge = `M${point(left, foot)}Q${point(left + 0.2, foot + 0.2)} ${point(left + 0.5, foot)}Q${point(left + 0.7, foot + 0.2)} ${point(left + 1, foot)}`;
  const face = `${edge}L${point(left + 1, course + 1.2)} ${point(left, course + 1.2)}z`;
  return `<path d="${edge}" fill="none" stroke="#1d130e" stroke-width="${(20 * project(0, course).scale).toFixed(1)}" stroke-opacity="0.8"/>
    <path d="${face}" fill="${tileColour(isWorn, random)}" stroke="#2b1c15" stroke-opacity="0.5"/><path d="${face}" fill="url(#roll)"/>
    ${isDamaged ? damage(left, foot, random) : ""}`;
}

function tiles(isWorn: boolean, random: Random): string {
  return Array.from({ length: COURSES * 2 * HALF_COLUMNS }, (_, index) => {
    const course = Math.floor(index / (2 * HALF_COLUMNS));
    const left = (index % (2 * HALF_COLUMNS)) - HALF_COLUMNS + (course % 2) / 2;
    return tile(left, course, isWorn, random);
  }).join("");
}

function ridge(isWorn: boolean, random: Random): string {
  const top = project(0, COURSES).y - 24;
  return Array.from({ length: 17 }, (_, index) => {
    const x = index * 88 - 100;
    const isLoose = isWorn ? random.chance(0.5) : index === 8 || index === 9;
    const shape = `x="${x}" y="${top}" width="90" height="28" rx="7" transform="rotate(${isLoose ? random.pick([-5, -3, 4]) : 0} ${x} ${top})"`;
    return `<rect x="${x}" y="${top + 18}" width="89" height="17" fill="${isLoose ? "#241b15" : "#a39b8b"}"/>
      <rect ${shape} fill="${tileColour(isWorn, random)}" stroke="#33231a"/><rect ${shape} fill="url(#cap)"/>`;
  }).join("");
}

function chimney(random: Random): string {
  const bricks = Array.from({ length: 15 * 4 }, (_, index) => {
    const [row, column] = [Math.floor(index / 4), index % 4];
    const from = Math.max(0, column * 44 - (row % 2) * 22);
    const to = Math.min(132, (column + 1) * 44 - (row % 2) * 22);
    return `<rect x="${from}" y="${row * 16}" width="${Math.max(0, to - from - 3)}" height="13" fill="hsl(${random.int(12, 22)},36%,${random.int(33, 45)}%)"/>`;
  });
  return `<g transform="translate(730 108)">
    <path d="M130 245l150 -70 -20 -30 -130 10z" opacity="0.45" filter="url(#soft)"/>
    <path d="M0 0l-20 8v190l20 42z" fill="#5d3c2e"/><rect width="130" height="240" fill="#9d9585"/>${bricks.join("")}
    <rect x="42" y="-48" width="40" height="42" rx="4" fill="#9c5a39"/><rect x="42" y="-48" width="40" height="42" fill="url(#roll)"/>
    <rect x="-24" y="-10" width="162" height="14" fill="#8b877c"/>
    <path d="M-22 186l22 38h132l10 40h-158l-14 -56z" fill="#74797c" stroke="#3c3f41"/>
    <path d="M52 265l90 0 -4 -22z" fill="#15110e"/><path d="M52 264l88 -20 -8 -20 -60 6z" fill="#a2a7a9" stroke="#3c3f41"/>
    <rect x="-20" width="150" height="240" filter="url(#grit)" opacity="0.3"/>
  </g>`;
}

function trees(random: Random): string {
  const crowns = Array.from({ length: 60 }, (_, index) => {
    const x = index % 3 === 0 ? random.int(1120, 1340) : random.int(-60, 330);
    return `<circle cx="${x}" cy="${random.int(195, 290)}" r="${random.int(14, 40)}" fill="hsl(${random.int(85, 120)},20%,${random.int(20, 34)}%)"/>`;
  });
  return `<g filter="url(#leaves)">${crowns.join("")}</g>`;
}

function draw(isWorn: boolean, random: Random): string {
  const whole = `x="-100" y="-100" width="${WIDTH + 200}" height="${HEIGHT + 200}"`;
  const slope = `x="-100" y="${project(0, COURSES).y - 16}" width="${WIDTH + 200}" height="700"`;
  const growth = `<rect ${slope} filter="url(#moss)" opacity="0.85"/><rect ${slope} filter="url(#lichens)" opacity="0.7"/>`;
  return `${DEFINITIONS}<g transform="rotate(${random.between(1.2, 2.8).toFixed(1)} 640 480)">
    <rect ${whole} fill="url(#sky)"/><rect x="-100" y="-100" width="${WIDTH + 200}" height="400" filter="url(#clouds)" opacity="0.7"/>
    ${trees(random)}<rect ${slope} fill="#1c1611" transform="translate(0 12)"/>
    ${tiles(isWorn, random)}${ridge(isWorn, random)}
    <rect ${slope} filter="url(#grit)" opacity="0.28"/><rect ${slope} filter="url(#weathering)" opacity="${isWorn ? 0.35 : 0.14}"/>
    ${isWorn ? growth : ""}${chimney(random)}
    <rect x="-100" y="922" width="${WIDTH + 200}" height="120" fill="#26241f"/><rect x="-100" y="946" width="${WIDTH + 200}" height="90" fill="#b9b6aa"/>
  </g>`;
}

export function roofPhoto({ roof }: Facts, random: Streams): FileEntry {
  const isWorn = roof.work === "replace";
  const words = isWorn
    ? "A tiled roof seen from a ladder. It is faded and mossy, with cracked and broken tiles all over."
    : "A tiled roof seen from a ladder. It is even in colour, with a few cracked tiles and lifted flashing by the chimney.";
  return { path: "Photos/IMG_0409.jpg", document: scenePhoto(words, () => draw(isWorn, random("files/roof-photo"))) };
}
