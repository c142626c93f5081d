import { addDays, MONTHS, type WorldDate, weekdayOf } from "@legwork/task-kit";

export interface Month {
  /** `2026-10`. */
  id: string;
  /** `October 2026`. */
  name: string;
  /** Every day but Sundays, Christmas Day and New Year's Day, when the shops are shut. */
  tradingDays: WorldDate[];
  mondays: WorldDate[];
  last: WorldDate;
}

function month(year: number, at: number): Month {
  const id = `${year}-${String(at + 1).padStart(2, "0")}`;
  const days = Array.from({ length: 31 }, (_, day) => addDays(`${id}-01`, day)).filter((day) => day.startsWith(id));
  return {
    id,
    name: `${MONTHS[at]} ${year}`,
    tradingDays: days.filter((day) => weekdayOf(day) !== 0 && !/(12-25|01-01)$/.test(day)),
    mondays: days.filter((day) => weekdayOf(day) === 1),
    last: days.at(-1) as WorldDate,
  };
}

/** Up to October 2026, the last month that is over. */
const PAST = [2024, 2025, 2026].flatMap((year) => MONTHS.map((_, at) => month(year, at))).slice(0, -2);

/** The latest whole months, oldest first, taking one in `every`. */
export function lastMonths(length: number, every: number = 1): Month[] {
  return PAST.filter((_, at) => (PAST.length - 1 - at) % every === 0).slice(-length);
}

/** That many Mondays, a week apart. */
export function mondaysFrom(first: WorldDate, length: number): WorldDate[] {
  return Array.from({ length }, (_, week) => addDays(first, 7 * week));
}

export const TRADING_DAYS: readonly string[] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
