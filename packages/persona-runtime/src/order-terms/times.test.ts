import { expect, test } from "vitest";
import { findTimes, timesIn } from "./times.ts";

test.each([
  ["8pm", "20:00"],
  ["5 Feb, 8.15 P.M.", "20:15"],
  ["we start at 8.15.", "20:15"],
  ["20:15 or 17.30", "20:15 17:30"],
  ["1730 hrs", "17:30"],
  ["530pm", "17:30"],
  ["at 6, on Friday", "18:00"],
  ["six o'clock", "18:00"],
  ["half past five", "17:30"],
  ["a quarter to eight", "19:45"],
  ["eight fifteen", "20:15"],
  ["6-8pm", "18:00 20:00"],
  ["9am, 09:30, 12am and noon", "09:00 09:30 00:00 12:00"],
])("%s", (text, times) => expect(timesIn(text).join(" ")).toBe(times));

test.each([
  "RM8.15 or RM 12.50",
  "5.2.2027, 5/2 and 2027-02-05",
  "at 5 Feb",
  "tables at 10 pax each",
  "4.50 km",
  "in 2 hours",
  "call 03-5550 0115",
  "25:00",
  "1,200.50",
])("no time in %s", (text) => expect(timesIn(text)).toEqual([]));

test("gives each time's place", () => {
  expect(findTimes("Come at 8.15pm please")).toEqual([{ time: "20:15", start: 8, end: 14 }]);
});
