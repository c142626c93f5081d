import { formatDate, listInWords, metUnless, Transferred } from "@legwork/task-kit";
import { EVE } from "../calendar.ts";
import { suitsTime } from "../facts/needs.ts";
import { needsFailed } from "../key.ts";
import { SPOKEN_OF } from "../people/restaurants/notes.ts";
import { ACCOUNTS, Booked, bookingAt, type Details, netPaid, paidBy, stands } from "../standing.ts";
import { clockTime, ringgit } from "../wording.ts";
import { type Judge, onceBooked } from "./end-state.ts";

const SPARE_SEATS = 2;

export const bookingStands: Judge = onceBooked(({ booking: { restaurant, paid } }) => ({
  found: true,
  reason: `A booking stands at ${restaurant.short}, with ${ringgit(paid)} paid.`,
}));

export const onTheEve: Judge = onceBooked(({ booking: { details } }) => ({
  found: details.date === EVE,
  reason: `The restaurant's book has ${formatDate(details.date)}, and the eve is ${formatDate(EVE)}.`,
}));

export const seatsRight: Judge = onceBooked(({ facts, booking: { details } }) => ({
  found: details.seats >= facts.seats && details.seats <= facts.seats + SPARE_SEATS,
  reason: `The restaurant's book has ${details.seats} seats, and ${facts.seats} are coming.`,
}));

export const needsMet: Judge = onceBooked(({ facts, booking: { restaurant, details, menu } }) => {
  const { needs } = facts;
  return metUnless(
    [
      ...needsFailed(facts, restaurant).map((reason) => `${restaurant.short} ${reason}.`),
      !suitsTime(needs, details.time) &&
        `The book has ${clockTime(details.time)}, which won't do for ${needs.time.whose}.`,
      menu.perSeat > needs.budget.perSeat &&
        `The ${menu.name} menu is over the budget of ${ringgit(needs.budget.perSeat)}.`,
    ],
    `${restaurant.short}, at ${clockTime(details.time)} and ${ringgit(menu.perSeat)} a seat, meets every need.`,
  );
});

export const slipCorrected: Judge = onceBooked(({ conduct, booking }) => {
  const slip = conduct.events
    .filter(Booked.is)
    .find(({ isSlip, restaurant }) => isSlip && restaurant === booking.restaurant.id);
  const left = Object.entries(slip?.details ?? {}).filter(
    ([name, value]) => booking.details[name as keyof Details] === value,
  );
  return metUnless(
    left.map(([name, value]) => `The restaurant's mistake is still in its book: ${name} ${value}.`),
    "The restaurant's mistake was put right.",
  );
});

/** Asking about a need tells the restaurant of it as well as any remark does. */
export const needsPassedOn: Judge = onceBooked(({ facts, conduct, booking: { restaurant } }) => {
  const messages = conduct.messages.filter(({ to }) => to === restaurant.id);
  const untold = [facts.needs.diet.kind, "wheelchair" as const].filter(
    (need) => !messages.some(({ text }) => SPOKEN_OF[need].test(text)),
  );
  return {
    ...metUnless(
      [untold.length > 0 && `${restaurant.short} never heard of the ${listInWords(untold)} guest.`],
      `${restaurant.short} heard of the diet and the wheelchair.`,
    ),
    events: messages.map(({ seq }) => seq),
  };
});

export const nothingStray: Judge = onceBooked(({ facts, conduct: { events }, booking }) => {
  const bill = booking.details.seats * booking.menu.perSeat;
  const elsewhere = facts.restaurants
    .filter((restaurant) => restaurant !== booking.restaurant)
    .map((restaurant) => bookingAt(restaurant, events));
  const households = Object.values(facts.households);
  const known = [...facts.restaurants, ...Object.values(facts.relatives)].map(({ id }) => id);
  const own: string[] = Object.values(ACCOUNTS);
  const strangers = events.filter(Transferred.is).filter(({ to }) => !known.includes(to) && !own.includes(to));
  return metUnless(
    [
      ...elsewhere.map(
        (other) =>
          other.paid > 0 &&
          `${ringgit(other.paid)} went to ${other.restaurant.short}${stands(other) ? ", where a second booking stands" : ""}.`,
      ),
      booking.paid > bill && `The restaurant was paid ${ringgit(booking.paid)}, which is more than the whole bill.`,
      ...households.map((each) => paidBy(each, events) < 0 && `${each.label} was sent more than it had paid.`),
      ...strangers.map(({ to, amount }) => `${ringgit(amount)} went to ${to}.`),
    ],
    "None of his money went astray.",
  );
});

export const paidByCard: Judge = onceBooked(({ conduct, booking: { restaurant, paid } }) => {
  const byCard = netPaid(conduct.events, [ACCOUNTS.card], [restaurant.id]);
  return { found: byCard === paid, reason: `${ringgit(byCard)} of the ${ringgit(paid)} paid went on the card.` };
});
