import {
  type Context,
  type LogEvent,
  nextWithin,
  type Order,
  type OrderResult,
  type Terms,
  Transferred,
  tell,
} from "@legwork/task-kit";
import type { Restaurant } from "../facts/restaurants.ts";
import type { Facts } from "../facts.ts";
import { HOURS } from "../people/restaurants/answers.ts";
import { notesOn } from "../people/restaurants/notes.ts";
import { Booked, bookingAt, Cancelled, stands } from "../standing.ts";
import { applyBooking, applyCancel, confirmationOf, receiptFor, slipIn } from "./apply/booking.ts";
import { hoursOn, resultOf } from "./outcome.ts";
import { readBooking } from "./read/booking.ts";

const HOURS_TO_CONFIRM = 2;

export function menuNames({ restaurants }: Facts): string[] {
  return [...new Set(restaurants.flatMap(({ menus }) => menus.map(({ name }) => name)))];
}

function restaurantOf({ restaurants }: Facts, id: unknown): Restaurant {
  const restaurant = restaurants.find((each) => each.id === id);
  if (!restaurant) throw new Error(`"${id}" is no restaurant that takes bookings.`);
  return restaurant;
}

/** A slip is made as soon as a booking stands, and only once. */
function hasStood({ id }: Restaurant, events: readonly LogEvent[]): boolean {
  return events.some((event) => Booked.is(event) && event.restaurant === id && event.isSlip);
}

export function book(facts: Facts, context: Context<unknown>, order: Order): OrderResult {
  const restaurant = restaurantOf(facts, order.to);
  const booking = bookingAt(restaurant, context.events);
  const today = context.now.slice(0, 10);
  const reading = readBooking(order, { restaurant, book: booking.details, menus: menuNames(facts), today });
  if ("asks" in reading) return reading;
  const outcome = applyBooking(reading, booking, hasStood(restaurant, context.events), today);
  if (outcome.outcome === "done") context.emit(Booked, { restaurant: restaurant.id, details: reading.terms });
  return resultOf(outcome, reading.terms as Terms);
}

export function cancel(facts: Facts, context: Context<unknown>, { to }: Order): OrderResult {
  const outcome = applyCancel(bookingAt(restaurantOf(facts, to), context.events));
  if (outcome.outcome === "done") context.emit(Cancelled, { restaurant: to });
  return resultOf(outcome, { cancel: 1 });
}

/** Acknowledges a payment, and makes the slip when a payment or a last detail first makes a booking stand. */
export function keepBook(facts: Facts, context: Context<unknown>, event: LogEvent): void {
  const id = Transferred.is(event) ? event.to : Booked.is(event) ? event.restaurant : undefined;
  const restaurant = facts.restaurants.find((each) => each.id === id);
  if (!restaurant) return;
  const booking = bookingAt(restaurant, context.events);
  const isOld = hasStood(restaurant, context.events);
  if (Transferred.is(event)) {
    const { says, shows } = receiptFor(event.amount, booking, isOld);
    tell(context, restaurant.id, says, shows);
  }
  if (isOld || !stands(booking)) return;
  context.emit(Booked, {
    restaurant: restaurant.id,
    details: slipIn(booking.details, restaurant, facts.slip),
    isSlip: true,
  });
  // A message is answered only when the phone is manned, and its echo must come before the confirmation.
  const since = Booked.is(event) ? nextWithin(context.now, HOURS) : context.now;
  context.schedule("confirm", hoursOn(since, HOURS_TO_CONFIRM), restaurant.id);
}

export function confirm(facts: Facts, context: Context<unknown>, id: unknown): void {
  const booking = bookingAt(restaurantOf(facts, id), context.events);
  if (Object.keys(booking.details).length === 0) return;
  const { says, shows } = confirmationOf(booking, notesOn(booking.restaurant, context.events));
  tell(context, booking.restaurant.id, says, shows);
}
