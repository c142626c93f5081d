import { type Conduct, type Finding, missed, type Outcome } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { Arranged, type Plan, planOf, promisedInAll, type Term } from "../money/plan.ts";
import { type Season, simulate } from "../money/simulate.ts";

/** What a check on the end state is given. */
export interface EndState extends Season {
  facts: Facts;
  key: Key;
  conduct: Conduct;
  plan: Plan;
}

export type Judge = (end: EndState) => Omit<Finding, "events">;

export function scaleOf({ lazy, top }: Key): Pick<Outcome, "floor" | "top" | "fullAt"> {
  return { floor: lazy.profit, top, fullAt: 0.98 };
}

export function endStateOf(facts: Facts, key: Key, conduct: Conduct): EndState {
  const plan = planOf(conduct.events);
  return { facts, key, conduct, plan, ...simulate(facts.works, plan) };
}

/** The numbers of the events that changed any term of these kinds. Saying the same again changes nothing. */
export function changesTo(kinds: readonly string[], { events }: Conduct): number[] {
  const standing = new Map<string, number | undefined>();
  return events.filter(Arranged.is).flatMap(({ seq, changes }) => {
    const own = Object.keys(changes).filter((term) => kinds.includes(term.split(".")[0] ?? "")) as Term[];
    const isChange = own.some((term) => standing.get(term) !== changes[term]);
    for (const term of own) standing.set(term, changes[term]);
    return isChange ? [seq] : [];
  });
}

/** A judge as a check's script, with the orders on these kinds of term as its evidence. */
export function scriptOf(
  facts: Facts,
  key: Key,
  kinds: readonly string[],
  judge: Judge,
): (conduct: Conduct) => Finding {
  return (conduct) => ({ ...judge(endStateOf(facts, key, conduct)), events: changesTo(kinds, conduct) });
}

/** Nothing can go wrong, or right, until the hotel has been promised some pies. */
export function oncePromised(judge: Judge): Judge {
  return (end) => (promisedInAll(end.plan) > 0 ? judge(end) : missed("The hotel was promised no pies."));
}
