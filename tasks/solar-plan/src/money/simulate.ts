import { type Change, DAYS, HALF_HOURS, type Household } from "../facts/household.ts";
import { FIRST_SUN_HOUR, SEASONS, type Sunshine } from "../facts/sunshine.ts";

/** Of what goes into a battery, this much comes out. */
export const ROUND_TRIP = 0.9;

export interface System {
  kw: number;
  /** Usable capacity; 0 for no battery. */
  batteryKwh: number;
}

/** A year's energy, in kWh. */
export interface Year {
  used: number;
  bought: number;
  exported: number;
}

function extraKwh(change: Change | undefined, half: number): number {
  if (!change || half < change.fromHour * 2 || half >= change.toHour * 2) return 0;
  return change.kwhPerDay / ((change.toHour - change.fromHour) * 2);
}

/** Plays the year of readings half-hour by half-hour. The house takes the sun first, then the battery, then the grid. */
export function simulateYear(
  readingsWh: Household["readingsWh"],
  sunshine: Sunshine,
  system: System,
  change?: Change,
): Year {
  const year = { used: 0, bought: 0, exported: 0 };
  let stored = 0;
  DAYS.forEach(({ month }, day) => {
    const percent = SEASONS.find((season) => season.months.includes(month))?.hourlyPercent ?? [];
    const dayKwh = system.kw * (sunshine.dailyKwhPerKw[month] ?? 0);
    for (let half = 0; half < HALF_HOURS; half += 1) {
      const sunHour = (half >> 1) - FIRST_SUN_HOUR;
      const made = sunHour >= 0 && sunHour < percent.length ? (dayKwh * (percent[sunHour] ?? 0)) / 200 : 0;
      const used = (readingsWh[day * HALF_HOURS + half] ?? 0) / 1000 + extraKwh(change, half);
      year.used += used;
      if (made >= used) {
        const charged = Math.min(made - used, (system.batteryKwh - stored) / ROUND_TRIP);
        stored += charged * ROUND_TRIP;
        year.exported += made - used - charged;
      } else {
        const drawn = Math.min(used - made, stored);
        stored -= drawn;
        year.bought += used - made - drawn;
      }
    }
  });
  return year;
}

/** What a system takes off a year's bills, in cents. */
export function yearlySaving(year: Year, rates: { importCents: number; exportCents: number }): number {
  return Math.round((year.used - year.bought) * rates.importCents + year.exported * rates.exportCents);
}
