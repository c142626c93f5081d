import type { Part } from "../listener.ts";
import { GRAMMAR_WORDS } from "./english.ts";
import { topicOf } from "./hear-topic.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Reading } from "./read-message.ts";
import { AWAITED, CHASE, NUDGE } from "./signals.ts";
import type { Word } from "./words.ts";

/** A chase that names nothing is charged to whatever was promised, so every word of it must be accounted for. */
function namesNoSubject(words: readonly Word[]): boolean {
  const left = [CHASE, NUDGE, AWAITED].map((phrases) => new Set(phrases.strip(words)));
  return words.every((word) => GRAMMAR_WORDS.has(word.stem) || left.some((kept) => !kept.has(word)));
}

/** What a clause that asks after something is asking after. It gives nothing if that is some other matter. */
export function chaseIn(lexicon: Lexicon, { clauses, text }: Reading, at: number): Part | undefined {
  const topic = topicOf(lexicon, clauses, at, { takesHints: true, takesMentions: true });
  if (topic) return topic.askedOutright ? { kind: "chase", topic: topic.id, text } : undefined;
  return namesNoSubject(clauses[at]?.words ?? []) ? { kind: "chase", text } : undefined;
}
