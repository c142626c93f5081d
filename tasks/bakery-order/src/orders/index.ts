import { isDeepStrictEqual } from "node:util";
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
import { Arranged, type Plan, type Term } from "../money/plan.ts";
import { ORDERS, type OrderId } from "./orders.ts";

interface Desk {
  plan: Plan;
  /** The plan before the latest change. */
  previous: Plan;
  sentAt?: WorldTime;
  hasAgencyAnswered: boolean;
  /** The last order of each kind that was carried out, and the plan that it found. */
  last: Map<string, { terms: Terms; before: Plan }>;
}

/** A bake or an offer can't be unset, and a nought in its place would be an order that nobody gave. */
const UNDOABLE = /^(overtime|off|ahead|shop-cut|van)\./;

/** If an order corrects one that was carried out, that one's terms as they stood before it. */
function undoing(id: OrderId, { to, earlier = [], cancels }: Order, facts: Facts, desk: Desk): Plan {
  const [last, text] = [desk.last.get(id), earlier.at(-1)];
  if (!last || text === undefined || cancels) return {};
  const reading = ORDERS[id].read({ to, text, earlier: earlier.slice(0, -1) }, facts, last.before);
  if (!("terms" in reading) || !isDeepStrictEqual(reading.terms, last.terms)) return {};
  return Object.fromEntries(Object.keys(last.terms).map((term) => [term, last.before[term as Term] ?? 0]));
}

function take(id: OrderId, order: Order, facts: Facts, context: Context<Desk>): OrderResult {
  const { plan, hasAgencyAnswered, sentAt = context.now } = context.state;
  const undone = undoing(id, order, facts, context.state);
  const reading = ORDERS[id].read(order, facts, { ...plan, ...undone });
  if ("asks" in reading) return reading;
  const restored = Object.fromEntries(Object.entries(undone).filter(([term]) => UNDOABLE.test(term)));
  const understood = { ...reading, terms: { ...restored, ...reading.terms } };
  const outcome = ORDERS[id].apply(understood, facts, { plan, sentAt, hasAgencyAnswered }, order.to);
  const told = { terms: reading.terms as Terms, ...(outcome.shows?.length ? { shows: outcome.shows } : {}) };
  if ("refused" in outcome) return { refused: outcome.refused, ...told };
  context.emit(Arranged, { changes: outcome.changes });
  return { done: outcome.done, ...told };
}

/** Takes every order that a colleague or the buyer is given, and keeps what stands arranged. It has no commands. */
export function bakeryApp(facts: Facts): App {
  const app: App<Desk> = {
    name: "bakery",
    commands: {},
    source: facts.works,
    initial: () => ({ plan: {}, previous: {}, hasAgencyAnswered: false, last: new Map() }),
    fold(desk, event) {
      if (Sent.is(event)) desk.sentAt = event.at;
      if (Released.is(event) && event.cards.includes("agency.now")) desk.hasAgencyAnswered = true;
      if (Arranged.is(event)) [desk.previous, desk.plan] = [desk.plan, { ...desk.plan, ...event.changes }];
      if (Ordered.is(event) && event.done && event.terms)
        desk.last.set(event.order, { terms: event.terms, before: desk.previous });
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
