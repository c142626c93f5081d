import type { Order } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Plan, Term } from "../money/plan.ts";
import type { Reading } from "./desk.ts";
import { readMove } from "./move.ts";
import { ORDERS, type OrderId } from "./orders.ts";

/** An order that was understood, and the plan that it found. */
export interface Given {
  id: string;
  terms: Plan;
  done: boolean;
  before: Plan;
}

const YES = /^(?:\W{0,3}(?:yes|yep|yeah|ok|okay|please|do|it|go|ahead|thanks)\b){1,8}\W{0,3}$/i;
const LOOKS_BACK = 8;
/** A bake or an offer can't be unset, and a nought in its place would be an order that nobody gave, unless it was moved. */
const UNDOABLE = /^(overtime|off|ahead|shop-cut|van)\./;
const MOVES = /\b(?:move|shift|switch|transfer)\b/i;

function pairsOf(terms: Plan): [Term, number][] {
  return Object.entries(terms) as [Term, number][];
}

/** A bare yes gives the order that was asked about, in its own words. */
function confirmed(order: Order): Order {
  const { text, earlier = [] } = order;
  const last = earlier.at(-1);
  return last !== undefined && YES.test(text) ? { ...order, text: last, earlier: earlier.slice(0, -1) } : order;
}

/** The order that `earlier` gave, with all that its words said, if it has had its answer already. */
function followed(given: readonly Given[], id: OrderId, { to, earlier = [] }: Order, facts: Facts): Given | undefined {
  const text = earlier.at(-1);
  if (text === undefined) return undefined;
  for (const each of given
    .filter((order) => order.id === id)
    .slice(-LOOKS_BACK)
    .toReversed()) {
    const reading = ORDERS[id].read({ to, text, earlier: earlier.slice(0, -1) }, facts, each.before);
    const set = pairsOf(each.terms).filter(([, value]) => value !== 0);
    if ("terms" in reading && set.length > 0 && set.every(([term, value]) => reading.terms[term] === value)) {
      return { ...each, terms: reading.terms };
    }
  }
  return undefined;
}

/** "Cancel that" or "200 fewer", straight after a refusal, goes by the refused figures wherever none is set. */
function withRefused(given: readonly Given[], id: OrderId, plan: Plan): Plan {
  const last = given.at(-1);
  if (!last || last.done || last.id !== id) return plan;
  return { ...Object.fromEntries(pairsOf(last.terms).filter(([term]) => term.includes("."))), ...plan };
}

/**
 * Reads an order that may follow up another. What that one set and this one drops is put back. What this one only
 * repeats is left out, unless it was refused and is now being put right.
 */
export function readAfter(given: readonly Given[], id: OrderId, heard: Order, facts: Facts, plan: Plan): Reading {
  const order = confirmed(heard);
  const supposed = withRefused(given, id, plan);
  const moved = readMove(id, order, facts, supposed);
  if (moved) return moved;
  const first = order.cancels ? undefined : followed(given, id, order, facts);
  if (!first) return ORDERS[id].read(order, facts, supposed);
  const undone = pairsOf(first.terms).map(([term]): [Term, number | undefined] => [term, first.before[term]]);
  const reading = ORDERS[id].read(order, facts, { ...plan, ...Object.fromEntries(undone) });
  if ("asks" in reading) return reading;

  const said = pairsOf(reading.terms);
  const fresh = said.filter(([term, value]) => first.terms[term] !== value);
  const isPutRight = !first.done && fresh.some(([term]) => term in first.terms);
  const canUndo = (term: Term): boolean =>
    said.some(([, value]) => value !== 0) &&
    (UNDOABLE.test(term) || (term.includes(".") && (first.before[term] !== undefined || MOVES.test(order.text))));
  const restored = undone.flatMap(([term, value = 0]) =>
    canUndo(term) && !(term in reading.terms) ? [[term, value]] : [],
  );
  return { ...reading, terms: Object.fromEntries([...restored, ...(isPutRight || fresh.length === 0 ? said : fresh)]) };
}
