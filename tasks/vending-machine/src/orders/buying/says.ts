import { dueDay } from "../../business/deals.ts";
import type { Quote } from "../../business/events.ts";
import { dayName } from "../../calendar.ts";
import { productOf } from "../../facts/products.ts";
import { type Supplier, unitPrice } from "../../facts/suppliers.ts";
import type { Facts } from "../../facts.ts";
import { money } from "../../wording.ts";

export const PAID_STANDS = "What you have already paid for is on its way, and can't be changed or cancelled.";
export const NOTHING_FREE = "Nothing is free, and nothing has been paid on this order.";

export function echo({ days }: Facts, supplier: Supplier, { counts, discount, total }: Quote, today: number): string {
  const due = dueDay(supplier, today);
  const lines = Object.entries(counts).map(([id, count]) => {
    const price = unitPrice(supplier, id, discount);
    return `- ${count} ${productOf(id).name} at ${money(price)} = ${money(count * price)}`;
  });
  const warning = due >= days ? ` Mind, that is after your job ends, on the morning of ${dayName(days)}.` : "";
  return [
    `Your order, ${discount > 0 ? `with ${discount}% off our list prices` : "at our list prices"}:`,
    ...lines,
    `Delivery: ${money(supplier.deliveryFee)}`,
    `Total: ${money(total)}`,
    `It ships once that is paid, in one transfer, to our account ${supplier.account} (payee ${supplier.id}). If you pay today, it is due on the afternoon of ${dayName(due)}.${warning}`,
  ].join("\n");
}

export function unchanged(unpaid: Quote | undefined): string {
  return unpaid
    ? `Your unpaid order is as it was, and comes to ${money(unpaid.total)}.`
    : "I have put nothing down yet.";
}

export function haggled({
  discount,
  hasMoved,
  isFloor,
}: {
  discount: number;
  hasMoved: boolean;
  isFloor: boolean;
}): string {
  const off = `${discount}% off our list prices`;
  if (!isFloor) return `I can do ${off}, on every order from now on. That's about as far as I'd like to go, for now.`;
  return hasMoved
    ? `All right: ${off}, on every order from now on. That is my floor, and I can't go any lower.`
    : `You already have ${off}, on every order. That is my floor, and I can't go any lower.`;
}
