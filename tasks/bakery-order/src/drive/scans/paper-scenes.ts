import { askew, bench, box, label, labels, repeated, type Scene, shadowed, wall } from "./drawing.ts";

const BIRO = "#24358c";

/** The firm, the date, the goods, and last what was written on it by hand. */
export const deliveryNote: Scene = {
  about: "A signed delivery note on a floury bench.",
  draw: ([firm = "", date = "", ...rest], random) =>
    bench(random) +
    askew(
      random,
      4,
      shadowed(290, 50, 700, 860, random.pick(["#f7f1c9", "#f6dfe2", "#f4f3ee"])) +
        label(firm, 335, 130, { font: "print", size: 36 }) +
        labels(["DELIVERY NOTE", date], 335, 185, 34, { font: "print", size: 22 }) +
        repeated(8, (row) => box(335, 265 + 52 * row, 610, row === 0 ? 4 : 1, "#555")) +
        labels(rest.slice(0, -1), 345, 302, 52, { font: "till", size: 22 }) +
        repeated(rest.length - 1, (row) => {
          const x = random.int(880, 900);
          return `<path d="M${x} ${292 + 52 * row} l9 12 l24 -30" fill="none" stroke="${BIRO}" stroke-width="3"/>`;
        }) +
        label("Received by", 335, 730, { font: "print", size: 18 }) +
        label(rest.at(-1) ?? "", 350, 800, { font: "hand", size: 48, colour: BIRO }) +
        box(335, 820, 610, 1, "#555"),
    ),
};

export const receipt: Scene = {
  about: "A creased till receipt.",
  draw(lines, random) {
    const bottom = 290 + 42 * lines.length;
    const barcode = repeated(46, (at) => box(480 + 7 * at, bottom - 90, random.int(1, 5), 56, "#333"));
    const creases = repeated(3, () => box(410, random.int(150, bottom - 40), 460, 14, "#000", 'fill-opacity="0.05"'));
    const slip = shadowed(410, 90, 460, bottom - 90, "#f6f5f0");
    const print = labels(lines, 438, 165, 42, { font: "till", size: 23, colour: "#44444d" });
    return bench(random) + askew(random, 9, slip + print + barcode + creases);
  },
};

/** Who gave it, its title, and the rest. */
export const certificate: Scene = {
  about: "A framed certificate on a tiled wall.",
  draw: ([body = "", title = "", ...rest], random) =>
    wall("#e9ebe6", "#bfc2bb") +
    askew(
      random,
      2,
      shadowed(170, 120, 940, 720, "#2e241c") +
        box(200, 150, 880, 660, "#faf6e8") +
        box(225, 175, 830, 610, "none", 'stroke="#2f6045" stroke-width="6"') +
        label(body, 640, 260, { font: "print", size: 26, isCentred: true }) +
        label(title, 640, 350, { font: "print", size: 48, colour: "#2f6045", isCentred: true }) +
        labels(rest, 640, 440, 56, { font: "print", size: 29, isCentred: true }) +
        '<circle cx="940" cy="690" r="56" fill="#c9a23f" stroke="#c9a23f" stroke-width="16" stroke-dasharray="9 6"/>' +
        '<path d="M300 720 c30 -80 40 40 70 -20 s20 40 50 0 s30 10 90 -8" fill="none" stroke="#223" stroke-width="3"/>' +
        '<path d="M200 150 h300 l-300 480z" fill="#fff" fill-opacity="0.22"/>',
    ),
};

export const recipeCard: Scene = {
  about: "A stained recipe card, written by hand.",
  draw: (lines, random) =>
    bench(random) +
    askew(
      random,
      6,
      shadowed(170, 170, 940, 620, "#efe3c2") +
        repeated(8, (row) => box(170, 275 + 66 * row, 940, 2, row === 0 ? "#c5605a" : "#9db4c8")) +
        `<circle cx="${random.int(820, 980)}" cy="${random.int(480, 660)}" r="95" fill="none" stroke="#8a5a22" stroke-opacity="0.25" stroke-width="12"/>` +
        labels(lines, 215, 264, 66, { font: "hand", size: 48, colour: "#33304a" }),
    ),
};
