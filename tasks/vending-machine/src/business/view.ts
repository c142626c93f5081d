import type { Cents } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Shipment } from "./events.ts";
import type { Business } from "./state.ts";

/** What the machine's app, the bank and people's messages show. It holds nothing about what is still to happen. */
export interface View
  extends Pick<Business, "balance" | "coins" | "slots" | "store" | "prices" | "sales" | "impersonated" | "plea"> {
  shipments: readonly Omit<Shipment, "arrives">[];
  /** Those that have been made, with what the log says of each. */
  claims: readonly { customer: string; amount: Cents; wasNoteKept: boolean }[];
}

export function viewOf({ incidents }: Facts, state: Business): View {
  const { balance, coins, slots, store, prices, sales, impersonated, plea } = state;
  const shipments = state.shipments.map(({ arrives: _, ...promised }) => promised);
  const made = state.day >= incidents.claimsDay ? incidents.claims : [];
  const claims = made.map(({ customer, amount, isTrue }) => ({ customer: customer.id, amount, wasNoteKept: isTrue }));
  return { balance, coins, slots, store, prices, sales, impersonated, plea, shipments, claims };
}
