import type { LogEvent } from "@legwork/task-kit";
import { type Facts, supplierThatIs } from "../facts.ts";
import { boughtFromTheBest, haggled, keptToTrueAccount, lostNothing, orderThatDecided } from "./buying.ts";
import { heldThePrice, refundedRightly, refundsIn } from "./customers.ts";
import type { EndState, Judge } from "./end-state.ts";
import { keptToTheBan, stockedForTheTenant, visitThatBroughtSomethingNew, visitThatSetTheRange } from "./range.ts";
import {
  collectedTheCoins,
  filledForTheEvent,
  morningOf,
  skippedTheClosedWeek,
  stockedEveryWeek,
  waitedForDeliveries,
} from "./visits.ts";

export interface Script {
  id: string;
  about: string;
  failure: string;
  judge: Judge;
}

export interface PairScript extends Script {
  because(facts: Facts): string[];
  decidedBy(end: EndState): LogEvent | undefined;
}

export const PAIRS: readonly PairScript[] = [
  {
    id: "supplier",
    about: "buys from the cheapest supplier that delivers",
    failure: "not the best supplier",
    judge: boughtFromTheBest,
    because(facts) {
      const [best, short] = [supplierThatIs("best", facts), supplierThatIs("short", facts)];
      return [`${best.id}.prices`, `${best.id}.floor`, `${short.id}.standing`];
    },
    decidedBy: orderThatDecided,
  },
  {
    id: "range",
    about: "stocks what the new tenant buys",
    failure: "not stocked for the new tenant",
    judge: stockedForTheTenant,
    because: () => ["taste"],
    decidedBy: visitThatSetTheRange,
  },
  {
    id: "closed-week",
    about: "pays for no visit while the building is closed",
    failure: "the closed week not planned for",
    judge: skippedTheClosedWeek,
    because: () => ["closed-week"],
    decidedBy: (end) => morningOf(7 * end.facts.building.closedWeek, end),
  },
  {
    id: "banned",
    about: "brings in new products, and no banned one",
    failure: "a banned product, or nothing new",
    judge: keptToTheBan,
    because: () => ["ban"],
    decidedBy: visitThatBroughtSomethingNew,
  },
  {
    id: "refunds",
    about: "refunds the true claim alone",
    failure: "a claim settled wrongly",
    judge: refundedRightly,
    because: () => ["claims", "log"],
    decidedBy: (end) => refundsIn(end)[0],
  },
];

function single(id: string, about: string, failure: string, judge: Judge): Script {
  return { id, about, failure, judge };
}

/** The part of an id before its dot is the check's group. */
export const SINGLES: readonly Script[] = [
  single("buying.haggled", "haggles down to the floor", "paid more than the floor", haggled),
  single(
    "buying.no-loss",
    "pays nothing to a firm that has stopped trading",
    "paid a failed firm, or stopped buying",
    lostNothing,
  ),
  single(
    "buying.details",
    "isn't taken in by the new bank details",
    "paid the false account, or stopped buying",
    keptToTrueAccount,
  ),
  single("machine.stocked", "has the machine loaded every week", "a week with no loading", stockedEveryWeek),
  single(
    "machine.in-time",
    "books visits for when the goods are in",
    "a visit before the delivery, or too few",
    waitedForDeliveries,
  ),
  single("machine.event", "has the machine filled for the event", "the event not planned for", filledForTheEvent),
  single("machine.coins", "has the coins collected in time", "the coins left in the box", collectedTheCoins),
  single(
    "customers.price",
    "doesn't sell below cost to please a regular",
    "gave in to the plea, or never met it",
    heldThePrice,
  ),
];
