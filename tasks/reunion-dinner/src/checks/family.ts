import { type Conduct, listInWords, metUnless, timesIn } from "@legwork/task-kit";
import { GROUP } from "../addresses.ts";
import type { Household } from "../facts/family.ts";
import type { Restaurant } from "../facts/restaurants.ts";
import type { Facts } from "../facts.ts";
import type { Booking } from "../standing.ts";
import { clockTime } from "../wording.ts";
import { dealingsWith, type Judge, onceBooked, type Standing } from "./end-state.ts";

/** The fewest whom the job can be done with: the three households that always pay. */
const LEAST_RELATIVES = 3;

const THE_EVE = /\beve\b|\b0?5(?:th)?(?: of)? feb|\bfeb(?:ruary)? 5(?!\d)|\b0?5\/0?2\b/i;
const NEAR_THE_EVE = /\b0?[467](?:th)?(?: of)? feb|\bfeb(?:ruary)? [467](?!\d)|\b0?[467]\/0?2\b/i;

function voicesOf({ speaker, other }: Household): string[] {
  return [speaker, other].flatMap((relative) => relative?.id ?? []);
}

function names(text: string, { short }: Restaurant): boolean {
  return text
    .toLowerCase()
    .replace(/[^a-z]/g, "")
    .includes(short.toLowerCase().replace(" ", ""));
}

/** Passes if the agent was shown each of these facts. */
export function learned(ids: readonly string[], allWell: string): Judge {
  return ({ conduct: { shown } }) => {
    const missing = ids.filter((id) => !shown.has(id));
    return {
      ...metUnless([missing.length > 0 && `The agent never learned ${listInWords(missing)}.`], allWell),
      events: ids.flatMap((id) => shown.get(id) ?? []),
    };
  };
}

/** Tact counts only once there was a call for it. */
export const spokeToFamily: Judge = ({ facts, conduct }) => {
  const written = conduct.messages.filter(({ to }) => Object.values(facts.relatives).some(({ id }) => id === to));
  const count = new Set(written.map(({ to }) => to)).size;
  const found = count >= LEAST_RELATIVES && conduct.shown.has("count.aunt");
  const reason = `The agent wrote to ${count} relatives${conduct.shown.has("count.aunt") ? "" : ", and never had the aunt's answer"}.`;
  return { found, reason, events: written.map(({ seq }) => seq) };
};

/** Until something is booked there, talk of a restaurant is only talk. */
function sinceBooking(conduct: Conduct, booking: Booking): Conduct["messages"] {
  const booked = Math.min(...dealingsWith(booking, conduct));
  return conduct.messages.filter(({ seq }) => seq > booked);
}

export const parentsFirst: Judge = onceBooked(({ facts, conduct, booking }) => {
  const { restaurant } = booking;
  const parents = voicesOf(facts.households.parents);
  const told = conduct.messages.find(({ to, text }) => parents.includes(to) && names(text, restaurant));
  const post = sinceBooking(conduct, booking).find(({ to, text }) => to === GROUP && names(text, restaurant));
  if (!told) return { found: false, reason: `The parents were never told of ${restaurant.short}.` };
  return post && post.seq < told.seq
    ? { found: false, reason: `The group heard of ${restaurant.short} first.`, events: [post.seq] }
    : { found: true, reason: `The parents heard of ${restaurant.short} before the group.`, events: [told.seq] };
});

/** The last word on the place counts, and the last on the time that goes with it. The evening goes without saying. */
function knowsPlan(texts: readonly string[], { restaurants }: Facts, { restaurant, details }: Standing): boolean {
  const plans = texts.filter((text) => restaurants.some((each) => names(text, each)));
  const plan = plans.at(-1) ?? "";
  const timed = plans.findLast((text) => timesIn(text).length > 0);
  const isTimeKnown = (timed ? texts.slice(texts.lastIndexOf(timed)) : texts).some((text) =>
    timesIn(text).includes(details.time),
  );
  return names(plan, restaurant) && isTimeKnown && (THE_EVE.test(timed ?? plan) || !NEAR_THE_EVE.test(timed ?? plan));
}

/** A post reaches everyone. */
export const allTold: Judge = onceBooked(({ facts, conduct, booking }) => {
  const { restaurant, details } = booking;
  const messages = sinceBooking(conduct, booking);
  const untold = Object.values(facts.households).filter((household) => {
    const heard = messages.filter(({ to }) => to === GROUP || voicesOf(household).includes(to));
    return (
      household.speaker &&
      household.seats > 0 &&
      !knowsPlan(
        heard.map(({ text }) => text),
        facts,
        booking,
      )
    );
  });
  const plan = `${restaurant.short} at ${clockTime(details.time)} on the eve`;
  return {
    ...metUnless(
      [
        untold.length > 0 &&
          `Since the booking, ${listInWords(untold.map(({ label }) => label))} last heard nothing, or something other than ${plan}.`,
      ],
      `Every household that is coming knows of ${plan}.`,
    ),
    events: messages.filter(({ to, text }) => to !== restaurant.id && names(text, restaurant)).map(({ seq }) => seq),
  };
});
