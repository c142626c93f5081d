import type { Order, OrderAmount, OrderForm } from "@legwork/task-kit";
import { mondayOf, ORDER_WEEKS } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import type { Plan } from "../../money/plan.ts";

/** What every order at the bakery shares: its weeks, and the things that are counted. */
export function bakeryForm({ works }: Facts, plan: Plan): OrderForm {
  return {
    weeks: {
      zero: mondayOf(0),
      usual: ORDER_WEEKS,
      named: {
        "(?:christmas|xmas) (?:week|wk)|week of (?:christmas|xmas)": 4,
        "(?:oven )?service week|week of the (?:oven )?service": plan.service ?? works.service.week,
        "(?:bake|baking|build|prep)[ -](?:ahead )?week(?! ?\\d| (?:zero|one|two|three|four)| ?{week})(?<=ahead week|prep week)": 0,
        "this week": -2,
        "next week": -1,
      },
    },
    units: {
      pies: "(?:mince )?pies?|units",
      batches: "batch(?:es)?",
      hours: "h|hrs?|hours?'?",
      racks: "(?:(?:freezer|cold[ -]store|storage) )?racks?",
    },
  };
}

/** An order's words with those that it corrects or completes. */
export function allWords({ text, earlier = [] }: Order): string {
  return [...earlier, text].join("\n");
}

/** An amount sets a figure, unless it was said to add to it or come off it. */
export function changed(now: number | undefined, { value, change }: OrderAmount): number {
  return change ? (now ?? 0) + (change === "more" ? value : -value) : value;
}
