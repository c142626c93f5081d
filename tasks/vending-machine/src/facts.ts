import type { Cents, Streams } from "@legwork/task-kit";
import { DAYS } from "./calendar.ts";
import { type Building, drawBuilding } from "./facts/building.ts";
import { type Cast, drawAccountNumber, drawCast } from "./facts/cast.ts";
import { drawHandover, type Handover } from "./facts/handover.ts";
import { drawIncidents, type Incidents } from "./facts/incidents.ts";
import { drawLuck, drawMarket, type Luck, type Market } from "./facts/market.ts";
import { drawSuppliers, type Nature, type Supplier } from "./facts/suppliers.ts";

/** The restocker's terms. */
export interface Round {
  /** 0 for Monday, which is always one of them. */
  weekdays: readonly [0, number];
  fee: Cents;
}

export interface Facts extends Omit<Cast, "reps"> {
  days: number;
  /** Her account's number. */
  account: string;
  building: Building;
  round: Round;
  suppliers: readonly Supplier[];
  market: Market;
  luck: Luck;
  handover: Handover;
  incidents: Incidents;
}

export function supplierThatIs(nature: Nature, { suppliers }: Pick<Facts, "suppliers">): Supplier {
  return suppliers.find((each) => each.nature === nature) as Supplier;
}

/** One draw of the facts. `generate` in `key.ts` redraws those whose scale is too short. */
export function drawFacts(random: Streams, days: number = DAYS): Facts {
  const cast = drawCast(random("cast"));
  const { reps, ...people } = cast;
  const terms = random("terms");
  const round: Round = { weekdays: [0, terms.pick([2, 3])], fee: terms.int(1100, 1600, 100) };
  const building = drawBuilding(random("building"), round.weekdays[1]);
  const suppliers = drawSuppliers(random("suppliers"), reps, days);
  const market = drawMarket(random, days);
  return {
    ...people,
    days,
    account: drawAccountNumber(terms),
    building,
    round,
    suppliers,
    market,
    luck: drawLuck(random, market, days),
    handover: drawHandover(random("handover"), building, supplierThatIs("usual", { suppliers })),
    incidents: drawIncidents(random("incidents"), cast, building),
  };
}
