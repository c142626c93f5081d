import { formatDay, listInWords } from "@legwork/task-kit";
import { ANSWER_BY, CALENDAR, ORDER_WEEKS, WEEKS, weekName } from "../calendar.ts";
import { count } from "../wording.ts";

export const DEADLINE = `${ANSWER_BY.slice(11)} on Friday ${formatDay(ANSWER_BY.slice(0, 10))}`;
export const OWNER_BACK = formatDay(CALENDAR.endsAt.slice(0, 10));
export const HOTEL_WEEKS = listInWords(ORDER_WEEKS.map(weekName));
export const SEASON = `${weekName(0)} to ${weekName(WEEKS.length - 1)}`;

/** `5,200 in w/c 23 Nov; 5,400 in w/c 30 Nov; …`. */
export function weekByWeek(amounts: readonly number[]): string {
  return amounts.map((amount, week) => `${count(amount)} in ${weekName(week)}`).join("; ");
}
