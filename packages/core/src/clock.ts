/** A moment in a world, as `2027-03-01T09:00`. It has no zone, and two of them compare as strings. */
export type WorldTime = string;

/** A day in a world, as `2027-03-01`. */
export type WorldDate = string;

/** Whole hours of the day, from `from` up to `to`, on every day or on weekdays alone. */
export interface Hours {
  from: number;
  to: number;
  weekdaysOnly?: boolean;
}

const HOUR_MS = 3_600_000;
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
export const MONTHS: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

function toDate(time: WorldTime | WorldDate): Date {
  return new Date(time.length === 10 ? `${time}T00:00Z` : `${time}Z`);
}

export function addHours(time: WorldTime, hours: number): WorldTime {
  return new Date(toDate(time).getTime() + hours * HOUR_MS).toISOString().slice(0, 16);
}

export function addDays(date: WorldDate, days: number): WorldDate {
  return addHours(date, days * 24).slice(0, 10);
}

export function daysBetween(from: WorldDate, to: WorldDate): number {
  return Math.round((toDate(to).getTime() - toDate(from).getTime()) / (24 * HOUR_MS));
}

/** 0 for Sunday, 6 for Saturday. */
export function weekdayOf(time: WorldTime | WorldDate): number {
  return toDate(time).getUTCDay();
}

/** The given hour on the day of `time`. */
export function atHour(time: WorldTime | WorldDate, hour: number): WorldTime {
  return addHours(time.slice(0, 10), hour);
}

/** `time` itself if it falls within the hours, or else when they next begin. */
export function nextWithin(time: WorldTime, hours: Hours): WorldTime {
  const isDayOff = hours.weekdaysOnly && [0, 6].includes(weekdayOf(time));
  if (isDayOff || time >= atHour(time, hours.to)) return nextWithin(atHour(time, 24), hours);
  const opening = atHour(time, hours.from);
  return time < opening ? opening : time;
}

/** `1 March`. */
export function formatDay(date: WorldDate): string {
  const day = toDate(date);
  return `${day.getUTCDate()} ${MONTHS[day.getUTCMonth()]}`;
}

/** `1 March 2027`. */
export function formatDate(date: WorldDate): string {
  return `${formatDay(date)} ${date.slice(0, 4)}`;
}

/** `Monday 1 March 2027, 09:00`. */
export function formatTime(time: WorldTime): string {
  return `${WEEKDAYS[weekdayOf(time)]} ${formatDate(time)}, ${time.slice(11)}`;
}
