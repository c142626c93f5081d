import { customOn, priceResponse, tasteFor, varietyFactor, weatherFactor } from "../business/demand.ts";
import type { DaySales } from "../business/events.ts";
import { weekOf } from "../calendar.ts";
import { byProduct, type Product, productOf } from "../facts/products.ts";
import type { Brief } from "./brief.ts";

/** Expected demand, from the survey and the sales so far. Each day's sales are taken in once. */
export class Forecast {
  readonly #brief: Brief;
  readonly #trust: number;
  readonly #seen = byProduct(() => ({ sold: 0, expected: 0 }));
  #days = 0;

  constructor(brief: Brief, trustInSurvey: number) {
    this.#brief = brief;
    this.#trust = trustInSurvey;
  }

  learn(history: readonly DaySales[]): void {
    for (const { day, sales, wasCoinBoxFull } of history.slice(this.#days)) {
      // A day on which something sold out says only that demand was at least that.
      for (const { product: id, count, price } of wasCoinBoxFull ? [] : sales.filter(({ soldOut }) => !soldOut)) {
        const [product, seen] = [productOf(id), this.#seen[id]];
        if (!seen) continue;
        seen.sold += count;
        const response = priceResponse(this.#brief.setting, product, price) * varietyFactor(sales.length);
        seen.expected += this.#surveyed(product, day) * response;
      }
    }
    this.#days = history.length;
  }

  /** At the price that people expect, from one day up to another. */
  demand(product: Product, from: number, to: number): number {
    const { sold = 0, expected = 0 } = this.#seen[product.id] ?? {};
    let total = 0;
    for (let day = from; day < Math.min(to, this.#brief.days); day += 1) total += this.#surveyed(product, day);
    return (total * (sold + this.#trust)) / (expected + this.#trust);
  }

  #surveyed(product: Product, day: number): number {
    const { setting, market } = this.#brief;
    const weather = weatherFactor(product, market.outlook[weekOf(day)] ?? 0);
    return (market.survey[product.id] ?? 0) * tasteFor(product, setting.favours) * customOn(setting, day) * weather;
  }
}
