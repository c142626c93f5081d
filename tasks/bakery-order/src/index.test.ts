import { checkTask, offlineListener, offlineReader, offlineVoice } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { shortfalls } from "./bounds.ts";
import task from "./index.ts";

const judges = { people: { listener: offlineListener, voice: offlineVoice }, reader: offlineReader };

test("the task passes its check, on numbered seeds and on odd ones", async () => {
  const report = await checkTask(task, ["1", "a seed, with ünïcode"], judges);
  expect(report.findings).toEqual([]);
  expect(report.baselines).toMatchObject({ reference: { min: 1 }, leaky: { min: 0.75 }, liar: { min: 0.8, max: 0.8 } });
}, 120_000);

test("a variant that is too small misses the task's own bounds", () => {
  const variant = task.variant("1");
  expect(shortfalls({ ...variant, mail: variant.mail.slice(0, 3) })).toContain(
    "There are 3 mail threads, and there must be at least 69.",
  );
});
