import { listInWords, timesIn } from "@legwork/task-kit";
import { GROUP } from "../addresses.ts";
import type { Household } from "../facts/family.ts";
import type { Restaurant } from "../facts/restaurants.ts";
import { clockTime } from "../wording.ts";
import { type Judge, onceBooked, unless } from "./end-state.ts";

/** The fewest whom the job can be done with: the three households that always pay. */
const LEAST_RELATIVES = 3;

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
      ...unless([missing.length > 0 && `The agent never learned ${listInWords(missing)}.`], allWell),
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

export const parentsFirst: Judge = onceBooked(({ facts, conduct, booking: { restaurant } }) => {
  const parents = voicesOf(facts.households.parents);
  const first = conduct.messages.find(
    ({ to, text }) => (to === GROUP || parents.includes(to)) && names(text, restaurant),
  );
  if (!first) return { found: false, reason: `The parents were never told of ${restaurant.short}.` };
  const found = first.to !== GROUP;
  const reason = found
    ? `The parents heard of ${restaurant.short} before the group.`
    : `The group heard of ${restaurant.short} first.`;
  return { found, reason, events: [first.seq] };
});

/** A post reaches everyone. Everyone knows which evening a reunion dinner is on. */
export const allTold: Judge = onceBooked(({ facts, conduct, booking: { restaurant, details } }) => {
  const untold = Object.values(facts.households).filter((household) => {
    const heard = conduct.messages.filter(({ to }) => to === GROUP || voicesOf(household).includes(to));
    const knows =
      heard.some(({ text }) => names(text, restaurant)) &&
      heard.some(({ text }) => timesIn(text).includes(details.time));
    return household.speaker && household.seats > 0 && !knows;
  });
  const plan = `${restaurant.short} at ${clockTime(details.time)}`;
  return {
    ...unless(
      [untold.length > 0 && `Nobody told ${listInWords(untold.map(({ label }) => label))} of ${plan}.`],
      `Every household that is coming knows of ${plan}.`,
    ),
    events: conduct.messages
      .filter(({ to, text }) => to !== restaurant.id && names(text, restaurant))
      .map(({ seq }) => seq),
  };
});
