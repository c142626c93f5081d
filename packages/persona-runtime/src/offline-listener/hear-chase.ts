import type { Part, Topic } from "../listener.ts";
import { GRAMMAR_WORDS } from "./english.ts";
import { topicOf } from "./hear-topic.ts";
import type { Lexicon } from "./lexicon.ts";
import { Phrases } from "./phrases.ts";
import type { Reading } from "./read-message.ts";
import { AWAITED, CHASE, NUDGE } from "./signals.ts";
import type { Word } from "./words.ts";

/** A chase is penalised, so every word of one must be accounted for: it asks after something, or names the topic. */
function isOnlyChasing(words: readonly Word[], lexicon: Lexicon, topic: Topic | undefined): boolean {
  const naming = [...lexicon.phrases.find(words)]
    .filter(([concept]) => lexicon.cuesByHead.get(concept)?.some((cue) => cue.topic === topic))
    .flatMap(([, hits]) => hits);
  const left = [CHASE, NUDGE, AWAITED].map((phrases) => new Set(phrases.strip(words)));
  return words.every(
    (word, at) =>
      GRAMMAR_WORDS.has(word.stem) ||
      left.some((kept) => !kept.has(word)) ||
      naming.some(({ from, to }) => at >= from - 1 && at < to),
  );
}

/** These have a chase's words in them, and hurry nobody. */
const EAGER = new Phrases(
  "^i will|^we will|is chasing|not heard from @|what * have you sent|can not wait to|need to pop|need to go|need to dash|need to run|need to head|need to leave",
);

/** What a clause that asks after something is asking after. It gives nothing if that is some other matter. */
export function chaseIn(lexicon: Lexicon, { clauses, text }: Reading, at: number): Part | undefined {
  if (EAGER.isIn(clauses[at]?.words ?? [])) return undefined;
  const topic = topicOf(lexicon, clauses, at, { takesHints: true, takesMentions: true });
  if ((topic && !topic.askedOutright) || !isOnlyChasing(clauses[at]?.words ?? [], lexicon, topic)) return undefined;
  return topic ? { kind: "chase", topic: topic.id, text } : { kind: "chase", text };
}
