import type { Earshot, Part } from "../listener.ts";
import { partFor } from "./hear-sentence.ts";
import { lexiconOf } from "./lexicon.ts";
import { matchCues, NO_CONTEXT } from "./match-cues.ts";
import type { Clause } from "./moods.ts";
import { Phrases } from "./phrases.ts";
import type { Reading } from "./read-message.ts";

/** The loose words of a heap state nothing, but a notice ("Venue: …") can look like one, so its labels count. */
function statedIn({ clauses, hasQuestionMark }: Reading, isHeap: boolean): Clause[] {
  const isLabelled = clauses[1]?.joinedBy === ":";
  return clauses.filter(
    ({ mood }, at) =>
      mood === "statement" || mood === "courtesy" || (!hasQuestionMark && (!isHeap || (isLabelled && at === 0))),
  );
}

const WANTS_TO_KNOW = new Phrases(
  "me know|us know|tell me|tell us|send me|confirm|advise|wonder|whether|like to know|need to know|want to know|^any|^how|^what|^which|^who|^is|^are|^do you|^does|^can|^could|or not",
);

function asksOutright({ hasQuestionMark, isRequested, clauses }: Reading): boolean {
  return (
    hasQuestionMark || isRequested || clauses.some(({ mood, words }) => mood === "ask" && WANTS_TO_KNOW.isIn(words))
  );
}

/** Adds the topics that a message raises by a statement, whatever else it asks or thanks them for. */
export function withRaised(
  parts: Part[],
  earshot: Earshot,
  readings: readonly Reading[],
  heaps: ReadonlySet<Reading>,
): Part[] {
  const topics = earshot.topics.flatMap(({ raisedBy, hints, ...topic }) =>
    raisedBy ? { ...topic, cues: raisedBy } : [],
  );
  if (topics.length === 0) return parts;
  const lexicon = lexiconOf({ ...earshot, topics, orders: [] });
  const raised = readings.flatMap((reading) =>
    statedIn(reading, heaps.has(reading))
      .flatMap(({ words }) => matchCues(lexicon, words, NO_CONTEXT))
      .map(({ topic }) => partFor(topic, reading.text)),
  );
  if (raised.length === 0) return parts;
  // Beside news, "please be there by six" is part of the news, and nothing to puzzle over.
  const isBackground = ({ kind, text }: Part): boolean =>
    (kind === "unclear" || kind === "catch-all") && !text.includes("?");
  const isNews = raised.some((part) => topics.some(({ id, isNews }) => isNews && "topic" in part && part.topic === id));
  const told = new Set(isNews ? readings.filter((reading) => !asksOutright(reading)).map(({ text }) => text) : []);
  return [...parts.filter((part) => !isBackground(part) && !told.has(part.text)), ...raised];
}
