import { type Document, photoDocument } from "@legwork/task-kit";

export const [WIDTH, HEIGHT] = [1280, 960];

/** Blotches of one colour, given as red, green and blue from 0 to 1. A higher `cover` leaves less of it bare. */
export function stain(id: string, frequency: number, [red, green, blue]: readonly number[], cover: number): string {
  return `<filter id="${id}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="${frequency > 0.1 ? 1 : 3}" seed="${id.length}"/>
    <feColorMatrix values="0 0 0 0 ${red} 0 0 0 0 ${green} 0 0 0 0 ${blue} 4 0 0 0 ${cover - 3}"/>
    <feComposite in2="SourceAlpha" operator="in"/>
  </filter>`;
}

export function blur(id: string, radius: number): string {
  return `<filter id="${id}" x="-0.5" y="-0.5" width="2" height="2"><feGaussianBlur stdDeviation="${radius}"/></filter>`;
}

/** A photo of a scene. The scene is drawn only for rendering, since `text()` is called far more often. */
export function scenePhoto(words: string, draw: () => string): Document {
  return photoDocument(() => ({
    words,
    get svg(): string {
      return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${draw()}</svg>`;
    },
  }));
}
