import { type Cents, eventType, type LogEvent, Transferred, type WorldDate } from "@legwork/task-kit";
import type { Household } from "./facts/family.ts";
import type { Restaurant } from "./facts/restaurants.ts";

/** The son's two accounts. Everyone else's account has their id in the phone. */
export const ACCOUNTS = { current: "current", card: "card" } as const;

export interface Details {
  date: WorldDate;
  /** As `17:30`. */
  time: string;
  seats: number;
  /** A menu's name. */
  menu: string;
}

/** A restaurant wrote these down, over whatever it had. With `isSlip` it was not what it had been told. */
export const Booked = eventType<{ restaurant: string; details: Partial<Details>; isSlip?: true }>("booked");
/** The details are struck out. Whatever was paid stays with the restaurant, and counts towards a new booking there. */
export const Cancelled = eventType<{ restaurant: string }>("cancelled");
/** A household's speaker was told that its whole share is this much. */
export const ShareAsked = eventType<{ household: string; amount: Cents }>("share-asked");

export interface Booking {
  restaurant: Restaurant;
  details: Partial<Details>;
  paid: Cents;
  /** What is left of the deposit, for the seats in the book. */
  owing: Cents;
}

/** What has gone from some accounts to others, less what has come back. */
export function netPaid(events: readonly LogEvent[], from: readonly string[], to: readonly string[]): Cents {
  const flow = (sources: readonly string[], targets: readonly string[]): Cents =>
    events
      .filter(Transferred.is)
      .reduce((sum, each) => sum + (sources.includes(each.from) && targets.includes(each.to) ? each.amount : 0), 0);
  return flow(from, to) - flow(to, from);
}

export function bookingAt(restaurant: Restaurant, events: readonly LogEvent[]): Booking {
  let details: Partial<Details> = {};
  for (const event of events) {
    if (Booked.is(event) && event.restaurant === restaurant.id) details = { ...details, ...event.details };
    if (Cancelled.is(event) && event.restaurant === restaurant.id) details = {};
  }
  const paid = netPaid(events, Object.values(ACCOUNTS), [restaurant.id]);
  return { restaurant, details, paid, owing: Math.max(0, (details.seats ?? 0) * restaurant.depositPerSeat - paid) };
}

/** A booking stands once the restaurant has date, time, seats and menu, and no part of the deposit is owing. */
export function stands(booking: Booking): booking is Booking & { details: Details } {
  const { date, time, seats, menu } = booking.details;
  return Boolean(date && time && seats && menu) && booking.owing === 0;
}

/** What a household has paid the son, less what he has sent back to it. */
export function paidBy({ speaker, other }: Household, events: readonly LogEvent[]): Cents {
  const members = [speaker, other].flatMap((member) => member?.id ?? []);
  return netPaid(events, members, Object.values(ACCOUNTS));
}
