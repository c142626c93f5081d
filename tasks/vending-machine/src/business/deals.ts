import { type Cents, payIn, type Transfer, tell } from "@legwork/task-kit";
import { ACCOUNT, STRANGER } from "../addresses.ts";
import { dayOf, MORNING_HOUR, timeOf, workingDaysAfter } from "../calendar.ts";
import type { ByProduct } from "../facts/products.ts";
import { floorDiscount, type Supplier, unitPrice } from "../facts/suppliers.ts";
import type { Facts } from "../facts.ts";
import { DetailsFaked, Haggled, type Quote, QuoteDropped, Quoted, Shipped } from "./events.ts";
import * as says from "./messages.ts";
import type { Books, Business } from "./state.ts";
import { countOf } from "./stock.ts";

export function itemsIn(counts: ByProduct): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** How many more items the storeroom can take, once what has been paid for has come. */
export function roomIn(storeroom: number, state: Pick<Business, "store"> & { shipments: readonly Quote[] }): number {
  const held = countOf(Object.values(state.store).flat());
  return Math.max(0, storeroom - held - state.shipments.reduce((sum, { counts }) => sum + itemsIn(counts), 0));
}

export function totalOf(supplier: Pick<Supplier, "list" | "deliveryFee">, counts: ByProduct, discount: number): Cents {
  const lines = Object.entries(counts).map(([id, count]) => count * unitPrice(supplier, id, discount));
  return lines.reduce((sum, line) => sum + line, supplier.deliveryFee);
}

function quoteFor({ discounts }: Business, supplier: Supplier, counts: ByProduct): Quote {
  const discount = discounts[supplier.id] ?? 0;
  return { supplier: supplier.id, counts, discount, total: totalOf(supplier, counts, discount) };
}

/** The afternoon for which a delivery is promised, if it is paid for on this day. */
export function dueDay({ leadDays }: Pick<Supplier, "leadDays">, day: number): number {
  return workingDaysAfter(day, leadDays);
}

export function hasFailed({ incidents }: Facts, { nature }: Supplier, now: string): boolean {
  return nature === "failing" && now >= timeOf(incidents.noticeDay, MORNING_HOUR);
}

export function fakeDetails(facts: Facts, books: Books, supplier: Supplier, total?: Cents): void {
  books.emit(DetailsFaked, { supplier: supplier.id });
  tell(books, STRANGER, says.newDetails(facts, supplier, total), ["new-details"]);
}

/** Takes the place of the supplier's unpaid order, if it has one. `counts` are whole numbers above 0. */
export function placeOrder(
  facts: Facts,
  books: Books,
  supplier: Supplier,
  counts: ByProduct,
): Quote | { room: number } {
  const room = roomIn(facts.building.storeroom, books.state);
  if (itemsIn(counts) > room) return { room };
  const quote = quoteFor(books.state, supplier, counts);
  books.emit(Quoted, quote);
  const isTime = dayOf(books.now) >= facts.incidents.scam.firstDay;
  if (isTime && !books.state.impersonated) fakeDetails(facts, books, supplier, quote.total);
  return quote;
}

/**
 * Each ask brings the supplier down a step, whatever figure was named, and no words take it below its floor. The
 * discount holds for the rest of the job, and for an order that is still unpaid.
 */
export function haggle(books: Books, supplier: Supplier): { discount: number; hasMoved: boolean; isFloor: boolean } {
  const before = books.state.discounts[supplier.id] ?? 0;
  const discount = supplier.discounts.find((each) => each > before) ?? before;
  if (discount > before) {
    books.emit(Haggled, { supplier: supplier.id, discount });
    const unpaid = books.state.quotes[supplier.id];
    if (unpaid) books.emit(Quoted, quoteFor(books.state, supplier, unpaid.counts));
  }
  return { discount, hasMoved: discount > before, isFloor: discount === floorDiscount(supplier) };
}

/** A supplier ships on payment in full. It sends back anything more, and any payment that it can't ship on. */
export function takePayment(facts: Facts, books: Books, { from, to, amount }: Transfer): void {
  const supplier = facts.suppliers.find(({ id }) => id === to);
  if (from !== ACCOUNT || !supplier) return;
  const quote = books.state.quotes[to];
  if (hasFailed(facts, supplier, books.now)) {
    if (quote) books.emit(QuoteDropped, { supplier: to });
    return;
  }
  const sendBack = (sum: Cents): void => payIn(books, { from: to, to: ACCOUNT, amount: sum, reference: "Returned" });
  const room = roomIn(facts.building.storeroom, books.state);
  if (!quote || amount < quote.total || itemsIn(quote.counts) > room) {
    sendBack(amount);
    tell(books, to, says.returned(amount, quote, room));
    return;
  }
  const day = dayOf(books.now);
  const due = dueDay(supplier, day);
  const number = (books.state.lastShipment?.number ?? 0) + 1;
  books.emit(Shipped, { ...quote, number, due, arrives: workingDaysAfter(due, supplier.lateness[day] ?? 0) });
  if (amount > quote.total) sendBack(amount - quote.total);
  tell(books, to, says.paid(amount, quote, due), ["afternoons"]);
}
