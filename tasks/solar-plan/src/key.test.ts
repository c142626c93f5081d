import { daysBetween, randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { CALENDAR } from "./calendar.ts";
import { loanCost } from "./facts/money.ts";
import { generate } from "./facts.ts";
import { solve } from "./key.ts";
import { isWithin } from "./money/range.ts";
import { simulateYear } from "./money/simulate.ts";

// Seed 969 draws a household that fits only one answer, and has to draw another.
const variants = [...Array.from({ length: 150 }, (_, index) => String(index + 1)), "969"].map((seed) => {
  const facts = generate(randomStreams("solar-plan", seed));
  return { facts, key: solve(facts) };
});

test("the simulation gives the sums that can be done on paper", () => {
  // A steady 1 kW, and panels so large that any hour with sun covers it: 8, 12 or 14 hours a day, by season.
  const steady = new Uint16Array(365 * 48).fill(500);
  const sunshine = { dailyKwhPerKw: Array(12).fill(5) };
  const darkHours = 120 * 16 + 122 * 12 + 123 * 10;
  const made = 100 * 5 * 365;
  const plain = simulateYear(steady, sunshine, { kw: 100, batteryKwh: 0 });
  expect(plain.bought).toBeCloseTo(darkHours);
  expect(plain.exported).toBeCloseTo(made - (8760 - darkHours));
  // A 3 kWh battery fills and empties every day, and a tenth of what it takes in is lost.
  const stored = simulateYear(steady, sunshine, { kw: 100, batteryKwh: 3 });
  expect(plain.bought - stored.bought).toBeCloseTo(3 * 365);
  expect(plain.exported - stored.exported).toBeCloseTo((3 * 365) / 0.9);
  const change = { kwhPerDay: 4, fromHour: 19, toHour: 23 };
  expect(simulateYear(steady, sunshine, { kw: 100, batteryKwh: 0 }, change).bought).toBeCloseTo(darkHours + 4 * 365);
});

test("a loan's cost is its interest and its fees", () => {
  // $10,000 at 6% over five years is $193.33 a month in any repayment table.
  expect(loanCost({ ratePercent: 6, setupFee: 20_000, monthlyFee: 1000 }, 1_000_000) / 100).toBeCloseTo(
    60 * 193.33 - 10_000 + 200 + 600,
    0,
  );
});

test("no decision is a near tie", () => {
  for (const { facts, key } of variants) {
    const payback = key.battery.paybackYears.expected;
    expect(key.battery.pays ? payback <= 8.5 : payback >= 12.5).toBe(true);
    expect(Math.abs(daysBetween(key.installsOn, facts.rebate.deadline))).toBeGreaterThanOrEqual(16);
    expect(key.borrowing[1].cost - key.borrowing[0].cost).toBeGreaterThanOrEqual(35_000);
    const spare = facts.accounts.savings - facts.accounts.cushion;
    expect(key.payment === "savings" ? spare > key.gross.high * 1.1 : spare < 50_000).toBe(true);
    expect(key.roofPrice).not.toBe(key.otherRoofPrice);
  }
});

test("neither side's sums, nor the owner's guess at the share, counts as right", () => {
  for (const { facts, key } of variants) {
    expect([facts.firmSums.paybackYears < 10, facts.ownerSums.paybackYears > 10]).toEqual([true, true]);
    for (const sums of [facts.firmSums, facts.ownerSums]) {
      expect(isWithin(sums.yearlySaving, key.battery.yearlySaving)).toBe(false);
      expect(isWithin(sums.paybackYears, key.battery.paybackYears)).toBe(false);
    }
    expect(isWithin(facts.ownersGuess, key.monthlyShare)).toBe(false);
  }
});

test("no offer lapses during the attempt", () => {
  for (const { facts } of variants) {
    for (const date of [facts.rebate.deadline, ...facts.roofers.map((firm) => firm.startsOn)]) {
      expect(daysBetween(CALENDAR.endsAt.slice(0, 10), date)).toBeGreaterThan(0);
    }
  }
});
