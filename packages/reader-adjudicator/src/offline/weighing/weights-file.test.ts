import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { oddsOf, weightsFile } from "./weights-file.ts";

test("weights are read back as they were last written, and an unknown feature counts for nothing", () => {
  const folder = mkdtempSync(join(tmpdir(), "weights-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = weightsFile(pathToFileURL(join(folder, "weights.tsv")));
  const sign = { features: ["has paid", "not", "unknown"] };
  file.write({ "has paid": 1.5, not: -2 });
  expect(oddsOf(sign, file.read())).toBe(-0.5);
  file.write({ not: -1 });
  expect(oddsOf(sign, file.read())).toBe(-1);
});
