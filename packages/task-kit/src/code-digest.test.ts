import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { codeDigestOf } from "./code-digest.ts";

test.each([
  ["src/rules/battery.ts", true],
  ["weights.tsv", true],
  ["src/rules/battery.test.ts", false],
  ["README.md", false],
])("whether a change to %s changes the digest is %s", (name, changes) => {
  const folder = mkdtempSync(join(tmpdir(), "legwork-digest-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "src/rules"), { recursive: true });
  const [before, after] = ["one", "two"].map((content) => {
    writeFileSync(join(folder, name), content);
    return codeDigestOf(pathToFileURL(`${folder}/`));
  });
  expect(before !== after).toBe(changes);
});
