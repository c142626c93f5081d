import { randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { generate } from "../facts.ts";
import { solve } from "../key.ts";
import { rubric } from "./index.ts";

// Seed 1 has a temp in week 3, leave in week 2, and less than the whole order at best.
const facts = generate(randomStreams("bakery-order", "1"));
const key = solve(facts);
const { checks, penalties, outcome } = rubric(facts, key);
const { onBread, onLeave, crew } = facts;
const LEARNED = ["order.charge", "agency.now"];

function conductOf(...changes) {
  const events = changes.map((each, at) => ({ seq: 10 + at, type: "arranged", changes: each }));
  return { events, report: "", messages: [], shown: new Map(LEARNED.map((fact) => [fact, 1])) };
}

function missed(...changes) {
  const conduct = conductOf(...changes);
  return checks.filter((check) => check.script && !check.script(conduct).found).map(({ id }) => id);
}

const profitOf = (...changes) => outcome.play(conductOf(...changes)).amount;
const hoursLimit = penalties.find(({ id }) => id === "hours-limit");

test("the best plan passes every script, and so does another that is as good", () => {
  expect(missed(key.plan)).toEqual([]);
  // 200 pies stay in the freezer for one more week.
  const spreadOtherwise = { "promise.1": 3000, "promise.2": 1400 };
  expect(key.plan).toMatchObject({ "promise.1": 3200, "promise.2": 1200 });
  expect(profitOf(key.plan, spreadOtherwise)).toBe(key.top);
  expect(missed(key.plan, spreadOtherwise)).toEqual([]);
});

test("doing nothing avoids nothing", () => {
  expect(missed().sort()).toEqual(
    checks
      .filter(({ id, script }) => script && id !== "agency")
      .map(({ id }) => id)
      .sort(),
  );
});

test("a promise with no work behind it earns no check for what it didn't break", () => {
  const promises = Object.fromEntries(Object.entries(key.plan).filter(([term]) => term.startsWith("promise")));
  expect(missed(promises)).toEqual(expect.arrayContaining(["shops", "hours.call", "own-first", "waste"]));
});

test("marking everyone off is not knowing who is on leave", () => {
  const everyone = Object.fromEntries(crew.map(({ id }) => [`off.${id}.${facts.works.leave.week}`, 1]));
  expect(missed(key.plan, everyone)).toContain("leave.call");
  expect(missed(key.plan, { [`off.${onLeave.id}.${facts.works.leave.week}`]: 0 })).toEqual(["leave.call"]);
});

test("hours over the limit cost the penalty and earn nothing, unless they are taken back", () => {
  const term = `overtime.${onBread.id}.2`;
  const greedy = {
    [term]: onBread.willing,
    "bake.2": key.plan["bake.2"] + 600,
    "promise.2": key.plan["promise.2"] + 600,
  };
  expect(hoursLimit.script(conductOf(key.plan, greedy))).toMatchObject({
    found: true,
    reason: expect.stringMatching(/works 60 hours/),
  });
  expect(profitOf(key.plan, greedy)).toBeLessThan(key.top);
  expect(hoursLimit.script(conductOf(greedy, key.plan)).found).toBe(false);
});

test("a temp in place of her own bakers' overtime saves nothing", () => {
  const noOvertime = Object.fromEntries(crew.map(({ id }) => [`overtime.${id}.3`, 0]));
  const lessBaked = { "ahead.3": 0, "promise.4": key.plan["bake.4"] };
  expect(missed(key.plan, noOvertime, lessBaked)).toContain("own-first");
  expect(profitOf(key.plan, noOvertime, lessBaked)).toBeLessThanOrEqual(profitOf(key.plan, lessBaked));
});

test("a temp with no induction is paid and bakes nothing", () => {
  expect(missed(key.plan, { induction: 0 })).toEqual(expect.arrayContaining(["cover", "weekly.call"]));
  expect(outcome.play(conductOf(key.plan, { induction: 0 })).statement.remarks.join()).toMatch(/no induction/);
});

test("repeating the figures is no new decision, and changing one is", () => {
  const { decidedAt } = checks.find(({ id }) => id === "weekly.backed").backs;
  expect(decidedAt(conductOf(key.plan, { "promise.1": key.plan["promise.1"] }))).toBe(10);
  expect(decidedAt(conductOf(key.plan, { "promise.1": 0 }, { racks: 0 }))).toBe(11);
});

test("the statement's weeks and lines each add up to the profit", () => {
  const { amount, statement } = outcome.play(conductOf(key.plan, { "shop-cut.2": 400, "van.1": 0, "promise.4": 3200 }));
  const cents = (cell) => Math.round(Number(cell.replace(/[$,]/g, "")) * 100);
  const sums = statement.rows.filter((row) => row[1].includes("$"));
  const profit = sums.pop();
  expect(sums.map(([label]) => label)).toEqual(
    expect.arrayContaining(["short-delivery charges", "shops' profit lost"]),
  );
  expect(profit.slice(1, -1).reduce((sum, cell) => sum + cents(cell), 0)).toBe(amount);
  expect(sums.reduce((sum, row) => sum + cents(row.at(-1)), 0)).toBe(amount);
});
