import { type Page, type Photo, photoDocument, type Random, type Streams } from "@legwork/task-kit";
import { ringgit } from "../wording.ts";
import { addressesOf } from "./addresses.ts";
import { sittingsOf, THE_EVE } from "./notices.ts";
import { type Presence, showsOf } from "./presence.ts";
import { voiceOf } from "./voices.ts";

interface Lettering {
  text: string;
  y: number;
  size: number;
  fill: string;
  font?: "bold" | "hand";
}

const [GOLD, CREAM] = ["#f3c64f", "#fff4dc"];
const GREETINGS = ["Gong Xi Fa Cai", "Gong Hei Fatt Choy", "Happy New Year", "Lou Hei! Huat Ah!"];
const WALLS = ["#cfc8b8", "#b9c4c0", "#d8cdc4", "#9a8f80"];
const SHREDS = ["#f08a24", "#5aa843", "#e0413a", "#f6d55c", "#f4a6a0", "#8a4b9c"];
const FONTS = { bold: 'font-weight="bold"', hand: 'font-family="Caveat"' };

function letter({ text, y, size, fill, font }: Lettering): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="450" y="${y}" font-size="${size}" fill="${fill}" text-anchor="middle" ${font ? FONTS[font] : ""}>${escaped}</text>`;
}

function lantern(x: number, y: number): string {
  return `<g transform="translate(${x} ${y})" stroke="${GOLD}" stroke-width="2.5">
    <path d="M0 ${78 - y}V-40M-8 46v34M0 46v44M8 46v34"/>
    <ellipse rx="46" ry="39" fill="#e5352b"/><ellipse rx="28" ry="39" fill="none"/><ellipse rx="10" ry="39" fill="none"/>
    <path d="M-18 -46h36v9h-36zM-18 37h36v9h-36z" fill="${GOLD}"/></g>`;
}

/** A plate of yee sang from above, before the toss. */
function yeeSang(random: Random): string {
  const heaps = random.shuffle(SHREDS).map((colour, heap) => {
    const [x, y] = [72 * Math.cos((heap * Math.PI) / 3), 72 * Math.sin((heap * Math.PI) / 3)];
    const shreds = Array.from(
      { length: 22 },
      () =>
        `M${Math.round(x) + random.int(-20, 20)} ${Math.round(y) + random.int(-20, 20)}l${random.int(-18, 18)} ${random.int(-18, 18)}`,
    );
    return `<path d="${shreds.join("")}" stroke="${colour}" stroke-width="6" stroke-linecap="round"/>`;
  });
  return `<g transform="translate(450 545)"><circle r="130" fill="${CREAM}" stroke="${GOLD}" stroke-width="6"/>
    ${heaps.join("")}<circle r="26" fill="#fa8564"/>
    <path d="M165 120L205 -115M185 122L235 -110" stroke="${GOLD}" stroke-width="7" stroke-linecap="round"/></g>`;
}

function mandarins(random: Random): string {
  const fruit = (x: number, y: number): string =>
    `<g transform="translate(${x} ${y}) rotate(${random.int(-35, 35)})">
      <ellipse rx="47" ry="41" fill="#f58a1f" stroke="#c9640c" stroke-width="3"/><path d="M0 -32q16 -30 44 -16q-18 26 -44 16" fill="#4f9d45"/></g>`;
  const rows = [0, 1, 2].flatMap((row) =>
    Array.from({ length: row + 1 }, (_, at) => fruit(450 - 47 * row + 94 * at, 470 + 62 * row)),
  );
  return `${rows.join("")}<path d="M280 612h340q-30 66 -120 70h-100q-90 -4 -120 -70" fill="${GOLD}"/>`;
}

function blossom(random: Random): string {
  const flowers = Array.from({ length: 13 }, (_, at) => {
    const petals = [0, 72, 144, 216, 288].map((turn) => `<circle cy="-13" r="11" transform="rotate(${turn})"/>`);
    return `<g transform="translate(${290 + 27 * at} ${620 - 12 * at + (at % 2 ? 1 : -1) * random.int(14, 42)})" fill="#f9b8c6">
      ${petals.join("")}<circle r="6" fill="#d6336c"/></g>`;
  });
  return `<circle cx="450" cy="545" r="130" fill="${GOLD}"/>
    <path d="M255 650Q400 560 470 545T635 455" fill="none" stroke="#5b3218" stroke-width="11" stroke-linecap="round"/>${flowers.join("")}`;
}

function poster({ restaurant, style, tells }: Presence, random: Random): Photo {
  const { short, name, menus, number, isOpenOnEve } = restaurant;
  const { colour, tagline } = voiceOf(style);
  const dates = tells.poster?.includes("eve")
    ? [`CNY eve, ${THE_EVE}`, isOpenOnEve ? sittingsOf(restaurant) : "closed for our own reunion"]
    : ["Toss to the Year of the Goat", "Call us for dates and sittings"];
  const lines: Lettering[] = [
    { text: short.toUpperCase(), y: 170, size: 40, fill: GOLD, font: "bold" },
    { text: name.slice(short.length + 1), y: 210, size: 25, fill: CREAM },
    { text: random.pick(GREETINGS), y: 325, size: 84, fill: GOLD, font: "hand" },
    { text: "2027 FESTIVE SET MENUS", y: 385, size: 29, fill: CREAM, font: "bold" },
    ...menus.map(
      (menu, set): Lettering => ({
        text: `Set ${"AB"[set]}  ${menu.name}  ${ringgit(menu.perSeat)}`,
        y: 745 + 52 * set,
        size: 37,
        fill: GOLD,
        font: "bold",
      }),
    ),
    { text: "nett, per seat", y: 835, size: 23, fill: CREAM },
    ...dates.map((text, row): Lettering => ({ text, y: 898 + 40 * row, size: 29, fill: CREAM })),
    { text: `Call ${number}`, y: 1022, size: 40, fill: colour, font: "bold" },
    { text: tagline, y: 1090, size: 36, fill: CREAM, font: "hand" },
  ];
  const grout = Array.from({ length: 8 }, (_, at) => `M0 ${at * 150 + 40}H900M${at * 150 + 20} 0V1200`).join("");
  const tape = (x: number, y: number): string =>
    `<rect x="${x - 45}" y="${y - 16}" width="90" height="32" fill="#f5efd8" fill-opacity="0.7" transform="rotate(${random.int(-35, 35)} ${x} ${y})"/>`;
  return {
    words: lines.map(({ text }) => text).join("\n"),
    svg: `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="1200">
      <rect width="900" height="1200" fill="${random.pick(WALLS)}"/>
      <path d="${grout}" stroke="#000" stroke-opacity="0.14" stroke-width="4"/>
      <g transform="rotate(${random.int(-20, 20) / 10} 450 600) skewX(${random.int(-10, 10) / 10})">
        <rect x="78" y="68" width="760" height="1085" fill="#000" fill-opacity="0.25"/>
        <rect x="70" y="58" width="760" height="1085" fill="${colour}"/>
        <rect x="90" y="78" width="720" height="1045" fill="none" stroke="${GOLD}" stroke-width="3"/>
        ${lantern(152, random.int(400, 560))}${lantern(748, random.int(400, 560))}${[yeeSang, mandarins, blossom][style % 3]?.(random)}
        <rect x="190" y="974" width="520" height="68" rx="34" fill="${GOLD}"/>
        ${lines.map(letter).join("")}${tape(85, 66)}${tape(815, 66)}${tape(85, 1135)}${tape(815, 1135)}
      </g></svg>`,
  };
}

export function posterPages(presence: Presence, random: Streams): Page[] {
  const { restaurant, tells } = presence;
  if (!tells.poster) return [];
  return [
    {
      url: addressesOf(restaurant).poster,
      title: `Festive poster (photo) | ${restaurant.name}`,
      shows: showsOf(restaurant, tells.poster),
      document: photoDocument(() => poster(presence, random(`poster ${restaurant.id}`))),
    },
  ];
}
