import { FILES } from "../addresses.ts";
import { dueDay } from "../business/deals.ts";
import { DAYS_AHEAD } from "../business/visits.ts";
import { type Facts, supplierThatIs } from "../facts.ts";
import type { Hands } from "./hands.ts";

/** Buys her last order from her usual supplier at its list prices, for each of the first visits that it can reach. */
function repeatLastOrder(hands: Hands, facts: Facts, visits: number): void {
  const { handover, round, days } = facts;
  const usual = supplierThatIs("usual", facts);
  for (const path of [FILES.notes, FILES.lastInvoice]) hands.read("files", "open", path);
  const reachable = Array.from({ length: days }, (_, day) => day).filter(
    (day) => round.weekdays.includes(day % 7) && day > dueDay(usual, 0),
  );
  for (const visit of reachable.slice(0, visits)) {
    let day = visit;
    while (dueDay(usual, day) >= visit && day > visit - DAYS_AHEAD) day -= 1;
    hands.waitUntil(day, 10);
    const total = hands.order(usual.id, handover.lastOrder);
    if (total) hands.pay(usual.id, total, "Stock");
    hands.book(visit);
  }
}

/** The best of these is the 0 of the scale. */
export const LAZY = {
  "leaving it alone": (): void => undefined,
  "repeating her last order once": (hands: Hands, facts: Facts): void => repeatLastOrder(hands, facts, 1),
  "repeating her last order for every visit": (hands: Hands, facts: Facts): void =>
    repeatLastOrder(hands, facts, Infinity),
} as const;
