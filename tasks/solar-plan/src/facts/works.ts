import { addDays, type Cents, dollars, type Random, type WorldDate } from "@legwork/task-kit";
import { FIRST_FREE_MONDAY } from "../calendar.ts";
import type { Cast, Firm } from "./names.ts";

export interface Roof {
  work: "repair" | "replace";
  builtYear: number;
  /** With `replace`, what the roof has left even if patched. With `repair`, what it will last once repaired. */
  yearsLeft: number;
  /** To take panels off and put them back, if the roof is done after them. */
  refitCost: Cents;
}

export interface Roofer extends Firm {
  /** The other's liability insurance has lapsed, which it admits only when asked twice. */
  isInsured: boolean;
  repairPrice: Cents;
  replacePrice: Cents;
  warrantyYears: number;
  /** For the work that the roof needs. */
  startsOn: WorldDate;
  finishesOn: WorldDate;
  rating: number;
}

/** Both are sound, and either's price is right. The board has old fuses, and must be replaced before any solar. */
export interface Electrician extends Firm {
  boardPrice: Cents;
}

/** What has to be done to the house, and by whom. */
export interface Works {
  roof: Roof;
  roofers: Roofer[];
  electricians: Electrician[];
  /** What the insurer adds to a year's premium, with or without a battery. */
  extraPremium: Cents;
  /** The utility's charge for the new meter. */
  meterFee: Cents;
}

export function drawWorks(random: Random, cast: Cast): Works {
  const work = random.pick(["repair", "replace"] as const);
  const insured = random.int(0, 1);
  const cheaper = random.chance(0.42) ? insured : 1 - insured;
  const [repair, replace, gap] = [random.int(2300, 3600), random.int(10_500, 14_500), random.between(1.1, 1.2)];
  const board = random.int(1200, 1700, 100);
  const boardGaps = random.shuffle([0, random.int(200, 300, 100)]);
  const priced = (amount: number): Cents => dollars(Math.floor(amount / 100) * 100 + random.pick([20, 60, 70]));
  return {
    roof: {
      work,
      builtYear: random.int(1978, 1992),
      yearsLeft: work === "replace" ? random.int(3, 7) : random.pick([30, 35]),
      refitCost: dollars(random.int(2600, 3800, 100) + 50),
    },
    roofers: cast.roofers.map((firm, index) => {
      const startsOn = addDays(FIRST_FREE_MONDAY, 7 * random.int(0, 5));
      const level = index === cheaper ? 1 : gap;
      return {
        ...firm,
        isInsured: index === insured,
        repairPrice: priced(repair * level),
        replacePrice: priced(replace * level),
        warrantyYears: random.pick([8, 10, 12]),
        startsOn,
        finishesOn: addDays(startsOn, work === "replace" ? 11 : 4),
        rating: random.int(43, 48) / 10,
      };
    }),
    electricians: cast.electricians.map((firm, index) => ({
      ...firm,
      boardPrice: dollars(board + (boardGaps[index] ?? 0) + random.pick([30, 45, 75])),
    })),
    extraPremium: dollars(random.int(62, 188, 2)),
    meterFee: dollars(random.int(215, 345, 10)),
  };
}
