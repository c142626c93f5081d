import { expect, test } from "vitest";
import { addDays, daysBetween, formatTime, nextWithin } from "./clock.ts";

test.each([
  ["2027-03-01T08:00", "2027-03-01T09:00"],
  ["2027-03-01T16:59", "2027-03-01T16:59"],
  ["2027-03-01T17:00", "2027-03-02T09:00"],
  ["2027-03-05T18:00", "2027-03-08T09:00"],
  ["2027-03-07T12:00", "2027-03-08T09:00"],
])("from %s the office is next open at %s", (time, open) => {
  expect(nextWithin(time, { from: 9, to: 17, weekdaysOnly: true })).toBe(open);
});

test("dates cross months and are put in words", () => {
  expect(addDays("2027-02-27", 3)).toBe("2027-03-02");
  expect(daysBetween("2027-02-27", "2027-03-02")).toBe(3);
  expect(formatTime("2027-03-01T09:00")).toBe("Monday 1 March 2027, 09:00");
});
