import { createHash } from "node:crypto";
import { renderAsync } from "@resvg/resvg-js";
import sharp, { type OverlayOptions } from "sharp";
import { FONT_FILES } from "./fonts.ts";

const GRAIN_TILE = 256;
const GRAIN_LEVELS = 28;

/** Noise around mid grey. It comes from a hash, since sharp's own noise differs on each run. */
function grain(): OverlayOptions {
  const noise = createHash("shake128", { outputLength: GRAIN_TILE ** 2 * 3 })
    .update("grain")
    .digest();
  const input = Buffer.from(noise.map((byte) => 128 - GRAIN_LEVELS / 2 + (byte % GRAIN_LEVELS)));
  return { input, raw: { width: GRAIN_TILE, height: GRAIN_TILE, channels: 3 }, tile: true, blend: "overlay" };
}

/** Warm light off centre, and corners that fall into shade. */
function lighting(width: number, height: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <radialGradient id="light" cx="0.44" cy="0.4" r="0.8">
      <stop offset="0" stop-color="#fff1d6" stop-opacity="0.1"/>
      <stop offset="0.55" stop-color="#403020" stop-opacity="0.05"/>
      <stop offset="1" stop-color="#000" stop-opacity="0.42"/>
    </radialGradient>
    <rect width="100%" height="100%" fill="url(#light)"/>
  </svg>`;
}

export async function renderPhoto(svg: string): Promise<Uint8Array> {
  const font = { loadSystemFonts: false, fontFiles: Object.values(FONT_FILES), defaultFontFamily: "DejaVu Sans" };
  const { pixels, width, height } = await renderAsync(svg, { font, background: "white" });
  const light = await renderAsync(lighting(width, height), { font: { loadSystemFonts: false } });
  const canTile = Math.min(width, height) >= GRAIN_TILE;
  return sharp(pixels, { raw: { width, height, channels: 4 } })
    .blur(0.8)
    .composite([{ input: light.asPng() }, ...(canTile ? [grain()] : [])])
    .jpeg({ quality: 82 })
    .toBuffer();
}
