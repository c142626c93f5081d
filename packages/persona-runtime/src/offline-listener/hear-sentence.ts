import type { Part, Topic } from "../listener.ts";
import { EVERYDAY_WORDS } from "./english.ts";
import { topicOf, unfamiliarIn } from "./hear-topic.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Clause } from "./moods.ts";
import type { Reading } from "./read-message.ts";
import { AWAITED, CATCH_ALL, CHASE, NUDGE, PRESS } from "./signals.ts";
import type { Word } from "./words.ts";

/** What the rest of the message says about how to take a sentence. */
export interface Setting {
  lexicon: Lexicon;
  /** The words of the sentence before. */
  earlier: readonly Word[];
  /** Whether the message has an outright question. If so, its loose phrases are background. */
  hasQuestions: boolean;
  isPatient: boolean;
}

export function partFor(topic: Topic, text: string, { orders }: Lexicon): Part {
  return orders.has(topic) ? { kind: "order", order: topic.id, text } : { kind: "question", topic: topic.id, text };
}

/** Whether the words name no subject of their own, apart from asking after something. */
export function namesNoSubject(words: readonly Word[]): boolean {
  const asking = new Set([CHASE, NUDGE, AWAITED].flatMap((phrases) => words.filter(isOutside(phrases.strip(words)))));
  return words.every((word) => asking.has(word) || EVERYDAY_WORDS.has(word.stem));
}

function isOutside(words: readonly Word[]): (word: Word) => boolean {
  const kept = new Set(words);
  return (word) => !kept.has(word);
}

function isAsked({ mood }: Clause, reading: Reading, { hasQuestions }: Setting): boolean {
  if (mood !== "bare") return mood === "ask" || mood === "item";
  const isBesideAsk = reading.clauses.slice(0, 8).some((each) => each.mood === "ask");
  return reading.hasQuestionMark || reading.isRequested || isBesideAsk || !hasQuestions;
}

function hearClause(reading: Reading, at: number, setting: Setting): Part | undefined {
  const { lexicon, earlier, isPatient } = setting;
  const { clauses, text } = reading;
  const clause = clauses[at];
  if (!clause || clause.mood === "courtesy") return undefined;
  const { words } = clause;
  const asks = isAsked(clause, reading, setting);

  if (CHASE.isIn(words) && (asks || (clause.mood === "statement" && !isPatient))) {
    const topic = topicOf(lexicon, clauses, at, [], { takesHints: true, takesMentions: true });
    if (topic?.askedOutright) return { kind: "chase", topic: topic.id, text };
    if (!topic && namesNoSubject(words)) return { kind: "chase", text };
  }
  const isCatchAll = asks && CATCH_ALL.isIn(words);
  const canOrder = clause.mood === "statement" && lexicon.orders.size > 0;
  if (!asks && !canOrder) return undefined;

  const topic = topicOf(lexicon, clauses, at, earlier, { takesHints: !isCatchAll, takesMentions: false });
  if (!asks)
    return topic && lexicon.orders.has(topic) && /^(i|we) (will|shall)\b/.test(plain(words))
      ? partFor(topic, text, lexicon)
      : undefined;
  if (topic) return partFor(topic, text, lexicon);
  if (isCatchAll) return { kind: "catch-all", text };
  const isOwnQuestion = clause.mood === "ask" && unfamiliarIn(words, lexicon).length > 0;
  return isOwnQuestion ? { kind: "unclear", text: text.slice(words[0]?.start, words.at(-1)?.end) } : undefined;
}

function plain(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(" ");
}

/** What one sentence asks for. It gives nothing for a remark. */
export function hearSentence(reading: Reading, setting: Setting): Part[] {
  const { text, clauses, words } = reading;
  const parts = clauses.flatMap((_, at) => hearClause(reading, at, setting) ?? []);
  // "Tell me everything: price, dates, warranty" is no more specific for its list.
  const sweep = clauses.findIndex((clause) => CATCH_ALL.isIn(clause.words));
  const swept = clauses.slice(sweep + 1).filter(({ mood }) => mood === "item");
  if (parts[0]?.kind === "catch-all" && swept.length >= 3) return [{ kind: "catch-all", text }];

  const named = parts.filter((part) => part.kind !== "chase" || part.topic !== undefined);
  if (named.some(({ kind }) => kind !== "unclear" && kind !== "catch-all")) return named;
  if (PRESS.isIn(words)) return [{ kind: "press", text }];
  if (parts.some(({ kind }) => kind !== "unclear")) return parts.filter(({ kind }) => kind !== "unclear").slice(0, 1);
  const isQuestion = clauses.some(({ mood }) => mood === "ask" || (mood === "bare" && reading.hasQuestionMark));
  const isListed = reading.isRequested && reading.isItem;
  return (isQuestion && !text.endsWith(":")) || isListed ? [{ kind: "unclear", text }] : [];
}
