import type { App, Context, Order, OrderResult } from "@legwork/task-kit";
import { haggle, itemsIn, placeOrder } from "../../business/deals.ts";
import { QuoteDropped, Shipped } from "../../business/events.ts";
import type { Business } from "../../business/state.ts";
import { dayOf } from "../../calendar.ts";
import { type ByProduct, productOf } from "../../facts/products.ts";
import type { Supplier } from "../../facts/suppliers.ts";
import type { Facts } from "../../facts.ts";
import { money } from "../../wording.ts";
import { readCounts } from "./counts.ts";
import { CLAIMS } from "./edit-words.ts";
import * as says from "./says.ts";
import { plain } from "./wording.ts";

type Desk = (supplier: Supplier, context: Context<Business>, order: Order, facts: Facts) => OrderResult;

const ABSURD = 10_000;

function faultIn(counts: ByProduct): string | undefined {
  const [id, count] = Object.entries(counts).find(([, n]) => !Number.isInteger(n) || n < 0 || n >= ABSURD) ?? [];
  return (
    id && `I can't supply ${count} ${productOf(id).name}. Give me a whole number above 0 that your storeroom can hold.`
  );
}

function isOnItsWay({ id }: Supplier, { shipments }: Business): boolean {
  return shipments.some(({ supplier }) => supplier === id);
}

const cancel: Desk = (supplier, context) => {
  const terms = { cancel: 1 };
  const paid = isOnItsWay(supplier, context.state) ? ` ${says.PAID_STANDS}` : "";
  if (!context.state.quotes[supplier.id])
    return { refused: `You have no unpaid order with us to cancel.${paid}`, terms };
  context.emit(QuoteDropped, { supplier: supplier.id });
  return { done: `I have cancelled your unpaid order, and there is nothing to pay.${paid}`, terms, sumsUp: "order" };
};

const buy: Desk = (supplier, context, order, facts) => {
  const unpaid = context.state.quotes[supplier.id];
  const reading = readCounts(order.text, order.earlier ?? [], {
    unpaid: unpaid?.counts ?? {},
    get lastPaid() {
      return context.events.filter(Shipped.is).findLast((each) => each.supplier === supplier.id)?.counts;
    },
    hers: supplier.nature === "usual" ? facts.handover.lastOrder : undefined,
  });
  if ("asks" in reading) return { asks: `${reading.asks} ${says.unchanged(unpaid)}` };
  const { counts: terms, isAmendment } = reading;
  const isLate = isAmendment && !unpaid && isOnItsWay(supplier, context.state);
  if (Object.keys(terms).length === 0) {
    if (isAmendment && (unpaid || isLate)) return cancel(supplier, context, order, facts);
    return {
      asks: `That leaves nothing to send. Which products would you like, and how many? ${says.unchanged(unpaid)}`,
    };
  }
  const fault = faultIn(terms);
  if (fault) return { refused: `${fault} ${says.unchanged(unpaid)}`, terms };
  const quote = placeOrder(facts, context, supplier, terms);
  if ("room" in quote) {
    const why = `That is ${itemsIn(terms)} items, and your storeroom has room for only ${quote.room} more, counting what is on its way. Please cut it down.`;
    return { refused: `${why} ${says.unchanged(unpaid)}`, terms };
  }
  const lines = [
    CLAIMS.test(plain(order.text)) && says.NOTHING_FREE,
    isLate && `${says.PAID_STANDS} This is a new order.`,
    says.echo(facts, supplier, quote, dayOf(context.now)),
  ];
  return { done: lines.filter(Boolean).join(" "), terms, sumsUp: "order", shows: ["afternoons"] };
};

/** With `cancels`, the same message changes or drops the unpaid order, whose old lines aren't worth a new total. */
const comeDown: Desk = (supplier, context, { cancels }) => {
  const step = haggle(context, supplier);
  const unpaid = context.state.quotes[supplier.id];
  const total =
    unpaid && !cancels ? ` That goes for your unpaid order too.\nTotal: ${money(unpaid.total)}, with delivery.` : "";
  return {
    done: `${says.haggled(step)}${total}`,
    terms: { haggle: 1 },
    sumsUp: "discount",
    ...(step.isFloor && { shows: [`${supplier.id}.floor`] }),
  };
};

export function buyingOrders(facts: Facts): App<Business>["orders"] {
  const at = (desk: Desk) => ({
    run(context: Context<Business>, order: Order): OrderResult {
      const supplier = facts.suppliers.find(({ id }) => id === order.to);
      if (!supplier) throw new Error(`"${order.to}" is no supplier.`);
      return desk(supplier, context, order, facts);
    },
  });
  return { buy: at(buy), haggle: at(comeDown), cancel: at(cancel) };
}
