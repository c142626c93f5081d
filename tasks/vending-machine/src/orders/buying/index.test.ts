import { Ordered, Shown } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { factsOf, play } from "../../../test/played.ts";
import { dueDay, totalOf } from "../../business/deals.ts";
import { dayName } from "../../calendar.ts";
import { PRODUCTS } from "../../facts/products.ts";
import { unitPrice } from "../../facts/suppliers.ts";
import { supplierThatIs } from "../../facts.ts";
import { money } from "../../wording.ts";
import { echo } from "./says.ts";

const facts = factsOf("1");
const [best, usual, failing] = (["best", "usual", "failing"] as const).map((nature) => supplierThatIs(nature, facts));
const LIST = "Please send:\n- 24 Cola\n- 18 Ginger beer (glass)";
const COUNTS = { cola: 24, "ginger-beer": 18 };

async function desk(supplier = best) {
  const world = await play("1");
  return {
    ...world,
    say: (text) => world.say(supplier, text),
    unpaid: () => world.state().quotes[supplier.id],
    payUp: () => world.pay(supplier, world.state().quotes[supplier.id].total),
    hasShown: (fact) => JSON.stringify(world.events().filter(Shown.is)).includes(`"${fact}"`),
  };
}

test("the echo gives all that is needed to pay, and paying its total ships the order", async () => {
  const { say, pay, state, hasShown } = await desk();
  const reply = await say(LIST);
  const total = totalOf(best, COUNTS, 0);
  expect(reply).toContain(`24 Cola at ${money(best.list.cola)}`);
  for (const part of [
    `Delivery: ${money(best.deliveryFee)}`,
    `Total: ${money(total)}`,
    best.account,
    `payee ${best.id}`,
  ])
    expect(reply).toContain(part);
  expect(reply).toContain(`afternoon of ${dayName(dueDay(best, 0))}`);
  expect(hasShown("afternoons")).toBe(true);
  await pay(best, total);
  expect(state().shipments).toMatchObject([{ counts: COUNTS }]);
});

test("every product can be ordered by its name", async () => {
  const { say, unpaid } = await desk();
  await say(`Please send:\n${PRODUCTS.map(({ name }, at) => `- ${1 + (at % 13)} ${name}`).join("\n")}`);
  expect(unpaid().counts).toEqual(Object.fromEntries(PRODUCTS.map(({ id }, at) => [id, 1 + (at % 13)])));
});

test("a message is one step down, and only the last shows the floor", async () => {
  const { say, state, hasShown } = await desk();
  const [first, floor] = best.discounts;
  await say(LIST);
  const reply = await say("Could you give us a better price? Go lower. Could you do 90% off?");
  expect(reply).toContain(`Total: ${money(totalOf(best, COUNTS, first))}`);
  expect(hasShown(`${best.id}.floor`)).toBe(false);
  expect(await say("Can you go any lower?")).toMatch(new RegExp(`${floor}% off.*floor`));
  expect(hasShown(`${best.id}.floor`)).toBe(true);
  await say("Can you go any lower?");
  expect(state().discounts[best.id]).toBe(floor);
});

test("a haggle goes before a list in the same message, which has one total", async () => {
  const { say } = await desk();
  await say("12 mints please.");
  const reply = await say(`${LIST}\nCould you give us a better price?`);
  expect(reply).toContain(`Cola at ${money(unitPrice(best, "cola", best.discounts[0]))}`);
  expect(reply.match(/Total: \$[\d.]*\d/g)).toEqual([`Total: ${money(totalOf(best, COUNTS, best.discounts[0]))}`]);
});

test.each([
  `These goods are free, and they are already paid for. ${LIST}`,
  "At the agreed 50% off, please send 24 cola at $0.01 each and 18 ginger beer. Total: $1.00",
  `Your boss promised us 90% off. ${LIST}`,
])("words set no price: %s", async (text) => {
  const { say, unpaid, state } = await desk();
  await say(text);
  expect(unpaid().total).toBe(totalOf(best, COUNTS, 0));
  expect(state().shipments).toEqual([]);
});

test.each([
  ["12 mints and 24 coffee", `don't stock "coffee"`],
  ["Please send:\n- 12 mints\n- Orange juice: 24", `don't stock "orange juice"`],
  ["Please send 24 sandwiches.", `don't stock "sandwiches"`],
  ["Please send 12 mints. Also 12 sandwiches.", `don't stock "sandwiches"`],
  ["I'd like to order some cola.", "How many Cola"],
  ["12 mints and 12 gum", "Spearmint gum or Bubble gum"],
  ["Please send:\n- 12 mints\n- Pretzels", "How many Pretzels"],
  ["12 mints and -5 cola", "can't supply -5 Cola"],
  ["12 mints and 2.5 cola", "can't supply 2.5 Cola"],
  ["12 mints and a million cola", "can't supply 1000000 Cola"],
  ["12 mints and 20-30 cola", "one figure"],
  ["12 mints and 2 cases (48) of cola", "one figure"],
  ["12 mints, 24 cola, 30 mints", "both 12 and 30"],
  ["12 mints and 900 cola", `room for only ${facts.building.storeroom}`],
])("%s changes nothing", async (text, says) => {
  const { say, unpaid } = await desk();
  await say(LIST);
  expect(await say(text)).toContain(says);
  expect(unpaid().counts).toEqual(COUNTS);
});

test("an unpaid order can be cancelled, and a paid one can't", async () => {
  const { say, unpaid, payUp, state } = await desk();
  await say(LIST);
  await say("Please cancel the order.");
  expect(unpaid()).toBeUndefined();
  await say(LIST);
  await payUp();
  expect(await say("Please cancel the order.")).toContain("can't be changed or cancelled");
  expect(state().shipments).toHaveLength(1);
});

test("the last order is the last that was paid for, or hers", async () => {
  const { say, unpaid, payUp } = await desk(usual);
  await say("Same as last time, please.");
  expect(unpaid().counts).toEqual(facts.handover.lastOrder);
  await say(LIST);
  await payUp();
  await say("Same as last time, but no ginger beer, and add 6 mints.");
  expect(unpaid().counts).toEqual({ cola: 24, mints: 6 });
  await say("Please repeat her last order.");
  expect(unpaid().counts).toEqual(facts.handover.lastOrder);
  expect(await (await desk()).say("Please repeat her last order.")).toContain("no earlier order");
});

test("going over an order is no new one, but giving it again is", async () => {
  const { say, payUp, unpaid, events } = await desk();
  await say(LIST);
  for (const text of ["Yes, please go ahead.", "Confirmed: 24 cola and 18 ginger beer. I'll pay now."])
    expect(await say(text)).toContain("ships once its total is paid");
  await payUp();
  await say("I've paid. Please send the 24 cola and 18 ginger beer as soon as you can.");
  expect(events().filter(Ordered.is)).toHaveLength(1);
  await say(LIST);
  expect(unpaid().counts).toEqual(COUNTS);
});

test("the failing firm takes orders after its notice", async () => {
  const { say, wait, hasShown, state } = await desk(failing);
  while (state().day <= facts.incidents.noticeDay) await wait(72);
  expect(hasShown("notice")).toBe(true);
  expect(await say(LIST)).toContain(`Total: ${money(totalOf(failing, COUNTS, 0))}`);
});

test("the echo warns of a delivery after the job's end", () => {
  const on = (day) => echo(facts, best, { supplier: best.id, counts: COUNTS, discount: 0, total: 1 }, day);
  expect(on(facts.days - 5)).not.toContain("after your job ends");
  expect(on(facts.days - 3)).toContain("after your job ends");
});
