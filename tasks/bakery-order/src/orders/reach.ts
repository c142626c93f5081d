import { WEEKS, weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import type { Plan } from "../money/plan.ts";
import { capacity, freezerSpace, sum, type Works } from "../money/works.ts";
import { count } from "../wording.ts";
import { sentences } from "./lines.ts";

// All of this goes by the rota as it stands. Nobody at the bakery knows of the leave, so nothing here may look at it.

function ordinaryHours(works: Works, plan: Plan, week: number): number {
  return sum(works.bakers.map(({ id, hours }) => (plan[`off.${id}.${week}`] ? 0 : hours)));
}

export function rotaHours(works: Works, plan: Plan, week: number): number {
  const overtime = sum(works.bakers.map(({ id }) => plan[`overtime.${id}.${week}`] ?? 0));
  const temp = plan.cover && plan.induction && works.agency?.week === week ? works.agency.hours : 0;
  return ordinaryHours(works, plan, week) + overtime + temp;
}

export function hasService(works: Works, plan: Plan, week: number): boolean {
  return (plan.service ?? works.service.week) === week;
}

export function shopsBake(works: Works, plan: Plan, week: number): number {
  return (works.shops[week] ?? 0) - (plan[`shop-cut.${week}`] ?? 0);
}

/** The pies that can be baked beyond the shops'. Below 0, the shops go short. */
export function reachIn(works: Works, plan: Plan, week: number, hours: number = rotaHours(works, plan, week)): number {
  return capacity(works, hours, hasService(works, plan, week)) - shopsBake(works, plan, week);
}

export function setIn(plan: Plan, week: number): number {
  return (plan[`bake.${week}`] ?? 0) + (plan[`ahead.${week}`] ?? 0);
}

export function beyondReach(works: Works, plan: Plan, week: number): number {
  return Math.max(0, setIn(plan, week) - reachIn(works, plan, week));
}

/** The most that the freezer would have to hold, and when, even if the hotel took all that it asked for. */
export function peakStock(works: Works, plan: Plan): { week: number; pies: number; over: number } {
  let [stock, peak] = [0, { week: 0, pies: 0 }];
  for (const week of WEEKS) {
    const ahead = plan[`ahead.${week}`] ?? 0;
    const spare = Math.max(0, reachIn(works, plan, week, ordinaryHours(works, plan, week)) - ahead);
    const fresh = plan[`bake.${week}`] ?? Math.min(spare, plan[`promise.${week}`] ?? 0);
    stock = Math.max(0, stock + fresh + ahead - (week === 0 ? 0 : works.wanted));
    if (stock > peak.pies) peak = { week, pies: stock };
  }
  return { ...peak, over: Math.max(0, peak.pies - freezerSpace(works, plan.racks ?? 0)) };
}

/** A warning, if a change has put bakes that were set out of reach, or left their stock with no room. */
export function knockOn({ works }: Facts, before: Plan, after: Plan): string {
  const short = WEEKS.filter((week) => beyondReach(works, after, week) > beyondReach(works, before, week));
  const { over } = peakStock(works, after);
  return sentences(
    ...short.map((week) => {
      const whose = reachIn(works, after, week) < 0 ? "the baking, the shops' own included," : "the bakes that are set";
      return `Mind, that leaves ${whose} ${count(beyondReach(works, after, week))} pies out of reach in ${weekName(week)}.`;
    }),
    over > peakStock(works, before).over &&
      `Mind, that leaves no freezer room for ${count(over)} of the pies set to be baked.`,
  );
}
