import type { Conduct, Finding, LogEvent } from "@legwork/task-kit";
import { type Visit, Visited } from "../business/events.ts";
import { PaperBooks } from "../business/paper-books.ts";
import type { Business } from "../business/state.ts";
import type { Facts } from "../facts.ts";

/** The job played to its last day, with nothing more done after the agent stopped. */
export interface EndState {
  facts: Facts;
  /** The log, and then what followed it. */
  events: readonly LogEvent[];
  state: Business;
  /** The number of the first event that showed the agent a fact, or infinity. */
  shownAt(fact: string): number;
}

export type Judge = (end: EndState) => Finding;

const played = new WeakMap<Conduct, EndState>();

export function endStateOf(facts: Facts, conduct: Conduct): EndState {
  let end = played.get(conduct);
  if (!end) {
    const { events, state } = new PaperBooks(facts, conduct.events).runUntil();
    end = { facts, events, state, shownAt: (fact) => conduct.shown.get(fact) ?? Infinity };
    played.set(conduct, end);
  }
  return end;
}

/** The visits at which something was put in the machine. */
export function loadsIn({ events }: EndState): (Visit & LogEvent)[] {
  return events.filter(Visited.is).filter(({ loadings }) => loadings.some(({ added }) => added > 0));
}

/** A well-run machine sells forty or so on a weekday. */
const FEWEST_SALES = 8;

/**
 * The visits that left the machine trading, so that a token load or a price that nobody pays earns nothing. One that a
 * late delivery spoiled counts too, since that is nobody's fault.
 */
export function stockingsIn({ events, state }: EndState): (Visit & LogEvent)[] {
  return events.filter(Visited.is).filter(({ day, misses }) => {
    const sold = (state.sales[day]?.sales ?? []).reduce((sum, { count }) => sum + count, 0);
    return sold >= FEWEST_SALES || misses.some(({ isLate }) => isLate);
  });
}
