import { expect, test } from "vitest";
import { datePattern } from "./dates.ts";

const day = datePattern("2027-06-06");

test.each(["6 june", "june 6th, 2027", "the sixth of june", "06/06/27", "2027-06-06", "6 jun"])("finds %j", (text) => {
  expect(day.test(`by ${text} at the latest`)).toBe(true);
});

test.each(["16 june", "june 60", "twenty-sixth of june", "6 june 2028", "6 july"])("passes over %j", (text) => {
  expect(day.test(`by ${text} at the latest`)).toBe(false);
});
