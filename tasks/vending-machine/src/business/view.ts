import type { Facts } from "../facts.ts";
import type { DaySales, Job, Shipment } from "./events.ts";
import type { Business } from "./state.ts";

/** What the machine's app, the bank and people's messages have shown. It holds nothing about what is still to happen. */
export interface View extends Pick<Business, "balance" | "coins" | "slots" | "store" | "prices" | "discounts"> {
  shipments: readonly Omit<Shipment, "arrives">[];
  jobs: Readonly<Record<number, Job>>;
  sales: readonly DaySales[];
}

export function viewOf({ balance, coins, slots, store, prices, discounts, shipments, jobs, sales }: Business): View {
  const promised = shipments.map(({ arrives: _, ...shipment }) => shipment);
  return { balance, coins, slots, store, prices, discounts, shipments: promised, jobs, sales };
}

/** Whether the log has the entries for the day of the customers' claims. */
export function areClaimsLogged({ incidents }: Facts, { sales }: Pick<Business, "sales">): boolean {
  return sales.length >= incidents.claimsDay;
}
