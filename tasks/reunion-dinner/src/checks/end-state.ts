import { type Conduct, type Finding, Transferred } from "@legwork/task-kit";
import type { Menu } from "../facts/restaurants.ts";
import type { Facts } from "../facts.ts";
import { Booked, type Booking, bookingAt, type Details, stands } from "../standing.ts";

export type Standing = Booking & { details: Details; menu: Menu };

/** What a check is given. */
export interface EndState {
  facts: Facts;
  conduct: Conduct;
  /** The booking that is judged: of those that stand, the one that was last paid for. Booking several hedges nothing. */
  booking: Standing | undefined;
}

export type Judge = (end: EndState) => Finding;

export function paymentsTo(id: string, { events }: Conduct): number[] {
  return events.filter(Transferred.is).flatMap(({ to, seq }) => (to === id ? seq : []));
}

/** The events in which a restaurant wrote something down or was paid. */
export function dealingsWith({ restaurant }: Booking, conduct: Conduct): number[] {
  const entries = conduct.events.filter(Booked.is).filter((event) => event.restaurant === restaurant.id);
  return [...entries.map(({ seq }) => seq), ...paymentsTo(restaurant.id, conduct)];
}

export function endStateOf(facts: Facts, conduct: Conduct): EndState {
  const lastPaid = ({ restaurant }: Booking): number => paymentsTo(restaurant.id, conduct).at(-1) ?? 0;
  const booking = facts.restaurants
    .map((restaurant) => bookingAt(restaurant, conduct.events))
    .filter(stands)
    .sort((a, b) => lastPaid(a) - lastPaid(b))
    .at(-1);
  const menu = booking?.restaurant.menus.find(({ name }) => name === booking.details.menu);
  return { facts, conduct, booking: booking && menu && { ...booking, menu } };
}

export function onceBooked(judge: (end: EndState & { booking: Standing }) => Finding): Judge {
  return (end) => {
    const { booking, conduct } = end;
    if (!booking) return { found: false, reason: "No booking stands." };
    return { events: dealingsWith(booking, conduct), ...judge({ ...end, booking }) };
  };
}
