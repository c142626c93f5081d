import type { Cents, Random } from "@legwork/task-kit";
import type { Building } from "./building.ts";
import { type ByProduct, PRODUCTS, productOf, RANGES } from "./products.ts";
import { SLOTS } from "./slots.ts";
import type { Supplier } from "./suppliers.ts";

/** How she leaves things. The storeroom and the coin box are empty, and every price is the usual shop price. */
export interface Handover {
  slots: Readonly<Record<string, { product: string; count: number }>>;
  /** From her usual supplier, at its list prices. */
  lastOrder: ByProduct;
  /** What she made on that order, as a whole percentage of its selling price. */
  marginPercent: number;
}

export const OPENING_BALANCE: Cents = 50_000;
export const SITE_FEE: Cents = 200;
/** That many unpaid days in a row end the job. */
export const UNPAID_DAYS = 10;

export function drawHandover(random: Random, { oldTenant, newTenant }: Building, usual: Supplier): Handover {
  const spare = random.pick(Object.keys(RANGES).filter((id) => id !== oldTenant.favours && id !== newTenant.favours));
  const hers = [oldTenant.favours, "staple", spare].flatMap((id) =>
    random.shuffle(PRODUCTS.filter(({ group }) => group === id)),
  );
  const waiting = Object.groupBy(hers, ({ size }) => size);
  const slots = Object.fromEntries(
    SLOTS.map(({ id, size }) => [id, { product: waiting[size]?.shift()?.id ?? "", count: random.int(2, 7) }]),
  );
  const lastOrder = Object.fromEntries(
    Object.values(slots).map(({ product }) => [product, productOf(product).group === oldTenant.favours ? 18 : 12]),
  );
  const total = (priceOf: (id: string) => Cents): Cents =>
    Object.entries(lastOrder).reduce((sum, [id, count]) => sum + count * priceOf(id), 0);
  const costShare = total((id) => usual.list[id] ?? 0) / total((id) => productOf(id).usualPrice);
  return { slots, lastOrder, marginPercent: Math.round(100 * (1 - costShare)) };
}
