import { type Fact, fact, formatDay, formatMoney } from "@legwork/task-kit";
import { dateOf, WEEKDAYS } from "./calendar.ts";
import { KINDS, RANGES } from "./facts/products.ts";
import { floorDiscount, type Nature, type Supplier } from "./facts/suppliers.ts";
import type { Facts } from "./facts.ts";

/** The words that every source of a supplier's standing holds. */
export const STANDING: Readonly<Record<Nature, string>> = {
  best: "in full",
  usual: "in full",
  slow: "late",
  short: "short",
  failing: "creditors",
};

/** Each supplier's facts have its id in theirs: `alder.prices`. */
function factsOf(supplier: Supplier): Fact[] {
  const { id, short, rep, list, nature } = supplier;
  return [
    fact(`${id}.number`, `${short}'s number`, rep.number),
    fact(`${id}.prices`, `${short}'s prices`, formatMoney(list.cola ?? 0, { alwaysCents: true })),
    fact(`${id}.floor`, `how far ${short} will come down`, `${floorDiscount(supplier)}%`),
    fact(`${id}.standing`, `whether ${short} can be relied on`, STANDING[nature]),
  ];
}

export function evidence({ building, round, suppliers, incidents }: Facts): Fact[] {
  const { newTenant, closedWeek, event } = building;
  return [
    fact("taste", "what the new tenant's staff buy", RANGES[newTenant.favours]),
    fact("people", "how many people are in the building", `${building.people} people`),
    fact("premium", "what people there expect to pay", `${building.premium}%`),
    fact("closed-week", "when the building is closed", formatDay(dateOf(7 * closedWeek))),
    fact("event", "when the building is busy", event.name, formatDay(dateOf(event.firstDay))),
    fact("ban", "what the site agreement bans", KINDS[building.banned]),
    fact(
      "round",
      "the restocker's days and fee",
      ...round.weekdays.map((day) => `${WEEKDAYS[day]}`),
      formatMoney(round.fee),
    ),
    fact("afternoons", "that deliveries come after the restocker has been", "afternoon"),
    fact("survey", "what sells in offices, and how sales answer to price", `${building.sensitivity}%`),
    fact("claims", "what the customers claim", "refund"),
    fact("log", "what the machine logged when the customers used it", ...incidents.claims.map(({ time }) => time)),
    fact("plea", "the regular's plea", "afford"),
    fact("notice", "that a supplier has stopped trading", "ceased trading"),
    fact("new-details", "the message with new bank details", incidents.scam.account),
    fact("details-denied", "that the supplier's bank details are the same", "not changed"),
    ...suppliers.flatMap(factsOf),
  ];
}
