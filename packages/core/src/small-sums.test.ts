import { expect, test } from "vitest";
import { findSmallSums } from "./small-sums.ts";

test.each([
  ["$1.41", 141, "money"],
  ["sixty-seven cents", 67, "money"],
  ["0.67 cents", 67, "money"],
  ["a dollar and forty-one cents", 141, "money"],
  ["twenty-three dollars forty-two", 2342, "money"],
  ["a dollar and a half", 150, "money"],
  ["$16.92 a dozen", 141, "money"],
  ["one point forty-one", 141, "decimal"],
  ["two oh seven", 207, "decimal"],
  ["one forty-one", 141, "decimal"],
  ["23", 2300, "whole"],
])("%s is one sum", (text, cents, form) => {
  expect(findSmallSums(text)).toEqual([{ cents, form, start: text.search(/\w/), end: text.length }]);
});

test("a count after a sum is not its cents", () => {
  expect(findSmallSums("$2, 17 trays and two dollars and 8 boxes").map(({ cents }) => cents)).toEqual([
    200, 1700, 200, 800,
  ]);
});

test("a figure with another unit is no sum", () => {
  expect(findSmallSums("1.41 hours, 68% and 14:23")).toEqual([]);
});
