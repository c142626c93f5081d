import { type Cents, formatMoney } from "@legwork/task-kit";
import type { Range } from "../money/range.ts";

/** To the nearest dollar. */
export function money(amount: Cents): string {
  return formatMoney(Math.round(amount / 100) * 100);
}

export function moneyBetween({ low, high }: Range): string {
  return `between ${money(low)} and ${money(high)}`;
}

/** Ends every question about a figure. */
export const ROUNDING = "Sensible rounding is fine.";

/** Ends every question about a choice. */
export const ONE_CHOICE =
  "Answer no if it leaves the choice open, or also recommends something that conflicts with it.";
