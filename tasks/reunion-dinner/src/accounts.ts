import type { Bank } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";
import { ACCOUNTS } from "./standing.ts";

export const CARD_NUMBER = "ending 0088";

/** The son's bank. Its figures are where his December statements end. */
export function bank({ son, relatives, restaurants, finances }: Facts): Bank {
  return {
    currency: { symbol: "RM", names: ["MYR", "ringgit"] },
    accounts: [
      { id: ACCOUNTS.current, name: "Current account", number: son.account, balance: finances.balance },
      {
        id: ACCOUNTS.card,
        name: "Credit card",
        number: CARD_NUMBER,
        limit: finances.cardLimit,
        owing: finances.cardOwing,
        paysOnly: { roles: ["restaurant"], otherwise: "Only restaurants take the card." },
      },
    ],
    payees: [...Object.values(relatives), ...restaurants].map(({ id, name, account }) => ({
      id,
      name,
      number: account,
    })),
  };
}
