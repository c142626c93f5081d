import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { newRig } from "../../../test/rig.ts";

const inRepository = (path) => fileURLToPath(new URL(`../../../../../${path}`, import.meta.url));

/** The first line names the file. A change with no old lines makes it. */
function applyChange(rig, [heading, ...lines]) {
  const file = `van-hire/${heading.replace("# ", "")}`;
  const side = (dropped) => lines.flatMap((line) => (line.startsWith(dropped) ? [] : `${line.slice(1)}\n`)).join("");
  const [before, after] = [side("+"), side("-")];
  expect(existsSync(rig.path(file)), file).toBe(before !== "");
  const pieces = before === "" ? ["", ""] : readFileSync(rig.path(file), "utf8").split(before);
  expect(pieces, `${file} must have these lines once:\n${before}`).toHaveLength(2);
  rig.write(file, pieces.join(after));
}

test("the tutorial's commands and changes work, in order, and the result type-checks", async () => {
  const rig = newRig();
  const blocks = [...readFileSync(inRepository("docs/tutorial.md"), "utf8").matchAll(/^```(\w*)\n(.*?)\n```$/gms)];
  let printed = "";
  for (const [, kind, code] of blocks) {
    expect(["sh", "diff"]).toContain(kind);
    if (kind === "diff") applyChange(rig, code.split("\n"));
    for (const line of kind === "sh" ? code.split("\n") : []) {
      const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      const { exitCode, stdout, stderr } = await rig.run(args);
      expect([program, exitCode], `${line}\n${stdout}\n${stderr}`).toEqual(["legwork", 0]);
      printed += stdout;
    }
  }
  expect(printed).toMatch(/the lift is free only[\s\S]*van-hire passes on 200 seeds[\s\S]*no-porter/);
  await execa(inRepository("node_modules/.bin/tsc"), ["--project", rig.path("van-hire")]);
});
