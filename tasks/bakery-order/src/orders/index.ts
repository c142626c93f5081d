import {
  type App,
  type Context,
  type Order,
  Ordered,
  type OrderResult,
  Released,
  Sent,
  type Terms,
  type WorldTime,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { Arranged, type Plan } from "../money/plan.ts";
import { type Given, readAfter } from "./follow-up.ts";
import { ORDERS, type OrderId } from "./orders.ts";

interface Desk {
  plan: Plan;
  /** The plan before the latest change. */
  previous: Plan;
  sentAt?: WorldTime;
  hasAgencyAnswered: boolean;
  given: Given[];
}

/** The line for one of these gives all that stands of it, and not only what has changed. */
const SUMMED_UP = ["bake", "ahead", "racks", "service", "van", "offer"];

function sumOf(changes: Plan): Pick<OrderResult, "sumsUp"> {
  const names = SUMMED_UP.filter((name) => Object.keys(changes).some((term) => term.split(".")[0] === name));
  return names.length > 0 ? { sumsUp: names.join() } : {};
}

function take(id: OrderId, order: Order, facts: Facts, context: Context<Desk>): OrderResult {
  const { plan, given, hasAgencyAnswered, sentAt = context.now } = context.state;
  const reading = readAfter(given, id, order, facts, plan);
  if ("asks" in reading) return reading;
  const outcome = ORDERS[id].apply(reading, facts, { plan, sentAt, hasAgencyAnswered }, order.to);
  const told = { terms: reading.terms as Terms, ...(outcome.shows?.length ? { shows: outcome.shows } : {}) };
  if ("refused" in outcome) return { refused: outcome.refused, ...told };
  context.emit(Arranged, { changes: outcome.changes });
  return { done: outcome.done, ...told, ...sumOf(outcome.changes) };
}

/** Takes every order that a colleague or the buyer is given, and keeps what stands arranged. It has no commands. */
export function bakeryApp(facts: Facts): App {
  const app: App<Desk> = {
    name: "bakery",
    commands: {},
    source: facts.works,
    initial: () => ({ plan: {}, previous: {}, hasAgencyAnswered: false, given: [] }),
    fold(desk, event) {
      if (Sent.is(event)) desk.sentAt = event.at;
      if (Released.is(event) && event.cards.includes("agency.now")) desk.hasAgencyAnswered = true;
      if (Arranged.is(event)) [desk.previous, desk.plan] = [desk.plan, { ...desk.plan, ...event.changes }];
      if (Ordered.is(event) && event.terms) {
        const { order: id, terms, done } = event;
        desk.given.push({ id, terms: terms as Plan, done, before: done ? desk.previous : desk.plan });
      }
    },
    orders: Object.fromEntries(
      (Object.keys(ORDERS) as OrderId[]).map((id) => [
        id,
        { run: (context: Context<Desk>, order: Order) => take(id, order, facts, context) },
      ]),
    ),
  };
  return app;
}
