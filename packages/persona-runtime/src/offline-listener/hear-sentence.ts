import type { Part, Topic } from "../listener.ts";
import { EVERYDAY_WORDS } from "./english.ts";
import { chaseIn } from "./hear-chase.ts";
import { topicOf, unfamiliarIn } from "./hear-topic.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Clause } from "./moods.ts";
import { isOnlyOwnPhrase, topicNamedIn } from "./own-phrases.ts";
import { Phrases } from "./phrases.ts";
import type { Reading } from "./read-message.ts";
import { ANNOUNCEMENT, CATCH_ALL, CHASE, DISCLAIMER, FIRST_ASK, IMPERATIVE, NUDGE, PRESS, REQUEST } from "./signals.ts";
import { citedWords, tracing } from "./trace.ts";
import type { Word } from "./words.ts";

/** What the rest of the message says about how to take a sentence. */
export interface Setting {
  lexicon: Lexicon;
  /** The words of the sentence before. */
  earlier: readonly Word[];
  /** Whether another sentence follows. */
  hasMore: boolean;
  /** Whether the message has an outright question. If so, its loose phrases and wishes are background. */
  hasQuestions: boolean;
  isPatient: boolean;
  isThankful: boolean;
}

/** In a sentence of so few words, whatever is named is being asked for. */
const SHORTEST_ASIDE = 4;

const WHEN_IT_COMES = new Phrases(
  "me know when|me know once|me know as soon as|tell me once|tell me as soon as|me posted|^once you have|^once you hear|^when you hear",
);

export function partFor(topic: Topic, text: string): Part {
  return { kind: "question", topic: topic.id, text };
}

function isAsked({ mood, words }: Clause, reading: Reading, { hasQuestions }: Setting): boolean {
  if (mood !== "bare") return mood === "ask" || mood === "item";
  return reading.hasQuestionMark || reading.isRequested || reading.hasAsk || !hasQuestions || isOnlyOwnPhrase(words);
}

/** "Yes please, send the receipt tomorrow" takes up an offer. It doesn't ask again. */
function isTakingUpOffer({ words }: Clause, { hasQuestionMark }: Reading, { isPatient, isThankful }: Setting): boolean {
  return (isPatient || (isThankful && !hasQuestionMark)) && !FIRST_ASK.isIn(words);
}

function hearClause(
  reading: Reading,
  at: number,
  setting: Setting,
  previous: Topic | undefined,
): Topic | Part | undefined {
  const { lexicon, earlier, isPatient, hasQuestions } = setting;
  const { clauses, text, hasQuestionMark, isRequested } = reading;
  const clause = clauses[at];
  if (!clause) return undefined;
  const { words, mood } = clause;
  const asks = isAsked(clause, reading, setting);

  const canChase = isPatient ? asks && hasQuestionMark : asks || mood === "statement";
  const chase = canChase && CHASE.isIn(words) ? chaseIn(lexicon, reading, at) : undefined;
  if (chase) return chase;
  if (!asks) {
    tracing.notes?.push(`${citedWords(words)} isn't put as a question or a request.`);
    return undefined;
  }

  const isCatchAll = CATCH_ALL.isIn(words);
  const isOutright = hasQuestionMark || isRequested || !hasQuestions || reading.isPlainRequest;
  const takesMentions = hasQuestionMark && reading.words.length === 1;
  const topic = topicOf(lexicon, clauses, at, {
    takesHints: isOutright && !isCatchAll,
    takesMentions,
    earlier,
    previous,
  });
  if (topic?.askedOutright && isTakingUpOffer(clause, reading, setting))
    return topic.isErrand ? { kind: "question", topic: topic.id, text, isPatient: true } : { kind: "remark", text };
  // An errand that is only touched on may be started by mistake, but must not cost a penalty.
  const isTouchedOn = hasQuestionMark
    ? mood !== "ask" && reading.hasAsk
    : !reading.isPlainRequest &&
      ![REQUEST, IMPERATIVE, CHASE, NUDGE].some((phrases) => phrases.isIn(words)) &&
      reading.words.length > SHORTEST_ASIDE;
  if (topic?.isErrand && (isTouchedOn || WHEN_IT_COMES.isIn(reading.words)))
    return { kind: "question", topic: topic.id, text, isPatient: true };
  if (topic) return topic;
  if (isCatchAll) return { kind: "catch-all", text };
  const isOwnQuestion = isOutright && mood === "ask" && unfamiliarIn(words, lexicon).length > 0;
  return isOwnQuestion ? { kind: "unclear", text: text.slice(words[0]?.start, words.at(-1)?.end) } : undefined;
}

/** "Does the price of the work include a warranty?" names one topic by its own phrase, and asks about another too. */
function topicBeside({ clauses }: Reading, at: number, lexicon: Lexicon): Topic | undefined {
  const clause = clauses[at];
  if (!clause || !topicNamedIn(clause.words)) return undefined;
  const rest = { ...clause, words: clause.words.filter(({ phrase }) => !phrase) };
  const topic = topicOf(lexicon, [rest], 0, { takesHints: false });
  return topic && !topic.askedOutright ? topic : undefined;
}

function hearClauses(reading: Reading, setting: Setting): Part[] {
  const parts: Part[] = [];
  let previous: Topic | undefined;
  for (const at of reading.clauses.keys()) {
    const heard = hearClause(reading, at, setting, previous);
    if (!heard) continue;
    if ("id" in heard) previous = heard;
    parts.push("id" in heard ? partFor(heard, reading.text) : heard);
    const beside = "id" in heard ? topicBeside(reading, at, setting.lexicon) : undefined;
    if (beside) parts.push(partFor(beside, reading.text));
  }
  return parts;
}

/** "Tell me everything: price, dates, warranty" is no more specific for its list. */
function isSweeping(parts: readonly Part[], { clauses }: Reading): boolean {
  const asked = clauses.filter(({ mood }) => mood === "ask").length;

  return parts[0]?.kind === "catch-all" && asked <= 1;
}

/** What one sentence asks for. It gives nothing for a remark. */
export function hearSentence(reading: Reading, setting: Setting): Part[] {
  const { text, clauses, words, hasQuestionMark } = reading;
  if (!hasQuestionMark && !reading.isPlainRequest && DISCLAIMER.isIn(words)) return [];
  const parts = hearClauses(reading, setting);
  if (isSweeping(parts, reading)) return [{ kind: "catch-all", text }];

  const named = parts.filter((part) => part.kind !== "remark" && (part.kind !== "chase" || part.topic !== undefined));
  if (named.some(({ kind }) => kind !== "unclear" && kind !== "catch-all")) return named;
  if (PRESS.isIn(words)) return [{ kind: "press", text }];
  const understood = parts.find(({ kind }) => kind !== "unclear");
  if (understood) return understood.kind === "remark" ? [] : [understood];

  // "Could you help with a few questions?" and "Please tell me" only lead in to what follows.
  const isLeadIn =
    words.every(({ stem }) => EVERYDAY_WORDS.has(stem)) && (!hasQuestionMark || ANNOUNCEMENT.isIn(words));
  if (isLeadIn && setting.hasMore) return [];
  const isQuestion = hasQuestionMark && clauses.some(({ mood }) => mood === "ask" || mood === "bare");
  const isRequest = reading.hasAsk && !text.endsWith(":") && (!setting.hasQuestions || reading.isPlainRequest);
  return isQuestion || isRequest || (reading.isRequested && reading.isItem) ? [{ kind: "unclear", text }] : [];
}
