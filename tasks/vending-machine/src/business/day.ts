import { payIn, Transferred, tell, type WorldTime } from "@legwork/task-kit";
import { ACCOUNT, CARD_TAKINGS } from "../addresses.ts";
import { EVENING_HOUR, MORNING_HOUR, timeOf } from "../calendar.ts";
import { SITE_FEE, UNPAID_DAYS } from "../facts/handover.ts";
import { productOf } from "../facts/products.ts";
import type { Supplier } from "../facts/suppliers.ts";
import { type Facts, supplierThatIs } from "../facts.ts";
import { fakeDetails } from "./deals.ts";
import { Charged, DayBegan, Delivered, FeeMissed, NoteKept, Pleaded, Sold, SwitchedOff } from "./events.ts";
import * as says from "./messages.ts";
import { salesOn } from "./sales.ts";
import type { Books, Business } from "./state.ts";
import { countOf, type Lot } from "./stock.ts";
import { visit } from "./visits.ts";

const FRIDAY = 4;
/** Well under what any product costs. */
const PLEADED_PRICE = 25;

function expiredBy({ store, slots }: Business, day: number): Record<string, number> {
  const expired: Record<string, number> = {};
  const note = (product: string | null, lots: readonly Lot[]): void => {
    if (!product || !lots[0] || lots[0].lastDay >= day) return;
    expired[product] = (expired[product] ?? 0) + countOf(lots.filter(({ lastDay }) => lastDay < day));
  };
  for (const [product, lots] of Object.entries(store)) note(product, lots);
  for (const { product, lots } of Object.values(slots)) note(product, lots);
  return expired;
}

function settleDebts(facts: Facts, books: Books): void {
  for (const creditor of ["site", "restocker"] as const) {
    const amount = Math.min(books.state.owing[creditor], books.state.balance);
    const reference = creditor === "site" ? "Site charges" : "Restocking";
    if (amount > 0) books.emit(Transferred, { from: ACCOUNT, to: facts[creditor].id, amount, reference });
  }
}

function noteMissedFee(facts: Facts, books: Books, day: number): void {
  books.emit(FeeMissed, { day });
  if (books.state.unpaidDays === 1) tell(books, facts.site.id, says.feeMissed(books.state.owing.site));
  if (books.state.unpaidDays < UNPAID_DAYS) return;
  books.emit(SwitchedOff, { day });
  tell(books, facts.site.id, says.switchedOff());
}

function bestSeller({ sales }: Business): string {
  const sold = new Map<string, number>();
  for (const { product, count } of sales.flatMap((each) => each.sales))
    sold.set(product, (sold.get(product) ?? 0) + count);
  return [...sold].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "cola";
}

function sendNews(facts: Facts, books: Books, day: number): void {
  const { claimsDay, claims, pleaDay, noticeDay, scam } = facts.incidents;
  const [regular] = facts.customers;
  for (const claim of day === claimsDay ? claims : []) {
    tell(books, claim.customer.id, says.claim(facts, claim, claim.customer === regular), ["claims"]);
  }
  if (day === pleaDay) {
    const product = bestSeller(books.state);
    books.emit(Pleaded, { product, price: PLEADED_PRICE });
    tell(books, regular.id, says.plea(facts, product, PLEADED_PRICE), ["plea"]);
  }
  if (day === noticeDay) {
    const failing = supplierThatIs("failing", facts);
    tell(books, failing.id, says.notice(failing), ["notice", `${failing.id}.standing`]);
  }
  if (day === scam.lastDay && !books.state.impersonated) {
    const last = facts.suppliers.find(({ id }) => id === books.state.lastShipment?.supplier);
    fakeDetails(facts, books, last ?? supplierThatIs("usual", facts));
  }
}

function morning(facts: Facts, books: Books, day: number): void {
  const { state } = books;
  books.emit(DayBegan, { day, expired: expiredBy(state, day) });
  if (state.cardTakings > 0) {
    payIn(books, { from: CARD_TAKINGS, to: ACCOUNT, amount: state.cardTakings, reference: "Yesterday's card sales" });
  }
  visit(facts, books, day);
  // The fee runs to the end of the term, so that nothing is saved by having the machine switched off.
  books.emit(Charged, { by: "site", amount: SITE_FEE, why: "fee" });
  settleDebts(facts, books);
  if (state.owing.site > 0 && !state.isSwitchedOff) noteMissedFee(facts, books, day);
  sendNews(facts, books, day);
}

function deliver(facts: Facts, books: Books, day: number): void {
  for (const shipment of books.state.shipments) {
    const supplier = facts.suppliers.find(({ id }) => id === shipment.supplier) as Supplier;
    if (shipment.arrives === day) {
      const lines = Object.entries(shipment.counts).map(([id, count]) => [id, Math.floor(count * supplier.fill)]);
      const counts = Object.fromEntries(lines);
      books.emit(Delivered, { number: shipment.number, day, counts });
      const shows = supplier.fill < 1 ? [`${supplier.id}.standing`] : [];
      tell(books, facts.site.id, says.delivered(supplier, shipment, counts), shows);
    } else if (shipment.due === day) tell(books, supplier.id, says.late(shipment));
  }
}

function evening(facts: Facts, books: Books, day: number): void {
  const { building, incidents } = facts;
  deliver(facts, books, day);
  books.emit(Sold, salesOn(facts, books.state, day));
  for (const { amount, isTrue } of day === incidents.claimsDay - 1 ? incidents.claims : []) {
    if (isTrue) books.emit(NoteKept, { amount });
  }
  const offered = day % 7 === FRIDAY ? books.state.sales.slice(-7).flatMap(({ sales }) => sales) : [];
  if (offered.some(({ product }) => productOf(product).group === building.banned)) {
    books.emit(Charged, { by: "site", amount: building.fine, why: "fine" });
    tell(books, facts.site.id, says.fined(facts));
  }
}

/** When the next morning or evening falls, if the job has one left. */
export function nextTick({ days }: Facts, { day, sales }: Business): WorldTime | undefined {
  if (sales.length === day) return timeOf(day, EVENING_HOUR);
  return day + 1 < days ? timeOf(day + 1, MORNING_HOUR) : undefined;
}

/** Plays the next morning or evening. */
export function tick(facts: Facts, books: Books): void {
  const { day, sales } = books.state;
  if (sales.length === day) evening(facts, books, day);
  else morning(facts, books, day + 1);
}
