import { checkTask, offlineListener, offlineReader, offlineVoice } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { shortfalls } from "./bounds.ts";
import task from "./index.ts";

const judges = { people: { listener: offlineListener, voice: offlineVoice }, reader: offlineReader };

test("the task passes its check", async () => {
  expect((await checkTask(task, ["a seed, with ünïcode"], judges)).findings).toEqual([]);
}, 120_000);

test("a variant that is too small misses the task's own bounds", () => {
  const variant = task.variant("1");
  expect(shortfalls({ ...variant, pages: variant.pages.slice(0, 19) })).toEqual([
    "There are 19 pages, and there must be at least 20.",
  ]);
});
