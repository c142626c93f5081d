import { expect, test } from "vitest";
import { sourceProblems } from "./evidence.ts";

test.each([
  ["Pavlova,15,£33.50", "£33.50", 0],
  ["4,Pavlova,15,20", "Pavlova", 0],
  ["Pavlova,15,20", "15", 0],
  ["It is $1,450.", "450", 1],
  ["It is 15,000.", "15", 1],
])("%s, said to show %s, has %i findings", (text, figure, count) => {
  const variant = { facts: [{ id: "fact", figures: [figure] }], apps: [] };
  expect(sourceProblems(variant, [{ text, shows: ["fact"], traps: [] }])).toHaveLength(count);
});
