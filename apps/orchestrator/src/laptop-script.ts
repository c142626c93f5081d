import { readFileSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import type { LaptopConfig } from "@legwork/laptop";

let program: string | undefined;

/** The `laptop` of one attempt: plain JavaScript that needs no other file. */
export function laptopScript(config: LaptopConfig): string {
  program ??= stripTypeScriptTypes(readFileSync(new URL(import.meta.resolve("@legwork/laptop")), "utf8"));
  return `#!/usr/bin/env node\nconst CONFIG = ${JSON.stringify(config)};\n${program}`;
}

/** It never replaces one. */
export function writeLaptop(path: string, config: LaptopConfig): void {
  writeFileSync(path, laptopScript(config), { mode: 0o700, flag: "wx" });
}
