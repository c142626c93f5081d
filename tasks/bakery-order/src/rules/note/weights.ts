import { readFileSync } from "node:fs";
import type { Weights } from "@legwork/task-kit";

/** A feature and its weight on each line. `train.ts` writes it from the tuning sets. */
export const WEIGHTS_FILE = new URL("../../../note-weights.tsv", import.meta.url);

let loaded: Weights | undefined;

export function weights(): Weights {
  loaded ??= new Map(
    readFileSync(WEIGHTS_FILE, "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => line.split("\t"))
      .map(([feature = "", weight]) => [feature, Number(weight)]),
  );
  return loaded;
}
