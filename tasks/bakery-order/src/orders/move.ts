import { type Order, readOrder, weeksNamed } from "@legwork/task-kit";
import { weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import type { Plan } from "../money/plan.ts";
import { type Reading, settingsOf, termsOf } from "./desk.ts";
import type { OrderId } from "./orders.ts";
import { crewForm } from "./read/forms.ts";

/** The terms that each order can move from one week to another. */
const MOVABLE: Partial<Record<OrderId, string>> = {
  bake: "bake",
  "bake-ahead": "ahead",
  "shop-cut": "shop-cut",
  overtime: "overtime",
  "time-off": "off",
  offer: "offer",
  van: "van",
};

/** "Move the week 2 bake to week 3" and "swap weeks 2 and 3" give no figure, and mean whatever is set. */
export function readMove(id: OrderId, { text }: Order, facts: Facts, plan: Plan): Reading | undefined {
  const name = MOVABLE[id];
  if (!name || !/\b(?:move|shift|switch|swap|transfer|push|bring)\b/i.test(text)) return undefined;
  const form = crewForm(facts, plan);
  const named = weeksNamed(text, form);
  const weeks = [...new Set(named.map(({ week }) => week))];
  const read = readOrder({ text }, { ...form, worth: { pies: 1, batches: 1, hours: 1 } });
  if ("asks" in read || weeks.length !== 2) return undefined;
  const people = read.entries.flatMap(({ person }) => person ?? []);
  const setIn = (week: number | undefined) =>
    settingsOf(plan, name).filter(
      (each) => each.week === week && each.value > 0 && (!each.baker || people.includes(each.baker)),
    );
  const target = named.find(({ before }) => /\b(?:to|into) (?:the )?$/.test(before))?.week;
  const isSwap = target === undefined && /\b(?:swap|switch)\b/i.test(text);
  const [from = 0, to = 0] = isSwap ? weeks : [weeks.find((week) => week !== target), target];
  const [moved, there] = [setIn(from), setIn(to)];
  const isAllOfIt = read.entries.every(({ amount }) => !amount || moved.some(({ value }) => value === amount.value));
  if ((!isSwap && target === undefined) || moved.length === 0 || !isAllOfIt) return undefined;
  if (!isSwap && there.length > 0 && name !== "van")
    return { asks: `${weekName(to)} has a figure already. What should it and ${weekName(from)} be now?` };
  return {
    terms: termsOf([
      ...[...moved, ...there].map((each) => ({ ...each, value: 0 })),
      ...(isSwap ? there.map((each) => ({ ...each, week: from })) : []),
      ...moved.map((each) => ({ ...each, week: to })),
    ]),
  };
}
