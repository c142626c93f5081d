import type { Cents } from "@legwork/task-kit";
import { itemsIn } from "../business/deals.ts";
import { addLots, countOf, type Lot, takeLots } from "../business/stock.ts";
import type { View } from "../business/view.ts";
import { type ByProduct, productOf } from "../facts/products.ts";

/** The least that is worth a line on an order. */
const FEWEST = 2;

/** How many more of a product must be had to meet each day's demand from `from` on, once what is in hand has gone or expired. */
export function shortfall(view: View, id: string, demandByDay: ReadonlyMap<number, number>, from: number): number {
  const lots: Lot[] = [];
  addLots(lots, [
    ...(view.store[id] ?? []),
    ...Object.values(view.slots).flatMap((slot) => (slot.product === id ? slot.lots : [])),
    ...view.shipments.map(({ counts, due }) => ({ count: counts[id] ?? 0, lastDay: due + productOf(id).shelfLife })),
  ]);
  let lacking = 0;
  for (const [day, demand] of demandByDay) {
    while (lots[0] && lots[0].lastDay < day) lots.shift();
    const unmet = demand - countOf(takeLots(lots, demand));
    if (day >= from) lacking += unmet;
  }
  return lacking;
}

/** Cuts every line alike, until the order fits the storeroom and the money. */
export function fitted(wanted: ByProduct, costs: ByProduct<Cents>, room: number, money: Cents): ByProduct {
  const cost = Object.entries(wanted).reduce((sum, [id, count]) => sum + count * (costs[id] ?? 0), 0);
  const share = Math.min(1, room / itemsIn(wanted), money / cost);
  const lines = Object.entries(wanted).map(([id, count]) => [id, Math.floor(count * share)] as const);
  return Object.fromEntries(lines.filter(([, count]) => count >= FEWEST));
}
