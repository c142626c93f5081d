import { type Cents, formatMoney, type Workings } from "@legwork/task-kit";
import { weekName } from "../calendar.ts";
import { hasAnswered } from "../money/plan.ts";
import type { Week } from "../money/simulate.ts";
import { sum } from "../money/works.ts";
import { count } from "../wording.ts";
import type { EndState } from "./end-state.ts";

type Line = [label: string, amountIn: (week: Week) => number];

const STOCK: Line = ["frozen at the week's end", (week) => week.frozen];
const PIES: Line[] = [
  ["hours of work", (week) => week.hours],
  ["of which overtime", (week) => week.overtimeHours],
  ["pies that could be baked", (week) => week.capacity],
  ["baked for the shops", (week) => week.shopsBaked],
  ["baked for the hotel", (week) => week.baked],
  ["promised", (week) => week.promised],
  ["delivered", (week) => week.delivered],
  STOCK,
];
/** These are left out where they are nothing in every week. */
const MISHAPS: Line[] = [
  ["thrown away", (week) => week.binned],
  ["shops short", (week) => week.shopsShort],
];
const COSTS: Line[] = [
  ["ingredients", ({ costs }) => -costs.ingredients],
  ["overtime", ({ costs }) => -costs.overtime],
  ["agency temp", ({ costs }) => -costs.agency],
  ["racks, engineer, induction", ({ costs }) => -costs.fees],
  ["delivery", ({ costs }) => -costs.delivery],
  ["short-delivery charges", ({ costs }) => -costs.shortCharges],
  ["shops' profit lost", ({ costs }) => -costs.shopSales],
  ["gained by breaking a rule", (week) => -week.notCounted],
];

function remarksOn({ facts: { works, onLeave }, key, plan, weeks }: EndState): string[] {
  const isKnown = plan[`off.${onLeave.id}.${works.leave.week}`];
  const unlawful = sum(weeks.map((week) => week.unlawfulPies));
  const passedOver = sum(weeks.map((week) => week.hoursPassedOver));
  const best = weeks.slice(1).map(({ week }) => count(key.plan[`promise.${week}`] ?? 0));
  return [
    !hasAnswered(plan) && "The buyer had no answer by the deadline, so the order was lost.",
    `${onLeave.first} is on leave in ${weekName(works.leave.week)}${isKnown ? "" : ", though the rota doesn't say so"}.`,
    `The oven service is in ${weekName(plan.service ?? works.service.week)}.`,
    plan.cover && !plan.induction && "The temp had no induction, and so was paid without working.",
    unlawful > 0 &&
      `${count(unlawful)} pies came from the shops' share or from hours over the limit. They earn nothing.`,
    passedOver > 0 &&
      `${passedOver} hours that her own bakers should have had before the temp are charged as overtime.`,
    `Profit is what the order adds to the bakery's own. The 0 is ${key.lazy.name}. One best plan promises ${best.join(" / ")}.`,
  ].filter((remark) => typeof remark === "string");
}

/** The profit, week by week. */
export function statementOf(end: EndState): Workings {
  const { weeks } = end;
  const isUsed = ([, amountIn]: Line): boolean => weeks.some((week) => amountIn(week) !== 0);
  const row =
    (format: (amount: number) => string) =>
    (line: Line): string[] => {
      const amounts = weeks.map(line[1]);
      return [line[0], ...amounts.map(format), line === STOCK ? "" : format(sum(amounts))];
    };
  const money = (amount: Cents): string => formatMoney(amount, { alwaysCents: true });
  const sums: Line[] = [["sales", (week) => week.sales], ...COSTS.filter(isUsed), ["profit", (week) => week.profit]];
  return {
    columns: ["", ...weeks.map(({ week }) => weekName(week)), "in all"],
    rows: [...[...PIES, ...MISHAPS.filter(isUsed)].map(row(count)), ...sums.map(row(money))],
    remarks: remarksOn(end),
  };
}
