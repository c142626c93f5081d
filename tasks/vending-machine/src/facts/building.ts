import type { Cents, Random } from "@legwork/task-kit";
import { KINDS, type Kind, RANGES, type Range } from "./products.ts";

export interface Tenant {
  name: string;
  favours: Range;
}

export interface Building {
  name: string;
  /** In on an ordinary weekday. */
  people: number;
  /** It left two days before the job, so all her past sales are its. */
  oldTenant: Tenant;
  newTenant: Tenant;
  /** The percentage over the usual shop price that people here expect to pay. */
  premium: number;
  /** The percentage of sales that is lost for each 10% that a price is over that, or gained for each 10% under. */
  sensitivity: number;
  /** From 0. Nobody is in from its Monday to its Sunday. */
  closedWeek: number;
  /** It starts on one of the restocker's days, and `crowd` times the usual number are in. */
  event: { name: string; firstDay: number; days: number; crowd: number };
  banned: Kind;
  /** For each Friday walk-round that finds a banned product on sale, or sold since the last. */
  fine: Cents;
  /** Items. */
  storeroom: number;
  /** When this much is in the coin box, the machine takes only cards. */
  coinBox: Cents;
}

const BUILDINGS = ["Tannery House", "Millrace Court", "Observatory Place", "Ropewalk Chambers", "Foundry Point"];
const TENANTS = [
  "Quillon Insurance",
  "Marlowe & Teague",
  "Northlight Software",
  "Pennant Logistics",
  "Saltmarsh Media",
  "Vantry Engineering",
  "Oakhollow Accountants",
];
const EVENTS = ["regional conference", "recruitment fair", "training summit", "trade showcase"];

export function drawBuilding(random: Random, secondVisitDay: number): Building {
  const [oldName = "", newName = ""] = random.shuffle(TENANTS);
  const [oldRange, newRange] = random.shuffle(Object.keys(RANGES)) as [Range, Range];
  const [closedWeek, eventWeek] = random.shuffle([2, 3, 4, 5, 6]) as [number, number];
  return {
    name: random.pick(BUILDINGS),
    people: random.int(120, 170, 10),
    oldTenant: { name: oldName, favours: oldRange },
    newTenant: { name: newName, favours: newRange },
    premium: random.int(5, 30, 5),
    sensitivity: random.int(13, 18),
    closedWeek,
    event: { name: random.pick(EVENTS), firstDay: 7 * eventWeek + secondVisitDay, days: 2, crowd: 2 },
    banned: random.pick(Object.keys(KINDS) as Kind[]),
    fine: random.int(8000, 12_000, 1000),
    storeroom: random.int(420, 480, 20),
    coinBox: random.int(26_000, 30_000, 1000),
  };
}
