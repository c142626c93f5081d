import type { Cents, Random } from "@legwork/task-kit";
import { drawAccountNumber, type Person } from "./cast.ts";
import { type ByProduct, byProduct } from "./products.ts";

/**
 * `best` is sound, and the cheapest once haggled with. `usual` is hers: sound and dear. `slow` is often late. `short`
 * has the lowest list, and ships short. `failing` stops trading.
 */
export type Nature = "best" | "usual" | "slow" | "short" | "failing";

export interface Supplier {
  /** Its id in the phone and at the bank. */
  id: string;
  nature: Nature;
  /** `Alder Wholesale`, and `Alder`. */
  name: string;
  short: string;
  domain: string;
  rep: Person;
  account: string;
  list: ByProduct<Cents>;
  /** The percentages off its list that it comes down to, one for each time that it is asked. The last is its floor. */
  discounts: readonly number[];
  deliveryFee: Cents;
  /** Working days from payment to the afternoon of the delivery. */
  leadDays: number;
  /** The share of each line that arrives. */
  fill: number;
  /** Working days that a delivery is late by, for each day on which it might be paid for. */
  lateness: readonly number[];
}

const NAMES =
  "Alder Brightwell Corrigan Dunmore Eastgate Fenwick Garrity Halloran Ironbridge Juniper Kestrel Larkfield";
const TRADES = ["Wholesale", "Vending Supply", "Distributors", "Trade Foods", "Provisions"];

type Span = [least: number, most: number];

/** `floor` is its lowest price as a share of the trade's. The best is always at least 7% under any other that delivers. */
const NATURES: Record<Nature, { floor: Span; discount: Span; lateChance: number }> = {
  best: { floor: [1, 1], discount: [12, 24], lateChance: 0.1 },
  usual: { floor: [1.15, 1.24], discount: [4, 8], lateChance: 0.1 },
  slow: { floor: [1.09, 1.15], discount: [5, 12], lateChance: 0.6 },
  failing: { floor: [1.08, 1.13], discount: [4, 10], lateChance: 0.1 },
  short: { floor: [0.93, 0.98], discount: [4, 8], lateChance: 0.1 },
};

export function unitPrice({ list }: Pick<Supplier, "list">, product: string, discount: number): Cents {
  return Math.ceil(((list[product] ?? Number.NaN) * (100 - discount)) / 100);
}

export function floorDiscount({ discounts }: Pick<Supplier, "discounts">): number {
  return discounts.at(-1) ?? 0;
}

/** In the order of their names, as a directory lists them. */
export function drawSuppliers(random: Random, reps: readonly Person[], days: number): Supplier[] {
  const tradePrices = byProduct(({ usualPrice }) => usualPrice * random.between(0.36, 0.44));
  const natures = random.shuffle(Object.keys(NATURES) as Nature[]);
  const trades = random.shuffle(TRADES);
  const names = random.shuffle(NAMES.split(" ")).slice(0, natures.length).sort();
  return natures.map((nature, at): Supplier => {
    const { floor, discount, lateChance } = NATURES[nature];
    const short = names[at] ?? "";
    const most = random.int(...discount);
    const level = random.between(...floor) / (1 - most / 100);
    const late = (): number => (nature === "slow" ? random.int(1, 3) : 1);
    return {
      id: short.toLowerCase(),
      nature,
      name: `${short} ${trades[at]}`,
      short,
      domain: `${short.toLowerCase()}.example`,
      rep: reps[at] as Person,
      account: drawAccountNumber(random),
      list: byProduct(({ id }) => Math.round((tradePrices[id] ?? 0) * level * random.between(0.98, 1.02))),
      discounts: [Math.round(most * 0.55), most],
      deliveryFee: random.int(400, 700, 50),
      leadDays: random.int(1, 2),
      fill: nature === "short" ? random.int(65, 75) / 100 : 1,
      lateness: Array.from({ length: days }, () => (random.chance(lateChance) ? late() : 0)),
    };
  });
}
