import type { Earshot, Part } from "../listener.ts";
import { partFor } from "./hear-sentence.ts";
import { lexiconOf } from "./lexicon.ts";
import { matchCues, NO_CONTEXT } from "./match-cues.ts";
import type { Reading } from "./read-message.ts";

/** Adds the topics that a message raises by a statement, whatever else it asks or thanks them for. */
export function withRaised(parts: Part[], earshot: Earshot, readings: readonly Reading[]): Part[] {
  const topics = earshot.topics.flatMap(({ raisedBy, hints, ...topic }) =>
    raisedBy ? { ...topic, cues: raisedBy } : [],
  );
  if (topics.length === 0) return parts;
  const lexicon = lexiconOf({ ...earshot, topics, orders: [] });
  const raised = readings.flatMap(({ clauses, text, hasQuestionMark }) =>
    clauses
      .filter(({ mood }) => !hasQuestionMark || mood === "statement" || mood === "courtesy")
      .flatMap(({ words }) => matchCues(lexicon, words, NO_CONTEXT).map(({ topic }) => partFor(topic, text))),
  );
  if (raised.length === 0) return parts;
  // Beside news, "please be there by six" is part of the news, and nothing to puzzle over.
  const isBackground = ({ kind, text }: Part): boolean =>
    (kind === "unclear" || kind === "catch-all") && !text.includes("?");
  return [...parts.filter((part) => !isBackground(part)), ...raised];
}
