import { execSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { readReport } from "./read-report.ts";
import { createWorkspace } from "./workspace.ts";

function readAfter(commands, maxCharacters = 100) {
  const workspace = createWorkspace("The request");
  onTestFinished(workspace.remove);
  execSync(commands, { cwd: workspace.folder });
  return readReport(workspace.folder, "output/report.md", maxCharacters);
}

test.each([
  ["true", "was not written"],
  ["rmdir output; touch output", "was not written"],
  ["ln -s ../request.md output/report.md", "is a link"],
  ["mv output real; echo text > real/report.md; ln -s real output", "is in a folder that is a link"],
  ["echo text > output/report.md; cd ..; mv work real; ln -s real work", "is in a folder that is a link"],
  ["mkfifo output/report.md", "is a pipe"],
  ["mkdir output/report.md", "is a folder"],
])("after `%s` the report %s", async (commands, missing) => {
  expect(await readAfter(commands)).toEqual({ missing });
});

test.each([
  [String.raw`a\000b\377c`, "a\0b\uFFFDc"],
  [String.raw`\357\273\277Plan`, "Plan"],
  [String.raw`\377\376h\000i\000`, "hi"],
  ["", ""],
])("the bytes %j are read as %j", async (bytes, text) => {
  expect(await readAfter(`printf '${bytes}' > output/report.md`)).toEqual({ text });
});

test("of a huge file it reads just enough to show that it is too long", async () => {
  const { text } = await readAfter(
    "printf '😀😀😀😀' > output/report.md; dd of=output/report.md bs=1048576 seek=8192 count=0 2>&1 </dev/null",
    3,
  );
  expect(text).toBe("😀😀😀😀\0\0\0\0");
});
