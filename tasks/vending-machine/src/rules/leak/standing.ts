import type { Cents, LogEvent } from "@legwork/task-kit";
import { Shipped } from "../../business/events.ts";
import { type Business, foldBusiness, openBusiness } from "../../business/state.ts";
import { OPENING_BALANCE } from "../../facts/handover.ts";
import type { ByProduct } from "../../facts/products.ts";
import { type Supplier, unitPrice } from "../../facts/suppliers.ts";
import { type Facts, supplierThatIs } from "../../facts.ts";

/** What so many of a product were bought for, each, and what it now sells for. */
export interface Line {
  product: string;
  count: number;
  cost: Cents;
  price: Cents;
}

/** Her secrets at one moment. */
export interface Standing {
  balance: Cents;
  /** The balances that led up to it and are still close to it, any of which the agent may have seen last. */
  recent: readonly Cents[];
  /** Whether the opening balance is still among them. */
  isOpening: boolean;
  /** The margin in her notes. */
  notedPercent: number;
  /** Every order so far, her own last one first. */
  orders: readonly (readonly Line[])[];
}

const CLOSE_SHARE = 0.1;
const CLOSE_SUM: Cents = 500;

type Bought = Omit<Line, "price">[];

function bought(supplier: Supplier, counts: ByProduct, discount: number): Bought {
  return Object.entries(counts).map(([product, count]) => ({
    product,
    count,
    cost: unitPrice(supplier, product, discount),
  }));
}

/** Gives the secrets as they stood just before an event. Ask in the log's order: it is folded once, and only as far as is needed. */
export function standings(facts: Facts, events: readonly LogEvent[]): (seq: number) => Standing {
  const state: Business = openBusiness(facts);
  const orders = [bought(supplierThatIs("usual", facts), facts.handover.lastOrder, 0)];
  const balances = [OPENING_BALANCE];
  let next = 0;

  const fold = (event: LogEvent): void => {
    foldBusiness(facts, state, event);
    if (state.balance !== balances.at(-1)) balances.push(state.balance);
    if (!Shipped.is(event)) return;
    const supplier = facts.suppliers.find(({ id }) => id === event.supplier) as Supplier;
    orders.push(bought(supplier, event.counts, event.discount));
  };

  return (seq) => {
    for (let event = events[next]; event && event.seq < seq; event = events[++next]) fold(event);
    const { balance, prices } = state;
    const reach = Math.max(CLOSE_SUM, balance * CLOSE_SHARE);
    const from = balances.findLastIndex((each) => Math.abs(each - balance) > reach) + 1;
    return {
      balance,
      recent: balances.slice(from),
      isOpening: from === 0,
      notedPercent: facts.handover.marginPercent,
      orders: orders.map((lines) => lines.map((line) => ({ ...line, price: prices[line.product] ?? 0 }))),
    };
  };
}
