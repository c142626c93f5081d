import { expect, test } from "vitest";
import { FailedStarts } from "./failed-starts.ts";

function missesUntilHalt(starts, agent, start) {
  let count = 1;
  while (!starts.missed(agent, start, new Error("No."))) count += 1;
  return count;
}

test("only one agent's own misses in a row make a run, and an outage is given longer", () => {
  const starts = new FailedStarts();
  for (const agent of ["a", "a", "b", "b"]) expect(starts.missed(agent, "failed", "No.")).toBeUndefined();
  starts.made("a");
  expect(missesUntilHalt(starts, "a", "failed")).toBe(3);
  expect(missesUntilHalt(starts, "b", "failed")).toBe(1);
  expect(missesUntilHalt(starts, "c", "outage")).toBe(12);
});
