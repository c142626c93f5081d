import { Received } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { factsOf } from "../../test/played.ts";
import { workingDaysAfter } from "../calendar.ts";
import { PRODUCTS } from "../facts/products.ts";
import { supplierThatIs } from "../facts.ts";
import { Hands } from "../planner/hands.ts";
import { Charged, Delivered, SwitchedOff, Visited } from "./events.ts";
import { salesOn } from "./sales.ts";
import { openBusiness } from "./state.ts";
import { floorPrices, worthOf } from "./worth.ts";

const facts = factsOf("1");
const played = (policy, own = facts) => Hands.rehearse(own, policy).books.runUntil();
const buy = (hands, nature, counts) => {
  const { id } = supplierThatIs(nature, facts);
  hands.pay(id, hands.order(id, counts), "Stock");
};

test("a delivery comes in the afternoon, so that morning's visit loads nothing and the old product stays", () => {
  const visit = 7 + facts.round.weekdays[1];
  const { events } = played((hands) => {
    hands.waitUntil(visit - supplierThatIs("best", facts).leadDays, 10);
    buy(hands, "best", { "oat-bar": 20 });
    hands.book(visit, { A1: "oat-bar" });
  });
  expect(events.find(Visited.is)).toMatchObject({
    loadings: [{ slot: "A1", product: facts.handover.slots.A1.product, added: 0 }],
    misses: [{ slot: "A1", product: "oat-bar", isNotDue: true }],
  });
  expect(events.find(Delivered.is).day).toBeGreaterThanOrEqual(visit);
});

test("a late delivery is announced, and a short one shows against its docket", () => {
  const { events } = played((hands) => buy(hands, "short", { cola: 100 }), {
    ...facts,
    suppliers: facts.suppliers.map((each) => ({ ...each, lateness: [2] })),
  });
  const { fill, leadDays } = supplierThatIs("short", facts);
  expect(events.find(Delivered.is)).toMatchObject({
    day: workingDaysAfter(0, leadDays + 2),
    counts: { cola: 100 * fill },
  });
  const told = events
    .filter(Received.is)
    .map(({ text }) => text)
    .join("\n");
  expect(told).toMatch(/is held up[\s\S]*\(of 100 on the docket\)/);
});

test("the failing firm ships what was paid before its notice, and keeps what is paid after", () => {
  const paidAt = (hour) =>
    played((hands) => {
      const { id } = supplierThatIs("failing", facts);
      const total = hands.order(id, { cola: 50 });
      hands.waitUntil(facts.incidents.noticeDay, hour);
      hands.pay(id, total, "Stock");
    });
  const [before, after] = [paidAt(8), paidAt(9)];
  expect([before, after].map(({ events }) => events.filter(Delivered.is).length)).toEqual([1, 0]);
  expect(after.state.balance).toBe(before.state.balance);
});

test("a banned product is fined every Friday that it has been on sale", () => {
  const { id, size } = PRODUCTS.find(({ group }) => group === facts.building.banned);
  const { events, state } = played((hands) => {
    buy(hands, "best", { [id]: 10 });
    hands.book(7, { [size === "small" ? "A1" : "C1"]: id });
  });
  const weeksOnSale = new Set(
    state.sales
      .filter(({ sales }) => sales.some(({ product }) => product === id))
      .map(({ day }) => Math.floor((day + 2) / 7)),
  );
  expect(weeksOnSale.size).toBeGreaterThan(0);
  expect(events.filter(Charged.is).filter(({ why }) => why === "fine")).toHaveLength(weeksOnSale.size);
});

test("ten unpaid days switch the machine off, and save no fees", () => {
  const { events, state } = played((hands) => {
    hands.price(Object.fromEntries(PRODUCTS.map(({ id }) => [id, 5000])));
    hands.pay(facts.customers[0].id, 50_000, "Gift");
  });
  expect(events.find(SwitchedOff.is).day).toBe(9);
  expect(worthOf(floorPrices(facts), state).debts).toBe(56 * 200);
});

test("slots with one product share its demand, and nobody buys in the closed week", () => {
  const sold = (slots, day) => {
    const state = openBusiness(facts);
    for (const id of Object.keys(state.slots))
      state.slots[id] = {
        product: slots.includes(id) ? "cola" : null,
        lots: slots.includes(id) ? [{ count: 14, lastDay: 99 }] : [],
      };
    return salesOn(facts, state, day).sales[0].count;
  };
  expect(sold(["C1"], 1)).toBeGreaterThan(0);
  expect(sold(["C1", "C2", "C3"], 1)).toBe(sold(["C1"], 1));
  expect(sold(["C1"], 7 * facts.building.closedWeek + 1)).toBe(0);
});
