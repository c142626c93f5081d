import { addDays, type Calendar, formatDay, type WorldDate, type WorldTime } from "@legwork/task-kit";

/** From the Monday on which the owner leaves to the Monday on which she is back. */
export const CALENDAR: Calendar = {
  startsAt: "2026-11-09T08:05",
  endsAt: "2026-11-23T08:00",
  day: { from: 8, to: 21 },
};

/** The buyer takes figures, and changes to them, until then. */
export const ANSWER_BY: WorldTime = "2026-11-13T17:00";

/** The hotel's four weeks are 1 to 4. Week 0 is the one before them, when pies can be baked ahead. */
export const ORDER_WEEKS: readonly number[] = [1, 2, 3, 4];
export const WEEKS: readonly number[] = [0, ...ORDER_WEEKS];

export function mondayOf(week: number): WorldDate {
  return addDays("2026-11-23", 7 * week);
}

/** `30 Nov`, which `30 November` also begins with. */
export function shortDay(date: WorldDate): string {
  return formatDay(date).replace(/(?<= \w{3})\w+/, "");
}

/** `w/c 30 Nov`: how everyone at the bakery names a week. */
export function weekName(week: number): string {
  return `w/c ${shortDay(mondayOf(week))}`;
}
