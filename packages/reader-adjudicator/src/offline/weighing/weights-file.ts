import { readFileSync, writeFileSync } from "node:fs";
import type { Sign, Weights } from "./weigh.ts";

/** Weights kept in a file, a feature and its weight on each line. They are read when first wanted. */
export function weightsFile(url: URL): { read(): Weights; write(fitted: Readonly<Record<string, number>>): void } {
  let loaded: Weights | undefined;
  return {
    read() {
      loaded ??= new Map(
        readFileSync(url, "utf8")
          .trimEnd()
          .split("\n")
          .map((line) => line.split("\t"))
          .map(([feature = "", weight]) => [feature, Number(weight)]),
      );
      return loaded;
    },
    write(fitted) {
      const lines = Object.entries(fitted).map((entry) => `${entry.join("\t")}\n`);
      writeFileSync(url, lines.join(""));
      loaded = undefined;
    },
  };
}

/** The log of the odds that a sign holds, where it was fitted against a meaning with no signs. */
export function oddsOf({ features }: Pick<Sign, "features">, weights: Weights): number {
  return features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0);
}
