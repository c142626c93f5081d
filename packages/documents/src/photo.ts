import type { Document } from "@legwork/core";
import { once } from "./once.ts";

export interface Photo {
  /**
   * The scene, with its size in pixels as `width` and `height`.
   * Its fonts are "DejaVu Sans", "DejaVu Sans Mono" and, for handwriting, "Caveat".
   * Keep anything with `opacity` or `filter` at least partly in view: resvg aborts the process on a layer far outside
   * the picture. `fill-opacity` and `stroke-opacity` make no layer, and are safe anywhere.
   */
  svg: string;
  /** What can be seen and read in it. This serves checks and fingerprints; an agent gets only the picture. */
  words: string;
}

/** A JPEG, with the soft focus, grain and dark corners of a phone's camera. */
export function photoDocument(build: () => Photo): Document {
  const photo = once(build);
  return {
    kind: "photo",
    text: () => photo().words,
    async render() {
      const { renderPhoto } = await import("./render-photo.ts");
      return renderPhoto(photo().svg);
    },
  };
}
