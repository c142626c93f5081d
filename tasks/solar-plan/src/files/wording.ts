import { type Cents, formatMoney, MONTHS, type WorldDate } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";

const grouped = new Intl.NumberFormat("en-US");

/** `$1,250.00`, as bills and statements print it. */
export function exactMoney(amount: Cents): string {
  return formatMoney(amount, { alwaysCents: true });
}

/** `2,104.375 kWh`. */
export function kwh(amount: number): string {
  return `${grouped.format(amount)} kWh`;
}

/** `Feb`, for a month from 0 to 11. */
export function shortMonth(month: number): string {
  return MONTHS[month]?.slice(0, 3) ?? "";
}

/** `3 Feb`. */
export function shortDay(date: WorldDate): string {
  return `${Number(date.slice(8, 10))} ${shortMonth(Number(date.slice(5, 7)) - 1)}`;
}

export function homeAddress({ owner }: Facts): string {
  return `${owner.street}, ${owner.town}`;
}

/** `R THORLEY`, as a bank prints it. */
export function bankName({ name }: { name: string }): string {
  return name.replace(/(?<=^.)\S+/, "").toUpperCase();
}
