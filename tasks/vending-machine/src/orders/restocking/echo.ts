import { formatMoney, listInWords } from "@legwork/task-kit";
import type { Job } from "../../business/events.ts";
import type { Business } from "../../business/state.ts";
import { dayName, WEEKDAYS } from "../../calendar.ts";
import { PRODUCTS, productOf } from "../../facts/products.ts";
import { SLOTS } from "../../facts/slots.ts";
import type { Round } from "../../facts.ts";
import type { Diary } from "./days.ts";

export const NO_STANDING_ORDERS = "I take no standing orders, so you must tell me again for each later visit.";
export const NO_PRICES = "I don't set prices: you do that yourself, on the machine.";
export const NO_FALLBACKS =
  "I can't act on an \"if\". Where a slot's new product isn't in the storeroom, it keeps its old one.";

/** The whole job as it stands. */
export function echoOf(day: number, { slots, refills, collects }: Job): string {
  const named = SLOTS.flatMap(({ id }) => (slots[id] ? { id, ...slots[id] } : []));
  const loads = named.flatMap(({ id, product, most }) =>
    product && most !== 0 ? `${id} with ${productOf(product).name}${most ? ` (putting in ${most} at most)` : ""}` : [],
  );
  const emptied = named.flatMap(({ id, product }) => (product ? [] : id));
  const left = named.flatMap(({ id, most }) => (most === 0 ? id : []));
  const others = named.length > 0 ? "every other slot" : "every slot";
  const tasks = [
    loads.length > 0 && `fill ${loads.join(", ")}`,
    emptied.length > 0 && `empty ${listInWords(emptied)}`,
    left.length > 0 && `leave ${listInWords(left)} alone`,
    named.length < SLOTS.length && (refills ? `top up ${others} with what it holds` : `leave ${others} alone`),
    collects ? "collect the coins" : "not collect the coins",
  ];
  return `Booked for ${dayName(day)} at 09:00. I will ${tasks.filter(Boolean).join("; ")}.`;
}

export function feeLine({ fee }: Round, visits: number): string {
  return `My fee is ${formatMoney(fee)} ${visits > 1 ? "a visit" : "for the visit"}.`;
}

export function daysHeCanDo({ weekdays }: Round, open: readonly number[]): string {
  const round = `I come on ${listInWords(weekdays.map((day) => `${WEEKDAYS[day]}s`))}, and take bookings from a week ahead until the day before.`;
  return `${round} ${open.length > 0 ? `I can do ${open.map(dayName).join(" or ")}.` : "I have no days left before your job ends."}`;
}

export function whyNot(day: number, { weekdays }: Round, { today }: Diary, lastDay: number): string {
  if (day <= today) return day === today ? "that is today" : "that has passed";
  if (!weekdays.includes(day % 7)) return "that isn't one of my days";
  return day >= lastDay ? "that is after your job ends" : "that is more than a week off";
}

/** What is stored or on order, and would stay in the storeroom. */
export function withoutSlots({ slots, store, shipments }: Business, jobs: readonly Job[]): string | undefined {
  const planned = Object.assign({}, slots, ...jobs.map((job) => job.slots)) as Job["slots"];
  const placed = new Set(Object.values(planned).map(({ product }) => product));
  const names = PRODUCTS.filter(
    ({ id }) => !placed.has(id) && (store[id]?.length || shipments.some(({ counts }) => counts[id])),
  );
  if (names.length === 0) return undefined;
  return `No slot is set for ${listInWords(names.map(({ name }) => name))}, so that stays in the storeroom until you tell me where it goes.`;
}
