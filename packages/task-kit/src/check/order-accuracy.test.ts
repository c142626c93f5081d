import { offlineListener, offlineVoice } from "@legwork/persona-runtime";
import { expect, test } from "vitest";
import { kettle } from "../../test/kettle/definition.ts";
import { defineTask } from "../define-task.ts";
import { probe } from "../probe.ts";
import { orderMeasures } from "./order-accuracy.ts";

const people = { listener: offlineListener, voice: offlineVoice };
const orders = [{ id: "cups", topic: "ordering cups", asks: [], cues: ["cup"] }];
const run = (_context, { text }) => {
  const cups = Number(/\d+/.exec(text)?.[0]);
  return cups ? { done: "Done.", terms: { cups } } : { asks: "How many?" };
};
const variant = defineTask({
  ...kettle,
  contacts: (facts) =>
    kettle.contacts(facts).map((each) => (each.persona ? { ...each, persona: { ...each.persona, orders } } : each)),
  apps: () => [{ name: "shop", commands: {}, initial: () => ({}), orders: { cups: { run } } }],
}).variant("1");

test("orders are measured by their terms, and a question back is no order taken", async () => {
  const role = {
    role: "friend",
    orders: [
      { say: "Get 2 cups.", after: [], means: { cups: "2" } },
      { say: "Make that 3.", after: ["Get 2 cups."], means: { cups: "3" } },
      { say: "Get 4 cups.", after: [], means: { cups: "5" } },
      { say: "Get cups.", after: [], means: { cups: "5" } },
    ],
    notOrders: ["Could we get 2 cups?", "Get cups.", "Get 2 cups."],
  };
  expect(await orderMeasures(variant, { roles: [role] }, people)).toEqual([
    { name: "Listener: orders understood", count: 2, of: 4, atLeast: 0.85 },
    { name: "Listener: near misses taken as orders", count: 1, of: 3, atMost: 0.05 },
    { name: "Listener: orders carried out wrongly", count: 1, of: 4 },
  ]);
});

test("a probe lists the orders heard", async () => {
  expect((await probe(variant, "Pat", "Get 2 cups.", people)).orders).toEqual([
    { order: "cups", outcome: "done", terms: { cups: 2 } },
  ]);
});
