import type { Random } from "@legwork/task-kit";
import { askew, box, label, labels, repeated, type Scene, shadowed, wall } from "./drawing.ts";

const MARKERS = ["#1f3f9c", "#1e1e24", "#1d7040"];
const CRUSTS = ["#b9772f", "#a3622a", "#c98d45", "#8c5224"];

export const whiteboard: Scene = {
  about: "A whiteboard in the bakehouse.",
  draw: ([title = "", ...rest], random) =>
    wall("#dfe3e0", "#b4b8b3") +
    askew(
      random,
      2,
      shadowed(90, 90, 1100, 760, "#a9adb2") +
        box(106, 106, 1068, 728, "#f5f7f7") +
        repeated(9, () =>
          box(random.int(130, 850), random.int(150, 740), 280, 50, "#567", 'fill-opacity="0.05" rx="25"'),
        ) +
        label(title, 160, 215, { font: "hand", size: 84, colour: "#b82a2a" }) +
        repeated(rest.length, (at) =>
          label(rest[at] ?? "", random.int(160, 200), 330 + 96 * at, {
            font: "hand",
            size: 62,
            colour: random.pick(MARKERS),
          }),
        ) +
        '<circle cx="1100" cy="170" r="22" fill="#e0b020"/>' +
        box(400, 846, 480, 18, "#8b8f94") +
        box(470, 828, 130, 20, "#1f3f9c", 'rx="8"'),
    ),
};

function loaf(x: number, shelf: number, random: Random): string {
  const [across, up] = [random.int(70, 92), random.int(80, 125)];
  const cuts = repeated(3, (at) => `M${x - 48 + 36 * at} ${shelf - up * 0.4} q8 -22 26 -30`);
  return `<path d="M${x - across} ${shelf} c-14 ${-up * 1.3} ${2 * across + 14} ${-up * 1.3} ${2 * across} 0z" fill="${random.pick(CRUSTS)}" stroke="#5f3715" stroke-width="3"/><path d="${cuts}" fill="none" stroke="#f0dcb2" stroke-width="8" stroke-linecap="round"/>`;
}

/** A line for each shelf's ticket. */
export const display: Scene = {
  about: "Shelves of loaves in a shop, with chalked tickets.",
  draw: (tickets, random) =>
    wall(random.pick(["#35594a", "#e6e0d2"]), "#9a9a90") +
    askew(
      random,
      2,
      repeated(tickets.length, (row) => {
        const shelf = 240 + 280 * row;
        const left = random.int(150, 700);
        return (
          repeated(6, (at) => (random.chance(0.88) ? loaf(150 + 196 * at, shelf, random) : "")) +
          shadowed(20, shelf, 1240, 34, "#7d5632") +
          shadowed(left, shelf + 14, 420, 74, "#222524") +
          label(tickets[row] ?? "", left + 210, shelf + 65, {
            font: "hand",
            size: 44,
            colour: "#f3f0e6",
            isCentred: true,
          })
        );
      }),
    ),
};

/** The maker's plate, and the digits. */
export const meter: Scene = {
  about: "A meter on a brick wall.",
  draw: ([plate = "", digits = ""], random) =>
    wall("#96553f", "#a9a091") +
    askew(
      random,
      5,
      box(430, -80, 56, 380, "#b0793f") +
        box(800, -80, 56, 380, "#b0793f") +
        shadowed(320, 250, 640, 520, "#c8cac4") +
        box(370, 320, 540, 280, "#eeeee8", 'stroke="#666" stroke-width="4" rx="14"') +
        label(plate, 640, 385, { font: "print", size: 28, isCentred: true }) +
        repeated(
          digits.length,
          (at) =>
            box(440 + 82 * at, 440, 74, 104, "#1b1b1d") +
            label(digits.charAt(at), 477 + 82 * at, 518 + random.int(-4, 4), {
              font: "till",
              size: 76,
              colour: "#eee",
              isCentred: true,
            }),
        ) +
        repeated(2, (at) => `<circle cx="${375 + 530 * at}" cy="715" r="14" fill="#777"/>`),
    ),
};

export const pavementBoard: Scene = {
  about: "A chalked board on the pavement outside a shop.",
  draw: (lines, random) =>
    wall("#a2634a", "#b5ab9a") +
    box(0, 700, 1280, 260, "#8f8f8b") +
    repeated(7, (at) => `<path d="M${220 * at - 20} 700 l${50 * at - 150} 260" stroke="#6c6c69" stroke-width="4"/>`) +
    askew(
      random,
      3,
      box(375, 780, 36, 130, "#6e4a28") +
        box(869, 780, 36, 130, "#6e4a28") +
        shadowed(375, 110, 530, 700, "#80582f") +
        box(410, 145, 460, 630, "#242827") +
        labels(lines, 640, 280, 110, { font: "hand", size: 72, colour: "#f2eedd", isCentred: true }),
    ),
};
