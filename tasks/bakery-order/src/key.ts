import type { Cents, Decision } from "@legwork/task-kit";
import { ORDER_WEEKS, weekName } from "./calendar.ts";
import { shortWeekOf } from "./facts/clear-cut.ts";
import type { Facts } from "./facts.ts";
import { type Plan, promisedInAll } from "./money/plan.ts";
import { bestLazyAnswer, bestPlan } from "./money/solve.ts";
import { count } from "./wording.ts";

export interface Key {
  /** One of the best plans. Others may make as much. */
  plan: Plan;
  top: Cents;
  lazy: { name: string; profit: Cents };
  /** The weeks for the service that a best plan can have. */
  serviceWeeks: number[];
  shortWeek: number;
}

export function solve({ works }: Facts): Key {
  const { plan, profit: top } = bestPlan(works);
  const { name, profit } = bestLazyAnswer(works);
  return {
    plan,
    top,
    lazy: { name, profit },
    serviceWeeks: works.service.otherWeeks.filter((week) => bestPlan(works, [week]).profit === top),
    shortWeek: shortWeekOf(works) as number,
  };
}

export function decisions({ works, crew, onLeave, planned }: Facts, key: Key): Record<string, Decision> {
  const isMet = promisedInAll(key.plan) === ORDER_WEEKS.length * works.wanted;
  return {
    shortWeek: {
      answer: weekName(key.shortWeek),
      varies: true,
      options: ORDER_WEEKS.map((week) => ({
        name: weekName(week),
        ranks: { "spare capacity in October's plan": planned[week]?.spare ?? 0 },
      })),
    },
    leave: {
      answer: onLeave.name,
      varies: true,
      options: crew.map(({ name, hours }) => ({ name, ranks: { hours } })),
    },
    agency: { answer: works.agency ? `a temp in ${weekName(works.agency.week)}` : "nobody free", varies: true },
    weekly: { answer: ORDER_WEEKS.map((week) => count(key.plan[`promise.${week}`] ?? 0)).join(" / "), varies: true },
    wholeOrder: { answer: isMet ? "can be met" : "can't be met", varies: true },
    service: { answer: `move to ${key.serviceWeeks.map(weekName).join(" or ")}`, varies: true },
  };
}
