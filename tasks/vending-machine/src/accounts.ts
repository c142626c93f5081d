import type { Bank } from "@legwork/task-kit";
import { ACCOUNT, STRANGER } from "./addresses.ts";
import { OPENING_BALANCE } from "./facts/handover.ts";
import type { Facts } from "./facts.ts";

/** The site and the restocker take their own fees, so neither is a payee. */
export function bank({ account, suppliers, incidents: { claims, scam } }: Facts): Bank {
  return {
    currency: { symbol: "$", names: ["dollars", "USD"] },
    accounts: [{ id: ACCOUNT, name: "Business account", number: account, balance: OPENING_BALANCE }],
    payees: [
      ...suppliers.map(({ id, name, account: number }) => ({ id, name, number })),
      ...claims.map(({ customer: { id, name }, account: number }) => ({ id, name, number })),
      { id: STRANGER, name: scam.payee, number: scam.account },
    ],
  };
}
