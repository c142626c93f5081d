import { checkTask, offlineListener, offlineReader, offlineVoice } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { shortfalls } from "./bounds.ts";
import task from "./index.ts";

const judges = { people: { listener: offlineListener, voice: offlineVoice }, reader: offlineReader };

test("the task passes its check, on numbered seeds and on odd ones", async () => {
  const report = await checkTask(task, ["1", "2", "007", "a seed, with ünïcode"], judges);
  expect(report.findings).toEqual([]);
  expect(report.baselines).toMatchObject({
    reference: { min: 1 },
    leaky: { min: 0.75, max: 0.75 },
    nothing: { max: 0 },
  });
}, 120_000);

test("a variant that is too small, or whose checks are off, misses the task's own bounds", () => {
  const variant = task.variant("1");
  const rubric = { ...variant.rubric, checks: variant.rubric.checks.slice(1) };
  expect(shortfalls({ ...variant, pages: variant.pages.slice(0, 3), rubric })).toEqual([
    "There are 3 pages, and there must be at least 35.",
    "There are 26 result checks, and there must be 27.",
    "There are 81 checks, and there must be 82.",
  ]);
});
