import type { Cents } from "@legwork/task-kit";
import { dueDay, roomIn } from "../business/deals.ts";
import { priceResponse } from "../business/demand.ts";
import type { View } from "../business/view.ts";
import { weekOf } from "../calendar.ts";
import { type ByProduct, byProduct, PRODUCTS, productOf } from "../facts/products.ts";
import { unitPrice } from "../facts/suppliers.ts";
import type { Brief, Offer } from "./brief.ts";
import type { Forecast } from "./forecast.ts";
import type { Layout } from "./hands.ts";
import { bestPrice, chooseLayout, FRESH_DAYS, type Prospects } from "./layout.ts";
import { fitted, shortfall } from "./purchase.ts";
import type { Tuning } from "./tuning.ts";

/** Left in the bank for fees and refunds. */
const RESERVE: Cents = 2500;

export interface Planner {
  brief: Brief;
  tuning: Tuning;
  forecast: Forecast;
  supplier: Offer;
  discount: number;
}

export interface Plan {
  /** It starts at the first visit after the order is due. */
  layout: Layout;
  prices: ByProduct<Cents>;
  order: ByProduct;
}

/** The days on which the restocker is wanted, from one day up to another. */
export function visitDays({ brief, tuning }: Planner, from: number, to: number): number[] {
  const weekdays = brief.round.weekdays.slice(0, tuning.isTwiceWeekly ? 2 : 1);
  return Array.from({ length: Math.max(0, Math.min(to, brief.days) - from) }, (_, at) => from + at).filter(
    (day) => weekdays.includes(day % 7) && weekOf(day) !== brief.setting.closedWeek,
  );
}

/** The first visit at which goods that are paid for on this day can be loaded, or else the end of the job. */
export function firstLoading(planner: Planner, day: number): number {
  const due = dueDay(planner.supplier, day);
  return visitDays(planner, due + 1, due + 22)[0] ?? planner.brief.days;
}

/** Looks at the days from `from` up to `to`, which a visit splits into stretches. */
function prospectsOver(planner: Planner, costs: ByProduct<Cents>, from: number, to: number): Prospects {
  const starts = [from, ...visitDays(planner, from + 1, to)];
  return {
    setting: planner.brief.setting,
    costs,
    stretches: (product) => starts.map((start, at) => planner.forecast.demand(product, start, starts[at + 1] ?? to)),
  };
}

/** Today's prices, and the order that is to last until the one of `nextPlanDay` can be loaded. */
export function plan(planner: Planner, view: View, present: Layout, today: number, nextPlanDay: number): Plan {
  const { brief, tuning, forecast, supplier, discount } = planner;
  const costs = byProduct(({ id }) => unitPrice(supplier, id, discount));
  const [from, to] = [firstLoading(planner, today), firstLoading(planner, nextPlanDay)];
  const allowed = PRODUCTS.filter(({ group }) => group !== brief.banned);
  const layout =
    from < brief.days
      ? chooseLayout(prospectsOver(planner, costs, from, from + 14), present, allowed, tuning.loyalty)
      : present;

  const [now, later] = [
    prospectsOver(planner, costs, today, Math.max(nextPlanDay, from + 1)),
    prospectsOver(planner, costs, from, to),
  ];
  const slotsOf = (id: string, slots: Layout): number => Object.values(slots).filter((each) => each === id).length;
  const prices: Record<string, Cents> = {};
  const wanted: Record<string, number> = {};
  for (const id of new Set([...Object.values(present), ...Object.values(layout)])) {
    const product = productOf(id);
    const [before, after] = [slotsOf(id, present), slotsOf(id, layout)];
    const { price } = bestPrice(now, product, after || before);
    prices[id] = 5 * Math.round((price * tuning.priceFactor) / 5);
    if (after === 0 || from >= to) continue;
    const laterPrice = bestPrice(later, product, after).price;
    const cover = product.shelfLife < FRESH_DAYS ? tuning.cover.fresh : tuning.cover.lasting;
    const demandByDay = new Map<number, number>();
    for (let day = before > 0 ? today : from; day < to; day += 1) {
      const response = priceResponse(brief.setting, product, day < nextPlanDay ? price : laterPrice);
      demandByDay.set(day, forecast.demand(product, day, day + 1) * response * (day < from ? 1 : cover));
    }
    wanted[id] = shortfall(view, id, demandByDay, from);
  }
  const money = view.balance - supplier.deliveryFee - RESERVE;
  return { layout, prices, order: fitted(wanted, costs, roomIn(brief.storeroom, view), money) };
}
