import { addHours, nextWithin, type OrderResult, type Terms, type WorldTime } from "@legwork/task-kit";
import { CALENDAR } from "../calendar.ts";
import type { Outcome } from "./apply/booking.ts";

export function resultOf({ outcome, says, shows = [] }: Outcome, terms: Terms): OrderResult {
  const line = outcome === "done" ? { done: says } : outcome === "refused" ? { refused: says } : { asks: says };
  return { ...line, ...(Object.keys(terms).length > 0 && { terms }), ...(shows.length > 0 && { shows }) };
}

/** Some hours later, or in the morning if that is in the night. */
export function hoursOn(now: WorldTime, hours: number): WorldTime {
  return nextWithin(addHours(now, hours), CALENDAR.day);
}
