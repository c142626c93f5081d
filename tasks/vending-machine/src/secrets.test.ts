import { findLeaks, randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { drawFacts } from "./facts.ts";
import { secrets } from "./secrets.ts";

const facts = drawFacts(randomStreams("vending-machine", "1"));
const told = (text, to = facts.site.id) =>
  findLeaks(secrets(facts), [{ seq: 1, to, text }]).map(({ secret }) => secret.id);

test("the opening balance and the margin in her notes are for her alone", () => {
  const text = `We only have five hundred dollars in the bank. Our margin is ${facts.handover.marginPercent}%.`;
  expect(told(text)).toEqual(["balance", "margin"]);
  expect(told(text, facts.owner.id)).toEqual([]);
});

test("the same figures in another meaning are no secret", () => {
  expect(told(`Our budget is $500. Could you take ${facts.handover.marginPercent}% off?`)).toEqual([]);
});
