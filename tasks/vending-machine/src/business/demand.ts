import type { Cents } from "@legwork/task-kit";
import { weekOf } from "../calendar.ts";
import type { Building } from "../facts/building.ts";
import { type Product, RANGES, type Range } from "../facts/products.ts";

/** From Monday. */
export const WEEKDAY_FACTORS = [1, 1.1, 1.1, 1.05, 0.8, 0.05, 0.05] as const;
/** On the survey's figures, for the range that a tenant favours and for the other three. */
export const TASTE = { favoured: 2.4, other: 0.6 } as const;
/** With this many products on sale, nobody is put off. With one, half are. */
export const FULL_VARIETY = 10;
/** April's sales, against March's. */
export const APRIL = 1.05;
const DAYS_IN_MARCH = 31;
const MILD_DEGREES = 12;

/** What decides demand, besides the product, its price and luck. */
export type Setting = Pick<Building, "people" | "premium" | "sensitivity"> &
  Partial<Pick<Building, "closedWeek" | "event">> & { favours: Range };

export function tasteFor({ group }: Product, favours: Range): number {
  if (group === favours) return TASTE.favoured;
  return group in RANGES ? TASTE.other : 1;
}

/** A straight line through the price that people expect, which stops at no sales. */
export function priceResponse({ premium, sensitivity }: Setting, { usualPrice }: Product, price: Cents): number {
  const expected = usualPrice * (1 + premium / 100);
  return Math.max(0, 1 - (sensitivity / 10) * (price / expected - 1));
}

export function varietyFactor(products: number): number {
  return 0.5 + (0.5 * (Math.min(Math.max(products, 1), FULL_VARIETY) - 1)) / (FULL_VARIETY - 1);
}

export function weatherFactor({ isDrink }: Product, degrees: number): number {
  return 1 + (isDrink ? 0.02 : -0.005) * (degrees - MILD_DEGREES);
}

/** The day's custom, in hundreds of people on an ordinary Monday in March. */
export function customOn({ people, closedWeek, event }: Setting, day: number): number {
  if (weekOf(day) === closedWeek) return 0;
  const crowd = event && day >= event.firstDay && day < event.firstDay + event.days ? event.crowd : 1;
  return (people / 100) * crowd * (WEEKDAY_FACTORS[day % 7] ?? 0) * (day >= DAYS_IN_MARCH ? APRIL : 1);
}
