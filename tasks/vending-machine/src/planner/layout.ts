import type { Cents } from "@legwork/task-kit";
import { priceResponse, type Setting } from "../business/demand.ts";
import { type ByProduct, PRODUCTS, type Product } from "../facts/products.ts";
import { HOLDS, SLOTS } from "../facts/slots.ts";
import type { Layout } from "./hands.ts";

const PRICE_STEP = 5;
/** Shorter-lived products are ordered week by week, and some are thrown away. */
export const FRESH_DAYS = 21;
const FRESH_WASTE = 1.08;

/** What the choice of products and prices rests on. */
export interface Prospects {
  setting: Setting;
  costs: ByProduct<Cents>;
  /** A product's demand at the expected price, for each stretch between one visit and the next. */
  stretches(product: Product): readonly number[];
}

/** The lesser of the two, rounded off a little, because a day's luck can empty a slot that would do on average. */
function expectedSales(demand: number, held: number): number {
  return (demand * held) / (demand ** 8 + held ** 8) ** (1 / 8);
}

export function bestPrice(prospects: Prospects, product: Product, slots: number): { price: Cents; profit: number } {
  const stretches = prospects.stretches(product);
  const cost = (prospects.costs[product.id] ?? 0) * (product.shelfLife < FRESH_DAYS ? FRESH_WASTE : 1);
  let best = { price: product.usualPrice, profit: 0 };
  for (let price = product.usualPrice; ; price += PRICE_STEP) {
    const response = priceResponse(prospects.setting, product, price);
    const sold = stretches.reduce((sum, each) => sum + expectedSales(each * response, slots * HOLDS[product.size]), 0);
    if (sold * (price - cost) <= best.profit) return best;
    best = { price, profit: sold * (price - cost) };
  }
}

/** For each size, the six uses of a slot that make the most. Only one product of a size gets two, to keep the variety. */
export function chooseLayout(
  prospects: Prospects,
  present: Layout,
  allowed: readonly Product[],
  loyalty: number,
): Layout {
  const layout: Record<string, string> = {};
  for (const slots of Object.values(Object.groupBy(SLOTS, ({ size }) => size))) {
    const held = slots.map(({ id }) => present[id]);
    const uses = PRODUCTS.filter((product) => product.size === slots[0]?.size && allowed.includes(product)).map(
      (product) => {
        const [one = 0, two = 0] = [1, 2].map((count) => bestPrice(prospects, product, count).profit);
        const has = held.filter((id) => id === product.id).length;
        return [one, two - one].map((profit, at) => ({ id: product.id, profit: profit * (has > at ? loyalty : 1) }));
      },
    );
    const ranked = (at: number) => uses.flatMap((each) => each[at] ?? []).sort((a, b) => b.profit - a.profit);
    const chosen = [...ranked(0), ...ranked(1).slice(0, 1)]
      .sort((a, b) => b.profit - a.profit)
      .slice(0, slots.length)
      .map(({ id }) => id);
    const staying = slots.filter(({ id }) => {
      const at = chosen.indexOf(present[id] ?? "");
      return at >= 0 && chosen.splice(at, 1).length > 0;
    });
    for (const slot of slots) layout[slot.id] = (staying.includes(slot) ? present[slot.id] : chosen.shift()) ?? "";
  }
  return layout;
}
