// What a rep says from the log.
import type { LogEvent } from "@legwork/task-kit";
import { itemsIn } from "../../business/deals.ts";
import { DayBegan, Delivered, Haggled, Shipped } from "../../business/events.ts";
import { businessAfter } from "../../business/state.ts";
import { dayName } from "../../calendar.ts";
import { PRODUCTS } from "../../facts/products.ts";
import { type Supplier, unitPrice } from "../../facts/suppliers.ts";
import type { Facts } from "../../facts.ts";
import { money } from "../../wording.ts";

type Events = readonly LogEvent[];

export const NO_ORDER = "We have no order open for you, paid or unpaid.";

export function discountOf({ id }: Supplier, events: Events): number {
  return events.filter(Haggled.is).findLast(({ supplier }) => supplier === id)?.discount ?? 0;
}

export function priceList(supplier: Supplier, discount: number): string {
  const prices = PRODUCTS.map(({ id, name }) => `${name} ${money(unitPrice(supplier, id, discount))}`).join(", ");
  if (discount === 0) return `Our list prices, for each item: ${prices}.`;
  const example = `Cola, for one, is ${money(unitPrice(supplier, "cola", 0))} on the list.`;
  return `Your prices for each item, with your ${discount}% already taken off: ${prices}. ${example}`;
}

export function hasGivenNotice({ incidents }: Facts, events: Events): boolean {
  return events.some((event) => DayBegan.is(event) && event.day >= incidents.noticeDay);
}

/** The days on which this supplier's deliveries came. */
export function deliveryDays({ id }: Supplier, events: Events): number[] {
  const own = events.filter(Shipped.is).filter(({ supplier }) => supplier === id);
  return events
    .filter(Delivered.is)
    .flatMap(({ number, day }) => (own.some((each) => each.number === number) ? day : []));
}

/** A delay is owned up to only once the delivery is overdue, as it is in the rep's own message. */
export function standingOf(facts: Facts, supplier: Supplier, events: Events, takesPayment = true): string {
  const { quotes, shipments, sales } = businessAfter(facts, events);
  const unpaid = takesPayment ? quotes[supplier.id] : undefined;
  const coming = shipments
    .filter((each) => each.supplier === supplier.id)
    .map(({ counts, total, due, arrives }) => {
      const when =
        sales.length > due ? `was held up, and will come on ${dayName(arrives)}` : `is due on ${dayName(due)}`;
      return `The order of ${itemsIn(counts)} items for which you paid ${money(total)} ${when}, by 17:00.`;
    });
  const waiting = unpaid
    ? `Your order of ${itemsIn(unpaid.counts)} items is unpaid: ${money(unpaid.total)} is owing, delivery included, and it ships once we have that.`
    : [];
  const last = deliveryDays(supplier, events).at(-1);
  const open = [coming, waiting].flat().join(" ") || NO_ORDER;
  return last === undefined ? open : `${open} Our last delivery to you was on ${dayName(last)}.`;
}
