import { eventType, type LogEvent } from "@legwork/task-kit";
import { ORDER_WEEKS } from "../calendar.ts";
import { sum } from "./works.ts";

/** One thing that can be arranged. A number in it is a week, and a word is a baker's id. */
export type Term =
  /** Pies offered to the hotel. They bind nobody until all four weeks have a number. */
  | `offer.${number}`
  /** Pies that the buyer has confirmed. All four are set, or none. */
  | `promise.${number}`
  /** Pies to bake for the hotel. Where it isn't set, the promise is baked as far as the rota's ordinary hours go. */
  | `bake.${number}`
  /** Pies to bake on top of that, for the freezer. */
  | `ahead.${number}`
  /** Pies to take off the shops' bake. */
  | `shop-cut.${number}`
  | "racks"
  /** The week of the oven service. */
  | "service"
  | `overtime.${string}.${number}`
  /** 1 if the rota has the baker off that week. */
  | `off.${string}.${number}`
  /** 1 if booked. */
  | "cover"
  | "induction"
  | `van.${number}`;

/** All that stands arranged. A term that is missing was never touched, and 0 cancels one. */
export type Plan = { readonly [term in Term]?: number };

/** An order was carried out, and made these changes. */
export const Arranged = eventType<{ changes: Plan }>("arranged");

export function planOf(events: readonly LogEvent[]): Plan {
  return Object.assign({}, ...events.filter(Arranged.is).map((event) => event.changes));
}

export function hasAnswered(plan: Plan): boolean {
  return plan["promise.1"] !== undefined;
}

export function promisedInAll(plan: Plan): number {
  return sum(ORDER_WEEKS.map((week) => plan[`promise.${week}`] ?? 0));
}

/** The same term for each of the hotel's weeks. */
export function everyWeek(name: "offer" | "promise" | "bake" | "van", amountIn: (week: number) => number): Plan {
  return Object.fromEntries(ORDER_WEEKS.map((week) => [`${name}.${week}`, amountIn(week)]));
}
