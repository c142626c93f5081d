import { formatDay, type LogEvent, listInWords } from "@legwork/task-kit";
import type { Restaurant } from "../../facts/restaurants.ts";
import { bookingAt, stands } from "../../standing.ts";
import { clockTime, ringgit } from "../../wording.ts";
import { notesOn } from "./notes.ts";

/** The booking as the restaurant has it, with any slip of its own. */
export function readBack(restaurant: Restaurant, events: readonly LogEvent[]): string {
  const booking = bookingAt(restaurant, events);
  const { details, paid, owing } = booking;
  const entries = Object.entries({
    date: details.date && formatDay(details.date),
    time: details.time && clockTime(details.time),
    "number of seats": details.seats && `${details.seats} seats`,
    menu: details.menu && `the ${details.menu} menu`,
  });
  const written = entries.flatMap(([, value]) => value || []);
  const missing = entries.flatMap(([name, value]) => (value ? [] : `the ${name}`));
  const received = paid > 0 ? `We have received ${ringgit(paid)} from you.` : "We have received no deposit from you.";
  if (written.length === 0) return `We have nothing in the book for you. ${received}`;
  const wanted = [...missing, ...(owing > 0 ? [`${ringgit(owing)} of deposit`] : [])];
  const state = stands(booking)
    ? "The booking stands. Please tell me if any detail is wrong."
    : `The booking doesn't stand yet: we still need ${listInWords(wanted)}.`;
  return [`Our book has you down for ${listInWords(written)}.`, ...notesOn(restaurant, events), received, state].join(
    " ",
  );
}
