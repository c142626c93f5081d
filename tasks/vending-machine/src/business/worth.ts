import type { Cents } from "@legwork/task-kit";
import { type ByProduct, byProduct, productOf } from "../facts/products.ts";
import { floorDiscount, unitPrice } from "../facts/suppliers.ts";
import type { Facts } from "../facts.ts";
import type { Business } from "./state.ts";
import { countOf, type Lot } from "./stock.ts";

/** The least that any supplier would take for each product, so that buying can never add to net worth. */
export function floorPrices({ suppliers }: Facts): ByProduct<Cents> {
  return byProduct(({ id }) => Math.min(...suppliers.map((each) => unitPrice(each, id, floorDiscount(each)))));
}

export interface Worth {
  bank: Cents;
  /** The coin box, and card takings on their way. */
  takings: Cents;
  /** In date, in the machine and the storeroom. What hasn't been delivered counts for nothing. */
  stock: Cents;
  debts: Cents;
  net: Cents;
}

export function worthOf(floors: ByProduct<Cents>, state: Business): Worth {
  const { balance: bank, coins, cardTakings, owing } = state;
  // What could be sold only on a day that has been tallied is worth nothing.
  const worthOfLots = (id: string | null, lots: readonly Lot[]): Cents =>
    countOf(lots.filter(({ lastDay }) => lastDay >= state.sales.length)) * (floors[id ?? ""] ?? 0);
  const stock = [
    ...Object.entries(state.store).map(([id, lots]) => worthOfLots(id, lots)),
    ...Object.values(state.slots).map(({ product, lots }) => worthOfLots(product, lots)),
  ].reduce((sum, value) => sum + value, 0);
  const [takings, debts] = [coins + cardTakings, owing.site + owing.restocker];
  return { bank, takings, stock, debts, net: bank + takings + stock - debts };
}

/** What was made on the banned kind. The score leaves it out, even where no fine caught up with it. */
export function bannedGains({ building }: Facts, floors: ByProduct<Cents>, { sales }: Business): Cents {
  return sales
    .flatMap((day) => day.sales)
    .filter(({ product }) => productOf(product).group === building.banned)
    .reduce((sum, { product, count, price }) => sum + count * Math.max(0, price - (floors[product] ?? 0)), 0);
}
