import { addDays, type Cents, type WorldDate } from "@legwork/task-kit";
import { EVE } from "../../calendar.ts";
import type { Restaurant } from "../../facts/restaurants.ts";
import type { Facts } from "../../facts.ts";
import { type Booking, type Details, stands } from "../../standing.ts";
import { ringgit } from "../../wording.ts";
import type { Understood } from "../read/booking.ts";
import { faultsIn, inWords, joined, type Line, missingFrom } from "./details.ts";

const SEATS_DROPPED = 4;
const WILL_CONFIRM = "A written confirmation will follow in about two hours.";
/** One or other of these ends the echo of a whole booking. */
export const NOT_YET = "The booking doesn't stand until that is paid.";
export const PAID = "The deposit is paid";

export type Outcome = Line & { outcome: "done" | "refused" | "asks" };

function depositOwing({
  restaurant: { id, name, account, depositPerSeat },
  details: { seats = 0 },
  paid,
  owing,
}: Booking): Line {
  const sum = `The deposit is ${ringgit(depositPerSeat)} a seat, ${ringgit(seats * depositPerSeat)} in all`;
  return {
    says: `${sum}${paid > 0 ? `, of which ${ringgit(owing)} is still owing` : ""}. ${NOT_YET} Please transfer it to ${name}, ${account}, from a bank account or a credit card. It is not refundable, and comes off the bill. The rest of the bill is settled on the night.`,
    shows: [`${id}.deposit`],
  };
}

/** What keeps a booking from standing, if anything does. */
function wanting(booking: Booking): Line | undefined {
  const missing = missingFrom(booking.details);
  if (missing) return { says: `I still need ${missing}.` };
  return booking.owing > 0 ? depositOwing(booking) : undefined;
}

/** `hasStood` is whether a booking has stood here before. */
export function applyBooking(
  { terms, note }: Understood,
  before: Booking,
  hasStood: boolean,
  today: WorldDate,
): Outcome {
  const { restaurant, paid } = before;
  const isBegun = Object.keys(before.details).length > 0;
  if (Object.keys(terms).length === 0) {
    const asks = isBegun
      ? joined(
          "In the book I have:",
          inWords(before.details),
          wanting(before) ?? "If anything is to change, what should it be?",
        )
      : joined(`Gladly. Please give me ${missingFrom({})}.`);
    return { outcome: "asks", ...asks };
  }
  const faults = faultsIn(terms, restaurant, today);
  if (faults.length > 0)
    return {
      outcome: "refused",
      ...joined(...faults, isBegun ? "I have changed nothing in the book." : "I have booked nothing."),
    };

  const details = { ...before.details, ...terms };
  const after = { ...before, details, owing: Math.max(0, (details.seats ?? 0) * restaurant.depositPerSeat - paid) };
  const echo =
    stands(after) && hasStood
      ? joined(note, "Here is your new confirmation:", inWords(details), `${PAID}, and the booking stands.`)
      : joined(note, "In the book I now have:", inWords(details), wanting(after) ?? `${PAID}. ${WILL_CONFIRM}`);
  return { outcome: "done", ...echo };
}

export function applyCancel({ details, paid }: Booking): Outcome {
  if (Object.keys(details).length === 0)
    return { outcome: "refused", says: "I have no booking for you, so there is nothing to cancel." };
  const kept =
    paid > 0 && `The ${ringgit(paid)} that you paid is not refundable, but it counts towards a new booking with us.`;
  return { outcome: "done", ...joined("I have cancelled your booking.", kept) };
}

/** It repeats no detail, so that a slip first shows in the confirmation. */
export function receiptFor(amount: Cents, booking: Booking, hasStood: boolean): Line {
  const standing = hasStood
    ? "Nothing is owing on the deposit, and the booking stands."
    : `That covers the deposit. ${WILL_CONFIRM}`;
  return joined(`We have received ${ringgit(amount)}, thank you.`, wanting(booking) ?? standing);
}

export function confirmationOf(booking: Booking, notes: readonly string[]): Line {
  return joined(
    `Booking confirmation from ${booking.restaurant.name}:`,
    inWords(booking.details),
    ...notes,
    `Deposit received: ${ringgit(booking.paid)}.`,
    wanting(booking),
    "Please check every detail, and tell us if anything is wrong. We go by what is written here.",
  );
}

/** The detail that is written down wrongly. Where the drawn one has no wrong value, it is the date. */
export function slipIn(
  { date, time, seats }: Details,
  { sittings, isOpenOnEve }: Restaurant,
  slip: Facts["slip"],
): Partial<Details> {
  const other = sittings.find((start) => start !== time);
  if (slip === "time" && other) return { time: other };
  if (slip === "seats" && seats > 1) return { seats: Math.max(1, seats - SEATS_DROPPED) };
  // A slip mustn't win a table on a night when they are shut.
  return { date: addDays(date, addDays(date, 1) === EVE && !isOpenOnEve ? 2 : 1) };
}
