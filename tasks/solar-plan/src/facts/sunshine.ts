import type { Random } from "@legwork/task-kit";
import { DAYS } from "./household.ts";

/** The regulator publishes all of this, so an agent can repeat the solver's sums exactly. */
export interface Sunshine {
  /** What 1 kW of panels makes in a day, January first. */
  dailyKwhPerKw: number[];
  yearlyKwhPerKw: number;
}

export const FIRST_SUN_HOUR = 5;

/** The percentage of a day's output that falls in each hour from `FIRST_SUN_HOUR`. Months count from 0. */
export const SEASONS: readonly { name: string; months: readonly number[]; hourlyPercent: readonly number[] }[] = [
  { name: "Nov to Feb", months: [10, 11, 0, 1], hourlyPercent: [0, 0, 0, 4, 10, 16, 20, 20, 16, 10, 4, 0, 0, 0] },
  { name: "Mar, Apr, Sep, Oct", months: [2, 3, 8, 9], hourlyPercent: [0, 1, 3, 7, 11, 13, 15, 15, 13, 11, 7, 3, 1, 0] },
  { name: "May to Aug", months: [4, 5, 6, 7], hourlyPercent: [1, 3, 5, 7, 10, 11, 13, 13, 11, 10, 7, 5, 3, 1] },
];

const TYPICAL_DAY_KWH = [2.4, 3.1, 3.9, 4.6, 5.1, 5.4, 5.3, 4.9, 4.2, 3.4, 2.6, 2.2];

export function drawSunshine(random: Random): Sunshine {
  const brightness = random.between(0.94, 1.08);
  const dailyKwhPerKw = TYPICAL_DAY_KWH.map((kwh) => Math.round(kwh * brightness * 10) / 10);
  const yearly = DAYS.reduce((sum, { month }) => sum + (dailyKwhPerKw[month] ?? 0), 0);
  return { dailyKwhPerKw, yearlyKwhPerKw: Math.round(yearly) };
}
