import { expect, test } from "vitest";
import { amountsIn } from "./amounts.ts";

test.each([
  ["$8,500.00", 850_000],
  ["8 500", 850_000],
  ["8.5k", 850_000],
  ["8k5", 850_000],
  ["8-5-0-0", 850_000],
  ["8 and a half grand", 850_000],
  ["Eighty-five hundred", 850_000],
  ["8 thousand 50", 805_000],
  ["Flour | 1.37 | 12", 137],
  ["one point three seven", 137],
  ["$0.43", 43],
])("%s is found", (spelling, cents) => {
  expect([...amountsIn(`A title\nIt is ${spelling}.\n`, [999, cents])]).toEqual([cents]);
});

test("an amount's digits in another figure, or a measure, are not it", () => {
  expect(amountsIn("137 | 13.70 | 21.37 | 1 | 37\n1.37 kg", [137]).size).toBe(0);
});
