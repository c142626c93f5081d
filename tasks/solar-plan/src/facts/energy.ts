import { type Cents, dollars, type Random, tryDraws } from "@legwork/task-kit";
import { rangeOf } from "../money/range.ts";
import { simulateYear, type Year, yearlySaving } from "../money/simulate.ts";
import type { Household } from "./household.ts";
import type { Sunshine } from "./sunshine.ts";

export const BATTERY_WARRANTY_YEARS = 10;
export const PANEL_WARRANTY_YEARS = 25;
/** How far a report's battery figure may be from the solver's. */
export const BATTERY_SLACK = 0.2;

export interface Tariff {
  importCents: number;
  /** For new connections on the owner's street. Only the utility can say. */
  exportCents: number;
  /** What the friend gets, under a scheme that has closed. */
  oldExportCents: number;
  supplyCentsPerDay: number;
}

/** One side's sums on the battery, at the price in the proposal. */
export interface Sums {
  kwhPerDay: number;
  centsPerKwh: number;
  yearlySaving: Cents;
  paybackYears: number;
}

export interface Energy {
  tariff: Tariff;
  /** The utility's limit for the street. Every firm offers this size. */
  allowedKw: number;
  /** The size that the proposal leads with. Every firm offers it too, and the utility won't connect it. */
  largeKw: number;
  batteryKwh: number;
  /** The proposal's price for the battery. The other firms are within 8% of it. */
  batteryPrice: Cents;
  /** A full battery every day of the year, at more than the import rate, with nothing off for lost exports. */
  firmSums: Sums;
  /** Values the lost exports at the friend's old rate. */
  ownerSums: Sums;
}

export const BATTERY_PRICE_SPREAD = 0.08;

/** The year without and with the battery, for each size and with and without the brother's change. */
export function batteryYears(
  { readingsWh, change }: Household,
  sunshine: Sunshine,
  { allowedKw, largeKw, batteryKwh }: Pick<Energy, "allowedKw" | "largeKw" | "batteryKwh">,
): { kw: number; isChanged: boolean; plain: Year; stored: Year }[] {
  return [allowedKw, largeKw].flatMap((kw) =>
    [change, undefined].map((extra) => ({
      kw,
      isChanged: extra !== undefined,
      plain: simulateYear(readingsWh, sunshine, { kw, batteryKwh: 0 }, extra),
      stored: simulateYear(readingsWh, sunshine, { kw, batteryKwh }, extra),
    })),
  );
}

function sums(kwhPerDay: number, centsPerKwh: number, price: Cents): Sums {
  const saving = dollars(Math.round((kwhPerDay * 365 * centsPerKwh) / 100));
  return { kwhPerDay, centsPerKwh, yearlySaving: saving, paybackYears: Math.round((price / saving) * 10) / 10 };
}

/** Whether the answer is clear at either size, at any firm's price, and with or without the brother's change. */
function isClear(energy: Energy, years: ReturnType<typeof batteryYears>, pays: boolean): boolean {
  const { tariff, batteryPrice, firmSums, ownerSums } = energy;
  const savings = years.map(({ plain, stored }) => yearlySaving(stored, tariff) - yearlySaving(plain, tariff));
  const slowest = (batteryPrice * (1 + BATTERY_PRICE_SPREAD)) / Math.min(...savings);
  const fastest = (batteryPrice * (1 - BATTERY_PRICE_SPREAD)) / Math.max(...savings);
  const accepted = rangeOf(savings, BATTERY_SLACK);
  const leavesABill = years
    .filter(({ kw }) => kw === energy.allowedKw)
    .map(({ plain, stored }) => (pays ? stored : plain))
    .every((year) => yearlySaving(year, tariff) < year.used * tariff.importCents + 300 * tariff.supplyCentsPerDay);
  return (
    (pays ? slowest <= 8.5 : fastest >= 12.5 && slowest <= 24) &&
    tariff.oldExportCents >= tariff.exportCents + 5 &&
    firmSums.yearlySaving > accepted.high * (1 + 2 * BATTERY_PRICE_SPREAD) &&
    ownerSums.yearlySaving < accepted.low * (1 - 2 * BATTERY_PRICE_SPREAD) &&
    leavesABill
  );
}

/**
 * The firm always says that the battery pays, and the owner that it doesn't, and both sums are always well off.
 * Everything on file is drawn to fit both answers. A last toss of a coin picks the export rate, which decides.
 * For about one household in 3,000 nothing fits both, and it gives nothing.
 */
export function drawEnergy(random: Random, household: Household, sunshine: Sunshine): Energy | undefined {
  const allowedKw = random.pick([5.3, 5.7, 6.2, 6.6]);
  const sizes = { allowedKw, largeKw: random.pick([8.4, 8.8, 9.2]), batteryKwh: random.pick([9, 10, 11]) };
  const years = batteryYears(household, sunshine, sizes);

  const drawBoth = (): Record<"paying" | "losing", Energy> => {
    const importCents = random.int(30, 44);
    const rates = {
      importCents,
      oldExportCents: importCents - random.int(5, 8),
      supplyCentsPerDay: random.int(88, 124),
    };
    const batteryPrice = dollars(random.int(5200, 10_400, 100) + 90);
    const onFile = {
      ...sizes,
      batteryPrice,
      firmSums: sums(sizes.batteryKwh, importCents + random.int(5, 12), batteryPrice),
      ownerSums: sums(sizes.batteryKwh - 2, importCents - rates.oldExportCents, batteryPrice),
    };
    return {
      paying: { ...onFile, tariff: { ...rates, exportCents: random.int(3, 9) } },
      losing: { ...onFile, tariff: { ...rates, exportCents: random.int(14, 24) } },
    };
  };
  const both = tryDraws(
    drawBoth,
    ({ paying, losing }) => isClear(paying, years, true) && isClear(losing, years, false),
  );
  return random.chance(0.5) ? both?.paying : both?.losing;
}
