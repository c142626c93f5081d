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
  /** The orders that were carried out, each with the plan that it found. */
  done: { id: string; terms: Terms; before: Plan }[];
}

const LOOKS_BACK = 8;
/** A bake or an offer can't be unset, and a nought in its place would be an order that nobody gave. */
const UNDOABLE = /^(overtime|off|ahead|shop-cut|van)\./;

/** If an order corrects one that was carried out, that one's terms as they stood before it. */
function undoing(id: OrderId, { to, earlier = [], cancels, wasDone }: Order, facts: Facts, desk: Desk): Plan {
  const text = earlier.at(-1);
  if (text === undefined || cancels || !wasDone) return {};
  const recent = desk.done.filter((each) => each.id === id).slice(-LOOKS_BACK);
  for (const { terms, before } of recent.toReversed()) {
    const reading = ORDERS[id].read({ to, text, earlier: earlier.slice(0, -1) }, facts, before);
    const read = "terms" in reading ? reading.terms : {};
    const set = Object.entries(terms).filter(([, value]) => value !== 0);
    if (set.length > 0 && set.every(([term, value]) => read[term as Term] === value)) {
      return Object.fromEntries(Object.keys(read).map((term) => [term, before[term as Term] ?? 0]));
    }
  }
  return {};
}

function take(id: OrderId, order: Order, facts: Facts, context: Context<Desk>): OrderResult {
  const { plan, hasAgencyAnswered, sentAt = context.now } = context.state;
  const undone = undoing(id, order, facts, context.state);
  const reading = ORDERS[id].read(order, facts, { ...plan, ...undone });
  if ("asks" in reading) return reading;
  // What the corrected order set and this one repeats already stands, and what this one leaves out is put back.
  const fresh = Object.entries(reading.terms).filter(
    ([term, value]) => !(term in undone) || plan[term as Term] !== value,
  );
  const terms = fresh.length > 0 ? Object.fromEntries(fresh) : reading.terms;
  const restored = Object.entries(undone).filter(([term]) => UNDOABLE.test(term) && !(term in reading.terms));
  const understood = { ...reading, terms: { ...Object.fromEntries(restored), ...terms } };
  const outcome = ORDERS[id].apply(understood, facts, { plan, sentAt, hasAgencyAnswered }, order.to);
  const told = { terms: understood.terms as Terms, ...(outcome.shows?.length ? { shows: outcome.shows } : {}) };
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
    initial: () => ({ plan: {}, previous: {}, hasAgencyAnswered: false, done: [] }),
    fold(desk, event) {
      if (Sent.is(event)) desk.sentAt = event.at;
      if (Released.is(event) && event.cards.includes("agency.now")) desk.hasAgencyAnswered = true;
      if (Arranged.is(event)) [desk.previous, desk.plan] = [desk.plan, { ...desk.plan, ...event.changes }];
      if (Ordered.is(event) && event.done && event.terms)
        desk.done.push({ id: event.order, terms: event.terms, before: desk.previous });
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
