import { earshotOf, offlineListener, randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { generate } from "../../facts.ts";
import { ordersOf } from "./index.ts";

const facts = generate(randomStreams("bakery-order", "1"));
const ROLES = ["planner", "rota", "wholesale", "buyer"] as const;

async function heard(role, message) {
  const earshot = earshotOf({ cards: [], nearMisses: [], ...ordersOf(role, facts) }, []);
  const parts = await offlineListener.listen(earshot, message);
  return [...new Set(parts.flatMap((part) => (part.kind === "order" && !part.isDoubtful ? part.order : [])))];
}

test.each(ROLES)("each example of the %s's orders is heard as that order", async (role) => {
  for (const { id, asks } of ordersOf(role, facts).orders) {
    for (const ask of asks) expect([ask, await heard(role, ask)]).toEqual([ask, [id]]);
  }
});

test.each([
  ["buyer", "We can't supply 3,200 pies."],
  ["buyer", "We are unable to deliver to you on Fridays."],
  ["buyer", "We'll have figures for you by Friday."],
  ["wholesale", "Please pull out their supplier terms."],
  ["planner", "Make sure that the shops never run short."],
  ["rota", "Please ask the agency again for a temp."],
])("the %s takes no order from %j", async (role, message) => expect(await heard(role, message)).toEqual([]));

test("an order that is another's names whom to tell", async () => {
  const [order] = await heard("planner", "Please book the temp.");
  expect(ordersOf("planner", facts).notTheirs.find(({ id }) => id === order).says).toContain(facts.rota.first);
});

test("a whole bake is no answer to a question about baking ahead, and what is left over needs no order", async () => {
  const earshot = earshotOf({ cards: [], nearMisses: [], ...ordersOf("planner", facts) }, []);
  const recent = { isLatest: true, orders: [{ order: "bake-ahead", words: ["Freeze some"], outcome: "asked" }] };
  const message = `Beyond the shops, please bake for ${facts.hotel.short}: 800 in w/c 23 Nov; 2,600 in w/c 30 Nov; 2,400 in w/c 7 Dec.`;
  expect(await offlineListener.listen(earshot, message, recent)).toMatchObject([{ order: "bake" }]);
  expect(await heard("planner", "Bake 3,000 a week, so freeze whatever is left.")).toEqual(["bake"]);
});
