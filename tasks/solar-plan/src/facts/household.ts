import { addDays, type Random, type WorldDate, weekdayOf } from "@legwork/task-kit";
import { READING_DAYS, READINGS_FROM } from "../calendar.ts";

export const HALF_HOURS = 48;

/** Each day of the readings, with its month from 0 to 11. */
export const DAYS: readonly { date: WorldDate; month: number; isWeekend: boolean }[] = Array.from(
  { length: READING_DAYS },
  (_, index) => {
    const date = addDays(READINGS_FROM, index);
    return { date, month: Number(date.slice(5, 7)) - 1, isWeekend: [0, 6].includes(weekdayOf(date)) };
  },
);

/** Use that the brother is about to add, averaged over the week, and that the readings can't show. */
export interface Change {
  kind: "car" | "home-working" | "partner";
  kwhPerDay: number;
  fromHour: number;
  toHour: number;
}

export interface Household {
  /** Watt-hours for each half-hour of `DAYS`, from midnight. */
  readingsWh: Uint16Array;
  change: Change;
}

// Relative use in each hour, for a house that is empty by day and for one that isn't.
const OUT_BY_DAY = [5, 4, 4, 4, 4, 5, 9, 13, 9, 5, 4, 4, 4, 4, 4, 5, 8, 15, 21, 22, 19, 15, 11, 7];
const HOME_BY_DAY = [5, 4, 4, 4, 4, 5, 7, 10, 11, 11, 11, 12, 13, 12, 11, 11, 12, 14, 16, 15, 13, 11, 8, 6];
const BY_MONTH = [1.16, 1.12, 1.02, 0.92, 0.88, 0.94, 1.04, 1.02, 0.9, 0.92, 1.0, 1.12];
const MEAN_WEIGHT = 9;

function drawReadings(random: Random): Uint16Array {
  const meanWh = (random.int(7200, 10_200) * 1000) / (READING_DAYS * HALF_HOURS);
  const atHome = random.between(0, 0.6);
  const holidayFrom = random.int(150, 200);
  const readings = new Uint16Array(READING_DAYS * HALF_HOURS);
  DAYS.forEach(({ month, isWeekend }, day) => {
    const isAway = day >= holidayFrom && day < holidayFrom + 8;
    const home = isWeekend ? 0.85 : atHome;
    const scale = (meanWh / MEAN_WEIGHT) * (BY_MONTH[month] ?? 1) * random.between(0.85, 1.15);
    for (let half = 0; half < HALF_HOURS; half += 1) {
      const hour = half >> 1;
      const weight = isAway ? 3 : (OUT_BY_DAY[hour] ?? 0) * (1 - home) + (HOME_BY_DAY[hour] ?? 0) * home;
      readings[day * HALF_HOURS + half] = Math.round(scale * weight * random.between(0.65, 1.35));
    }
  });
  return readings;
}

export function drawHousehold(random: Random): Household {
  const change = random.pick<Change>([
    { kind: "car", kwhPerDay: random.int(4, 6), fromHour: 19, toHour: 23 },
    { kind: "home-working", kwhPerDay: random.int(2, 3), fromHour: 9, toHour: 17 },
    { kind: "partner", kwhPerDay: random.int(2, 4), fromHour: 17, toHour: 23 },
  ]);
  return { change, readingsWh: drawReadings(random) };
}
