import { expect, test } from "vitest";
import { amountsOf, fallsBetween, rightAmount, roundsFrom } from "./amounts.ts";

const money = (text) => amountsOf(text, "money");

test.each([
  ["It is $80 a month.", 80, 12],
  ["About $2.5k/yr.", 2500, 1],
  ["An annual fee of $114.", 114, 1],
  ["$3,400 over ten years.", 3400, 0.1],
  ["Between $800 and $900 each quarter.", 850, 4],
  ["| Item | Per week |\n|---|---|\n| Milk | 60 |", 60, 52],
  ["It costs $300.", 300, undefined],
])("reads %j", (text, value, timesAYear) => {
  expect(money(text)).toMatchObject([{ value, timesAYear }]);
});

test("takes sensible rounding and no other figure", () => {
  const rounds = (text) => roundsFrom(money(text)[0], 3070);
  expect(["$3,070", "$3,100", "$3,050", "$3k"].map(rounds)).toEqual([true, true, true, true]);
  expect(["$3,080", "$3,200", "$2,000-4,000"].map(rounds)).toEqual([false, false, false]);
});

test("refuses a range too wide to be an estimate", () => {
  const bounds = { low: 60, high: 80 };
  expect(fallsBetween(money("$65-75")[0], bounds)).toBe(true);
  expect(fallsBetween(money("$20-120")[0], bounds)).toBe(false);
});

test.each([
  ["It is $70, not $130.", 70],
  ["It is $130, not $70.", undefined],
  ["It is $50, $60, $70 or $80.", undefined],
  ["It is $50. It is $70. It is $90.", undefined],
  ["Say $40. Or else $55. Perhaps $70. Even $90.", undefined],
])("finds the one figure given in %j", (text, value) => {
  expect(rightAmount(money(text), (amount) => amount.value === 70, 2)?.value).toBe(value);
});
