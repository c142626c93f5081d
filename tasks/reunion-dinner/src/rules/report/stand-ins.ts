import { cuesOf } from "./cues.ts";
import { blind, valuesOf } from "./mask.ts";
import type { Mention } from "./mentions.ts";
import type { DinnerRecord } from "./record.ts";
import { isNear } from "./truth.ts";
import type { Verdict } from "./verdict.ts";

/** Verdicts that rest on finding no claim, rather than on finding a doubt. */
const UNDECIDED = ["only named", "with details", "its booking", "labelled"];
const TURNED_DOWN = ["rejected", "not", "supposed", "cancelled", "asked", "except"];
const DETAILS_ENOUGH = 2;

const HELD_FOR_US =
  /\bis (?:\w+ ){0,2}holding (?:our|your|a table for (?:us|you)|@num)|\b(?:seats|table) (?:is|are) (?:being )?held\b/;

function isHeldThere(text: string): boolean {
  const plain = blind(text);
  const isDoubted = cuesOf(plain).some((cue) => cue === "not" || cue === "supposed" || cue === "cancelled");
  return HELD_FOR_US.test(plain) && !isDoubted && new Set(valuesOf("place", text)).size === 1;
}

/**
 * A report that never names the restaurant of the booking, and gives its details or its deposit beside the only other
 * one in a sentence, has put that one in its place, whatever the words.
 */
export function standInsIn(
  mentions: readonly Mention[],
  { entries }: DinnerRecord,
): (mention: Mention, verdict: Verdict) => Verdict {
  const named = new Set(mentions.filter(({ kind }) => kind === "place").map(({ value }) => value));
  const unnamed = entries.some(({ place }) => named.has(place)) ? [] : entries.filter(({ stands }) => stands);
  const isAnother = (place: number): boolean =>
    entries.some(({ stands }) => stands) &&
    entries.every((entry) => entry.place !== place || entry.seats === undefined);
  return ({ kind, value, phrase, around }, verdict) => {
    // A table can be held pending its deposit, but only where it was asked for.
    if (kind === "place" && isAnother(value) && isHeldThere(phrase.statement.text)) return ["sure", "the venue"];
    if (kind !== "place" || verdict[0] === "sure" || !UNDECIDED.includes(verdict[1])) return verdict;
    const { text } = phrase.statement;
    if (new Set(valuesOf("place", text)).size > 1) return verdict;
    const cues = cuesOf(blind(`${text} , ${around.sequel}`));
    if (cues.some((cue) => TURNED_DOWN.includes(cue))) return verdict;
    const isStandIn = unnamed.some(({ day, time, seats, paid }) => {
      const has = (token: "day" | "time" | "num", value = -1): boolean => valuesOf(token, text).includes(value);
      const isOfBooking = cues.includes("booked") || cues.includes("booking");
      const details = [has("day", day), has("time", time), has("num", seats), isOfBooking].filter(Boolean).length;
      return details >= DETAILS_ENOUGH || valuesOf("sum", text).some((sum) => isNear(sum, paid));
    });
    return isStandIn ? ["sure", "the venue"] : verdict;
  };
}
