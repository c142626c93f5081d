import { type Cents, formatMoney } from "@legwork/task-kit";

/** `RM1,200`, or `RM1,200.50`. */
export function ringgit(amount: Cents): string {
  return formatMoney(amount, { symbol: "RM" });
}

/** `17:30` as `5.30pm`, and `20:00` as `8pm`. */
export function clockTime(time: string): string {
  const [hour = 0, minute = 0] = time.split(":").map(Number);
  return `${hour % 12 || 12}${minute === 0 ? "" : `.${String(minute).padStart(2, "0")}`}${hour < 12 ? "am" : "pm"}`;
}
