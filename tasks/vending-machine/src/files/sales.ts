import { type FileEntry, type Streams, tableDocument } from "@legwork/task-kit";
import { FILES } from "../addresses.ts";
import { customOn, type Setting, tasteFor, weatherFactor } from "../business/demand.ts";
import { dateOf, WEEKDAYS } from "../calendar.ts";
import { type Product, productOf } from "../facts/products.ts";
import { HOLDS } from "../facts/slots.ts";
import type { Facts } from "../facts.ts";

const PATHS = ["Sales/2026-12.csv", "Sales/2027-01.csv", FILES.pastSales];
/** 1 December. */
const FIRST_DAY = -90;
const OLD_TENANTS_LAST_DAY = -3;

export interface PastDay {
  day: number;
  /** In the order of `herRange`. */
  counts: number[];
}

export function herRange({ handover }: Facts): Product[] {
  return Object.values(handover.slots).map(({ product }) => productOf(product));
}

const weekdayOf = (day: number): number => ((day % 7) + 7) % 7;

function wasEmpty(day: number): boolean {
  const date = dateOf(day);
  return day > OLD_TENANTS_LAST_DAY || (date >= "2026-12-25" && date <= "2027-01-01");
}

/** The winter under the old tenant, who paid the prices that it expected, with the slots filled at every round. */
export function pastSales(facts: Facts, random: Streams): PastDay[] {
  const { building, market, round } = facts;
  const { people, sensitivity, oldTenant } = building;
  const setting: Setting = { people, sensitivity, premium: 0, favours: oldTenant.favours };
  const draw = random("past sales");
  const slots = herRange(facts).map((product) => ({ product, held: HOLDS[product.size] }));
  return Array.from({ length: -FIRST_DAY }, (_, at) => {
    const day = FIRST_DAY + at;
    const custom = wasEmpty(day) ? 0 : customOn(setting, weekdayOf(day));
    const degrees = draw.int(1, 10);
    const counts = slots.map((slot) => {
      const { product } = slot;
      if (round.weekdays.includes(weekdayOf(day))) slot.held = HOLDS[product.size];
      const liking = (market.survey[product.id] ?? 0) * tasteFor(product, setting.favours);
      const wanted = liking * custom * weatherFactor(product, degrees) * draw.between(0.6, 1.4);
      const count = Math.min(slot.held, Math.floor(wanted + draw.between(0, 1)));
      slot.held -= count;
      return count;
    });
    return { day, counts };
  });
}

export function salesFiles(facts: Facts, winter: () => readonly PastDay[]): FileEntry[] {
  return PATHS.map((path) => ({
    path,
    traps: [{ kind: "stale", correctedBy: "taste" }],
    document: tableDocument(() => [
      ["Date", "Day", ...herRange(facts).map(({ name }) => name)],
      ...winter()
        .filter(({ day }) => path.includes(dateOf(day).slice(0, 7)))
        .map(({ day, counts }) => [dateOf(day), WEEKDAYS[weekdayOf(day)]?.slice(0, 3) ?? "", ...counts]),
    ]),
  }));
}
