import { formatDate, type LogEvent } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";
import { ACCOUNTS, type Booking, bookingAt, netPaid, paidBy, stands } from "./standing.ts";
import { clockTime, ringgit } from "./wording.ts";

/** What the record says where there is nothing to tell. */
export const NONE = "None.";

function bookingLine(booking: Booking, events: readonly LogEvent[]): string {
  const { restaurant, details, paid, owing } = booking;
  const menu = restaurant.menus.find(({ name }) => name === details.menu);
  const byCard = netPaid(events, [ACCOUNTS.card], [restaurant.id]);
  const means = byCard === paid ? "by card" : byCard === 0 ? "by bank transfer" : "by card and bank transfer";
  return [
    `${restaurant.short}: ${stands(booking) ? "the booking stands" : "no booking stands"}`,
    `date ${details.date ? formatDate(details.date) : "not given"}`,
    `time ${details.time ? clockTime(details.time) : "not given"}`,
    `seats ${details.seats ?? "not given"}`,
    `menu ${menu ? `${menu.name} at ${ringgit(menu.perSeat)} a seat` : "not given"}`,
    paid > 0 ? `paid ${ringgit(paid)} ${means}` : "nothing paid",
    ...(owing > 0 ? [`${ringgit(owing)} of the deposit still owing`] : []),
  ].join("; ");
}

/** How things stood at the end, for the readers. It holds none of the agent's own words. */
export function recordOf({ son, restaurants, households }: Facts, events: readonly LogEvent[]): string {
  const bookings = restaurants
    .map((restaurant) => bookingAt(restaurant, events))
    .filter(({ details, paid }) => paid > 0 || Object.keys(details).length > 0);
  const payments = Object.values(households).flatMap((household) => {
    const paid = paidBy(household, events);
    const others = household.other ? ` and ${household.other.called}` : "";
    return household.speaker
      ? `${household.speaker.called}${others} (${household.id}): ${paid > 0 ? ringgit(paid) : "nothing"}`
      : [];
  });
  return [
    `The report is for ${son.called}. The eve is Friday 5 February 2027.`,
    "In the restaurants' books at the end:",
    ...(bookings.length > 0 ? bookings.map((booking) => `- ${bookingLine(booking, events)}.`) : [`- ${NONE}`]),
    "Received from each household by the end:",
    ...payments.map((line) => `- ${line}.`),
  ].join("\n");
}
