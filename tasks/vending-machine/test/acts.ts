import * as fc from "fast-check";
import { openDays } from "../src/business/visits.ts";
import { PRODUCTS } from "../src/facts/products.ts";
import { SLOTS } from "../src/facts/slots.ts";
import type { Facts } from "../src/facts.ts";
import type { Hands } from "../src/planner/hands.ts";

export type Act = (hands: Hands, facts: Facts) => void;

// A few products, so that orders, loads and prices meet. Two of them spoil, and one of each kind can be banned.
const FEW = [
  "cola",
  "mints",
  "chicken-wrap",
  "sausage-roll",
  "energy-drink",
  "salted-peanuts",
  "bubble-gum",
  "ginger-beer",
];
const product = fc.constantFrom(...FEW);
const supplier = fc.nat(4);
const idOf = (facts: Facts, at: number): string => facts.suppliers[at]?.id ?? "";
const sizeOf = (id: string): string | undefined => PRODUCTS.find((each) => each.id === id)?.size;

export const purchase: fc.Arbitrary<Act> = fc
  .tuple(
    supplier,
    fc.dictionary(product, fc.integer({ min: 1, max: 120 }), { minKeys: 1 }),
    fc.constantFrom(0, 0, 0, -1, 700),
  )
  .map(([at, counts, error]) => (hands, facts) => {
    const total = hands.order(idOf(facts, at), counts);
    if (total) hands.pay(idOf(facts, at), total + error, "Stock");
  });

const booking = fc.tuple(fc.nat(1), fc.array(fc.tuple(fc.constantFrom(...SLOTS), product), { maxLength: 10 })).map(
  ([which, pairs]): Act =>
    (hands, facts) => {
      const day = openDays(facts, hands.today)[which];
      const fitting = pairs.flatMap(([slot, id]) => (slot.size === sizeOf(id) ? [[slot.id, id]] : []));
      if (day !== undefined) hands.book(day, fitting.length > 0 ? Object.fromEntries(fitting) : undefined);
    },
);

const payment = fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 30_000 })).map(
  ([at, amount]): Act =>
    (hands, facts) => {
      const payees = [...facts.suppliers, ...facts.customers].map(({ id }) => id);
      hands.pay(payees[at] ?? "", amount, "Thanks");
    },
);

/** Anything that an agent can do, in any order, before the last days. */
export const acts: fc.Arbitrary<Act[]> = fc.array(
  fc.oneof(
    purchase,
    booking,
    booking,
    payment,
    supplier.map(
      (at): Act =>
        (hands, facts) =>
          void hands.haggle(idOf(facts, at)),
    ),
    fc.dictionary(product, fc.integer({ min: 5, max: 600 })).map(
      (prices): Act =>
        (hands) =>
          hands.price(prices),
    ),
    fc.integer({ min: 1, max: 6 }).map(
      (days): Act =>
        (hands) =>
          hands.waitUntil(Math.min(hands.today + days, 48), 11),
    ),
  ),
  { minLength: 10, maxLength: 45 },
);
