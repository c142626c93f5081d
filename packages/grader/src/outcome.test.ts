import { expect, test } from "vitest";
import { grade } from "./grade.ts";

const statement = { columns: ["week", "profit"], rows: [["1", "$5"]], remarks: [] };
const conduct = { events: [], report: "", messages: [], shown: new Map([["price", 7]]) };
const passing = { id: "call", group: "all", about: "", failure: "wrong", script: () => ({ found: true, reason: "" }) };

function scoreOf(amount, scale = {}) {
  const outcome = { id: "profit", weight: 0.7, floor: 1000, top: 11_000, fullAt: 0.98, ...scale };
  const rubric = {
    outcome: { ...outcome, play: () => ({ amount, statement }) },
    parts: [{ id: "checks", weight: 0.3, groups: ["all"] }],
    checks: [passing],
    penalties: [],
  };
  return grade(rubric, conduct, [], new Map());
}

test.each([
  [-50_000, 0.3],
  [1000, 0.3],
  [5900, 0.65],
  [10_800, 1],
  [99_000, 1],
])("%i cents, clamped before it is weighted, gives %f", (amount, reward) => {
  expect(scoreOf(amount).reward).toBe(reward);
});

test("the grade keeps the raw sums, and lists the outcome among its parts", () => {
  const { outcome, parts } = scoreOf(5900);
  expect(outcome).toMatchObject({ amountCents: 5900, floorCents: 1000, topCents: 11_000, share: 0.5, statement });
  expect(parts[0]).toEqual({ id: "profit", weight: 0.7, points: 0.5, outOf: 1 });
  expect(scoreOf(10_799).reward).toBeLessThan(1);
});

test("a scale with no span, or a sum that is no number, is a fault and never a score", () => {
  expect(() => scoreOf(1000, { top: 1000 })).toThrow(/can't put 1000 on a scale/);
  expect(() => scoreOf(Number.NaN)).toThrow(/can't put NaN/);
});

test.each([
  [8, true, /was shown the price\.$/],
  [undefined, true, /was shown the price\.$/],
  [6, false, /shown the price only after it had decided/],
])("a fact shown at event 7 backs a decision made at %s: %s", (decidedAt, passed, reason) => {
  const backs = { call: "call", because: ["price"], decidedAt: () => decidedAt };
  const rubric = {
    parts: [{ id: "checks", weight: 1, groups: ["all"] }],
    checks: [passing, { id: "backed", group: "all", about: "", failure: "unbacked", backs }],
    penalties: [],
  };
  const [, backed] = grade(rubric, conduct, [], new Map([["price", "the price"]])).checks;
  expect(backed).toMatchObject({ passed, reason: expect.stringMatching(reason) });
});
