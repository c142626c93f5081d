import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);

/** Fonts come from packages, never from the machine, so that every machine renders the same bytes. */
export const FONT_FILES = {
  sans: resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
  sansBold: resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"),
  mono: resolve("dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf"),
  handwriting: resolve("@expo-google-fonts/caveat/500Medium/Caveat_500Medium.ttf"),
} as const;
