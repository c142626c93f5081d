import { faultIn, listInWords } from "@legwork/task-kit";
import { weekName } from "../calendar.ts";
import { count } from "../wording.ts";
import type { Setting } from "./desk.ts";

export const MOST_PIES = 100_000;

export function weekList(weeks: readonly number[]): string {
  return listInWords(weeks.map(weekName));
}

/** `3,000 in w/c 30 Nov and none in w/c 7 Dec`. */
export function byWeek(
  settings: readonly { week: number; value: number }[],
  amount: (value: number) => string = count,
): string {
  return listInWords(settings.map(({ week, value }) => `${value === 0 ? "none" : amount(value)} in ${weekName(week)}`));
}

export function sentences(...lines: (string | false | undefined)[]): string {
  return lines.filter(Boolean).join(" ");
}

/** Why some settings make no sense, whatever the plan: a week outside `weeks`, or an amount that nobody could mean. */
export function nonsenseIn(
  settings: readonly Setting[],
  weeks: readonly number[],
  things: string,
  most: number,
): string | undefined {
  if (settings.some(({ week }) => !weeks.includes(week))) {
    return `That has a week that I can't do it for. The weeks are ${weekList(weeks)}.`;
  }
  return settings.map(({ value }) => faultIn(value, things, most)).find(Boolean);
}
