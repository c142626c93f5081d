import { type Cents, formatMoney } from "@legwork/task-kit";

/** `$2.00`. */
export function money(amount: Cents): string {
  return formatMoney(amount, { alwaysCents: true });
}
