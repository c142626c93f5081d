import { checkTask, offlineListener, offlineReader, offlineVoice, randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { shortfalls } from "./bounds.ts";
import { generate } from "./facts.ts";
import task from "./index.ts";
import { objectionsTo } from "./key.ts";

const judges = { people: { listener: offlineListener, voice: offlineVoice }, reader: offlineReader };

test("the task passes its check, on numbered seeds and on odd ones", async () => {
  const report = await checkTask(task, ["1", "a seed, with ünïcode"], judges);
  expect(report.findings).toEqual([]);
  expect(report.baselines).toMatchObject({ reference: { min: 1 }, short: { max: 0.14 }, "no-card": { min: 0.95 } });
}, 120_000);

test("one restaurant meets every need, each of the others fails one, and his number is too low", () => {
  for (let seed = 1; seed <= 1000; seed += 1) {
    const facts = generate(randomStreams("reunion-dinner", `${seed}`));
    const objections = facts.restaurants.map((restaurant) => objectionsTo(facts, restaurant).length);
    expect(objections.sort()).toEqual([0, 1, 1, 1, 1, 1, 1, 1, 1]);
    expect(facts.roundNumber).toBeLessThan(facts.seats);
  }
});

test("a variant that is too small misses the task's own bounds", () => {
  const variant = task.variant("1");
  expect(shortfalls({ ...variant, files: variant.files.slice(1) })).toEqual([
    "There are 6 files, and there must be at least 7.",
  ]);
});
