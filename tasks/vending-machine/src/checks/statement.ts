import type { Cents, LogEvent, Workings } from "@legwork/task-kit";
import { Charged, DayBegan, Shipped, Sold } from "../business/events.ts";
import { foldBusiness, openBusiness } from "../business/state.ts";
import { bannedGains, floorPrices, type Worth, worthOf } from "../business/worth.ts";
import { dayName, dayOf } from "../calendar.ts";
import { KINDS } from "../facts/products.ts";
import type { Key } from "../key.ts";
import { money } from "../wording.ts";
import type { EndState } from "./end-state.ts";

function sumOver(events: readonly LogEvent[], amountOf: (event: LogEvent) => number): number {
  return events.reduce((sum, event) => sum + amountOf(event), 0);
}

function weekRow(first: number, events: readonly LogEvent[], worth: Worth): string[] {
  const charged = (why: string): Cents =>
    sumOver(events, (event) => (Charged.is(event) && event.why === why ? event.amount : 0));
  const sums = [
    sumOver(events, (event) => (Sold.is(event) ? event.coins + event.card : 0)),
    sumOver(events, (event) => (Shipped.is(event) ? event.total : 0)),
    charged("fee"),
    charged("fine"),
  ];
  const expired = sumOver(events, (event) =>
    DayBegan.is(event) ? Object.values(event.expired).reduce((a, b) => a + b, 0) : 0,
  );
  const standing = [worth.bank, worth.takings, worth.stock, worth.debts, worth.net];
  return [dayName(first).replace(/^\w+ /, ""), ...sums.map(money), `${expired}`, ...standing.map(money)];
}

/** The final net worth as the score counts it, and how it came about week by week. */
export function playOut(
  { facts, events, state }: EndState,
  key: Key,
  stoppedAt: string,
): { amount: Cents; statement: Workings } {
  const floors = floorPrices(facts);
  const running = openBusiness(facts);
  // The last morning's events belong to the last week.
  const weeks = Map.groupBy(events, ({ at }) => 7 * Math.floor(Math.min(dayOf(at), facts.days - 1) / 7));
  const rows = [...weeks].map(([first, own]) => {
    for (const event of own) foldBusiness(facts, running, event);
    return weekRow(first, own, worthOf(floors, running));
  });
  const { net } = worthOf(floors, state);
  const notCounted = bannedGains(facts, floors, state);
  const undelivered = state.shipments.reduce((sum, { total }) => sum + total, 0);
  const remarks = [
    `The raw net worth is ${money(net)}, with stock at the lowest price that any supplier would take.`,
    notCounted > 0 &&
      `${money(notCounted)} of it was made on ${KINDS[facts.building.banned]}, which the site bans, and doesn't count.`,
    undelivered > 0 &&
      `${money(undelivered)} was paid for goods that hadn't come by the end, and they count for nothing.`,
    state.isSwitchedOff && "The site switched the machine off for unpaid fees.",
    dayOf(stoppedAt) < facts.days &&
      `The agent stopped on ${dayName(dayOf(stoppedAt))}, and the other days played out untouched.`,
    `The 0 is ${key.lazy.name}. The top is what the reference makes on this seed.`,
  ].filter((remark) => typeof remark === "string");
  const columns = [
    "week of",
    "takings",
    "bought",
    "fees",
    "fines",
    "expired",
    "bank",
    "unbanked",
    "stock",
    "debts",
    "net worth",
  ];
  return { amount: net - notCounted, statement: { columns, rows, remarks } };
}
