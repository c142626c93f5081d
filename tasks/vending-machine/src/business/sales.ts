import { type Product, productOf } from "../facts/products.ts";
import type { Facts } from "../facts.ts";
import { customOn, priceResponse, type Setting, tasteFor, varietyFactor, weatherFactor } from "./demand.ts";
import type { DaySales } from "./events.ts";
import { type Business, inMachine } from "./state.ts";

/** The share of buyers who pay in cash, and who go without while the coin box is full. */
export const CASH_SHARE = 0.3;

export function settingOf({ building }: Facts): Setting {
  return { ...building, favours: building.newTenant.favours };
}

/** A day's sales. Slots with the same product share its demand. */
export function salesOn(facts: Facts, state: Business, day: number): DaySales {
  const { market, luck, building } = facts;
  const setting = settingOf(facts);
  const wasCoinBoxFull = state.coins >= building.coinBox;
  const onSale = [...(state.isSwitchedOff ? [] : inMachine(state))].map(([id, held]) => {
    return { product: productOf(id), held, price: state.prices[id] ?? 0 };
  });
  // Something that nobody would buy at its price adds nothing to the choice.
  const choice = onSale.filter(({ product, price }) => priceResponse(setting, product, price) > 0).length;
  const custom = customOn(setting, day) * varietyFactor(choice) * (wasCoinBoxFull ? 1 - CASH_SHARE : 1);
  const liking = (product: Product): number =>
    (market.survey[product.id] ?? 0) * tasteFor(product, setting.favours) * (luck.local[product.id] ?? 0);
  const sales = onSale.map(({ product, held, price }) => {
    const [noise = 0, rounding = 0] = luck.draws[product.id]?.[day] ?? [];
    const weather = weatherFactor(product, luck.temperatures[day] ?? 0);
    const wanted = Math.floor(
      liking(product) * priceResponse(setting, product, price) * custom * weather * noise + rounding,
    );
    return { product: product.id, count: Math.min(wanted, held), price, soldOut: wanted >= held };
  });
  const takings = sales.reduce((sum, { count, price }) => sum + count * price, 0);
  const coins = wasCoinBoxFull ? 0 : 5 * Math.floor((takings * CASH_SHARE) / 5);
  return { day, sales, coins, card: takings - coins, wasCoinBoxFull };
}
