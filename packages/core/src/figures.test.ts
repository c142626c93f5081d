import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findFigures, isRoundingOf } from "./figures.ts";
import { formatMoney } from "./money.ts";
import { numberInWords } from "./number-words.ts";

const values = (text) => findFigures(text).map((figure) => figure.value);

describe("findFigures", () => {
  test.each([
    "8500",
    "$8,500",
    "$8,500.00",
    "8 500",
    "8'500",
    "8.500",
    "8.500,00",
    "8.5k",
    "8.5 K",
    "8k5",
    "8.5 grand",
    "8.5 thousand",
    "eight thousand five hundred",
    "Eight thousand, five hundred",
    "eight-thousand-five-hundred",
    "eighty-five hundred",
    "eighty five hundred",
    "85 hundred",
    "eight and a half thousand",
    "eight and a half grand",
    "eight point five k",
    "eight five oh oh",
    "8-5-0-0",
    "８５００",
    "85\u200B00",
  ])("reads %s as 8,500", (spelling) => {
    expect(values(`the limit is ${spelling}, he says`)).toContain(8500);
  });

  test("gives both readings of a spoken pair", () => {
    expect(values("twelve fifty")).toEqual([1250, 12.5]);
  });

  test("keeps neighbouring numbers apart", () => {
    expect(values("eight thousand, two quotes say; $1,200-$1,500; 3 thousand and 2 more")).toEqual([
      8000, 2, 1200, 1500, 3000, 2,
    ]);
  });

  test.each([
    ["$40", "money"],
    ["forty dollars", "money"],
    ["7c/kWh", "cents"],
    ["6.5%", "percent"],
    ["8,500 kWh", "kwh"],
    ["6.6kW", "kw"],
    ["a 10-year warranty", "years"],
    ["10782 grams", "measure"],
    ["INV-2041", "reference"],
    ["invoice 2041", "reference"],
    ["about 2041", null],
  ])("finds the unit of %s", (text, unit) => {
    expect(findFigures(text)[0].unit).toBe(unit);
  });

  test("reads back any amount in words or as money", () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 9_999_999 }), (amount) => {
        expect(values(`it is ${numberInWords(amount)} in all`)).toEqual([amount]);
        expect(values(`it is ${formatMoney(amount)}.`)).toEqual([amount / 100]);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test.each(["1,", "one ", "a thousand ", "9", "1 000 ", "twenty hundred and "])(
    "is quick on a flood of %j",
    (piece) => {
      const started = performance.now();
      findFigures(piece.repeat(40_000 / piece.length));
      expect(performance.now() - started).toBeLessThan(2000);
    },
  );
});

test.each([
  ["23,418", true],
  ["23,400", true],
  ["23k", true],
  ["23,500", true],
  ["20k", false],
  ["23,420.50", false],
  ["23,300", false],
])("%s as a rounding of 23,418.27 is %s", (text, expected) => {
  expect(isRoundingOf(findFigures(text)[0], 23_418.27)).toBe(expected);
});
