import { readFileSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import type { LaptopConfig } from "@legwork/laptop";

let program: string | undefined;

/** Writes the `laptop` of one attempt: plain JavaScript that needs no other file. It never replaces one. */
export function writeLaptop(path: string, config: LaptopConfig): void {
  program ??= stripTypeScriptTypes(readFileSync(new URL(import.meta.resolve("@legwork/laptop")), "utf8"));
  const script = `#!/usr/bin/env node\nconst CONFIG = ${JSON.stringify(config)};\n${program}`;
  writeFileSync(path, script, { mode: 0o700, flag: "wx" });
}
