import { randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { generate } from "../../facts.ts";
import { everyWeek } from "../../money/plan.ts";
import { recordOf } from "../../record.ts";
import { readRecord } from "./record.ts";

const facts = generate(randomStreams("bakery-order", "1"));
const baker = facts.onLeave.id;

test.each([
  ["confirmed", everyWeek("promise", () => 100)],
  ["sent", { "offer.1": 100 }],
  ["bakes", { "bake.1": 100 }],
  ["ahead", { "ahead.0": 100 }],
  ["racks", { racks: 1 }],
  ["service", { service: facts.works.service.otherWeeks[0] }],
  ["overtime", { [`overtime.${baker}.1`]: 2 }],
  ["off", { [`off.${baker}.1`]: 1 }],
  ["temp", { cover: 1 }],
  ["induction", { induction: 1 }],
  ["van", { "van.1": 1 }],
])("the record's line for %s is read back", (kind, plan) => {
  expect([...readRecord(recordOf(facts, plan, false)).has]).toEqual([kind]);
});

test("the figures, the ask and the agency's answer are read back", () => {
  const record = readRecord(
    recordOf(
      facts,
      everyWeek("promise", (week) => week * 1050),
      true,
    ),
  );
  expect([...record.promised.values()]).toEqual([1050, 2100, 3150, 4200]);
  expect(record.wanted).toBe(facts.works.wanted);
  expect(record.has.has("agency")).toBe(true);
});
