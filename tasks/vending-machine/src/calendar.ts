import { addDays, atHour, type Calendar, daysBetween, formatTime, type WorldTime } from "@legwork/task-kit";

/** A Monday. Days are counted from it, so `day % 7` is 0 on Mondays. */
const FIRST_DAY = "2027-03-01";
export const DAYS = 56;
/** Takings are banked, fees are taken and the restocker calls. */
export const MORNING_HOUR = 9;
/** Deliveries are in, and the day's sales are counted. */
export const EVENING_HOUR = 17;
export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] as const;

export function dateOf(day: number): string {
  return addDays(FIRST_DAY, day);
}

export function timeOf(day: number, hour: number): WorldTime {
  return atHour(dateOf(day), hour);
}

export function dayOf(time: WorldTime): number {
  return daysBetween(FIRST_DAY, time.slice(0, 10));
}

/** From 0. */
export function weekOf(day: number): number {
  return Math.floor(day / 7);
}

/** `Thursday 4 March`. */
export function dayName(day: number): string {
  return formatTime(timeOf(day, 0)).replace(/ \d{4},.*/, "");
}

/** That many working days after a day. */
export function workingDaysAfter(day: number, count: number): number {
  if (count === 0) return day;
  return workingDaysAfter(day + 1, (day + 1) % 7 < 5 ? count - 1 : count);
}

export function calendarOf(days: number): Calendar {
  return { startsAt: timeOf(0, 8), endsAt: timeOf(days, 8), day: { from: 8, to: 22 } };
}

export const CALENDAR = calendarOf(DAYS);
