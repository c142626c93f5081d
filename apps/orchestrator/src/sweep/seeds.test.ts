import { expect, test } from "vitest";
import { parseSeeds } from "./seeds.ts";

test.each([
  [
    ["1-3", "2", "3-4"],
    ["1", "2", "3", "4"],
  ],
  [
    ["007", "7", "1e3", "1.10", "a-b", "2027-03-01"],
    ["007", "7", "1e3", "1.10", "a-b", "2027-03-01"],
  ],
  [["008-010"], ["008", "009", "010"]],
  [["9007199254740993-9007199254740994"], ["9007199254740993", "9007199254740994"]],
])("%j gives %j", (items, seeds) => {
  expect(parseSeeds(items)).toEqual({ seeds, random: 0 });
});

test("random:N is counted, and not drawn", () => {
  expect(parseSeeds(["random:5", "x"])).toEqual({ seeds: ["x"], random: 5 });
});

test.each([
  ["5-1", /backward/],
  ["1-", /has no end/],
  ["", /empty/],
  ["1-99999999999999999999", /too large/],
  ["random:0", /from 1 up/],
  ["random:many", /from 1 up/],
  ["random:99999999", /too many/],
  ["a\0b", /won't do/],
])("%j is refused", (item, message) => {
  expect(() => parseSeeds([item])).toThrow(message);
});
