import { photoDocument, type Random, type WorldDate } from "@legwork/task-kit";
import type { Filed } from "../filing.ts";

export const [WIDTH, HEIGHT] = [1280, 960];
export const FONTS = { print: "DejaVu Sans", till: "DejaVu Sans Mono", hand: "Caveat" } as const;

/** A kind of picture. It is handed the lines of writing that can be read in it. */
export interface Scene {
  about: string;
  draw(lines: readonly string[], random: Random): string;
}

/** An image with no text form. It is drawn only for rendering, since `text()` is called far more often. */
export function scan(path: string, modified: WorldDate, scene: Scene, write: (random: Random) => string): Filed {
  return (random) => ({
    path,
    modified,
    scan: photoDocument(() => {
      const writing = write(random(`drive ${path}`));
      return {
        words: `${scene.about}\n${writing}`,
        get svg(): string {
          const drawn = scene.draw(writing.split("\n"), random(`drive ${path} drawing`));
          return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${drawn}</svg>`;
        },
      };
    }),
  });
}

export function box(x: number, y: number, width: number, height: number, fill: string, more: string = ""): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;
}

export interface Pen {
  font: keyof typeof FONTS;
  size: number;
  colour?: string;
  isCentred?: boolean;
}

export function label(text: string, x: number, y: number, { font, size, colour = "#26262b", isCentred }: Pen): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x}" y="${y}" font-family="${FONTS[font]}" font-size="${size}" fill="${colour}" text-anchor="${isCentred ? "middle" : "start"}" xml:space="preserve">${escaped}</text>`;
}

export function labels(lines: readonly string[], x: number, top: number, step: number, pen: Pen): string {
  return lines.map((line, at) => label(line, x, top + at * step, pen)).join("");
}

export function repeated(times: number, draw: (at: number) => string): string {
  return Array.from({ length: times }, (_, at) => draw(at)).join("");
}

/** Nobody holds a phone quite straight. */
export function askew(random: Random, most: number, drawn: string): string {
  return `<g transform="rotate(${random.between(-most, most)} ${WIDTH / 2} ${HEIGHT / 2})">${drawn}</g>`;
}

export function shadowed(x: number, y: number, width: number, height: number, fill: string): string {
  return box(x + 8, y + 10, width, height, "#000", 'fill-opacity="0.28" rx="6"') + box(x, y, width, height, fill);
}

export function bench(random: Random): string {
  const grain = repeated(70, () => {
    const y = random.int(0, HEIGHT);
    return `<path d="M0 ${y} q${random.int(300, 900)} ${random.int(-30, 30)} ${WIDTH} ${random.int(-12, 12)}" fill="none" stroke="#3d2410" stroke-opacity="0.14" stroke-width="${random.int(1, 5)}"/>`;
  });
  const flour = repeated(
    160,
    () =>
      `<circle cx="${random.int(0, WIDTH)}" cy="${random.int(0, HEIGHT)}" r="${random.int(1, 3)}" fill="#fff" fill-opacity="0.3"/>`,
  );
  return box(0, 0, WIDTH, HEIGHT, random.pick(["#a87b4c", "#8d6540", "#b99466"])) + grain + flour;
}

/** Tiles or bricks, each row set off by half. */
export function wall(face: string, joint: string): string {
  const courses = repeated(14, (row) =>
    repeated(9, (at) => box(at * 170 - (row % 2) * 85, row * 72, 164, 66, face, 'rx="3"')),
  );
  return box(0, 0, WIDTH, HEIGHT, joint) + courses;
}
