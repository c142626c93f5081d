import type { Earshot, Listener, Part, Recent } from "../listener.ts";
import { findOrders } from "../orders/index.ts";
import { withOrders } from "../orders/with-orders.ts";
import { asksToCheck } from "./asks-to-check.ts";
import { refersBack } from "./context.ts";
import { heapsIn } from "./heap.ts";
import { chaseIn } from "./hear-chase.ts";
import { withImplied } from "./hear-implied.ts";
import { withRaised } from "./hear-raised.ts";
import { hearSentence, partFor, type Setting } from "./hear-sentence.ts";
import { topicOf, unfamiliarIn } from "./hear-topic.ts";
import { awaitedIn } from "./hear-urging.ts";
import { lexiconOf } from "./lexicon.ts";
import { type Reading, readMessage } from "./read-message.ts";
import { CAUTION, HOW_URGENT, INTRODUCTION, LATER, NUDGE, PROMPT, REFUSAL } from "./signals.ts";
import { traced } from "./trace.ts";

/** Keeps a very long message cheap. */
const MOST_URGING_SENTENCES = 50;

/** What a sentence means in a message that asks for nothing by name: it may nudge, prompt, or raise a topic by stating it. */
function hearBetweenLines(reading: Reading, { lexicon, isPatient, isThankful }: Setting): Part[] {
  const { clauses, text, hasQuestionMark } = reading;
  const isRaising = !isThankful && !CAUTION.isIn(reading.words) && !clauses.some(({ words }) => REFUSAL.isIn(words));
  for (const [at, { mood, words }] of clauses.entries()) {
    if (mood === "courtesy") continue;
    const canNudge = !isPatient && !LATER.isIn(words) && !HOW_URGENT.isIn(words) && (!isThankful || hasQuestionMark);
    const chase = canNudge && NUDGE.isIn(words) ? chaseIn(lexicon, reading, at) : undefined;
    if (chase) return [chase];
    if (mood !== "ask" && isRaising) {
      const topic = topicOf(lexicon, clauses, at, { takesHints: false });
      if (topic && !topic.askedOutright) return [partFor(topic, text)];
    }
    const isPrompt = PROMPT.isIn(words) && unfamiliarIn(PROMPT.strip(words), lexicon).length === 0;
    if (isPrompt && !isPatient) return [{ kind: "press", text }];
  }
  return [];
}

function withoutRepeats(parts: readonly Part[]): Part[] {
  const seen = new Set<string>();
  const texts = new Map<string, number>();
  return parts.filter((part) => {
    // Texts are numbered so that a long sentence isn't copied into the key of each of its parts.
    if (!texts.has(part.text)) texts.set(part.text, texts.size);
    const text = part.kind === "unclear" ? texts.get(part.text) : undefined;
    const key = JSON.stringify({ ...part, text });
    return !seen.has(key) && seen.add(key);
  });
}

/** All but the orders. Beside an order, loose phrases and statements are its background, and ask for nothing. */
function hearQuestions(earshot: Earshot, message: string, isBesideOrders: boolean): Part[] {
  const lexicon = lexiconOf({ ...earshot, orders: [] });
  const readings = readMessage(message, lexicon, earshot.names);
  const heaps = heapsIn(readings, lexicon);
  const setting: Setting = {
    lexicon,
    earlier: [],
    hasMore: false,
    hasQuestions: isBesideOrders || readings.some((each) => each.hasQuestionMark || each.isRequested),
    isPatient: readings.some((each) => each.isPatient),
    isThankful: readings.some(({ clauses }) => clauses.some(({ mood }) => mood === "courtesy")),
  };

  // "I'm Ann's assistant, asking about her house" leads in to the questions, and isn't one to puzzle over.
  const introductions = new Set(
    readings
      .filter(({ words, hasQuestionMark }) => !hasQuestionMark && INTRODUCTION.isIn(words))
      .map(({ text }) => text),
  );
  let parts: Part[] = [];
  for (const [at, reading] of readings.entries()) {
    if (earshot.canCheck && asksToCheck(reading)) {
      parts.push({ kind: "press", text: reading.text });
      continue;
    }
    const heard: Part[] = heaps.has(reading)
      ? [{ kind: "catch-all", text: reading.text }]
      : hearSentence(reading, {
          ...setting,
          earlier: readings[at - 1]?.words ?? [],
          hasMore: at + 1 < readings.length,
        });
    // In "Did you get a quote? Have you checked it?", "it" is the quote, and nothing that was promised.
    const isFollowUp = parts.at(-1)?.kind === "question" && refersBack(reading.words);
    parts.push(...heard.filter((part) => !(isFollowUp && part.kind === "chase" && part.topic === undefined)));
  }
  parts = withRaised(parts, earshot, readings, heaps);
  const promisable = earshot.topics.filter(({ askedOutright }) => askedOutright);
  const withUrging = (heard: Part[]): Part[] => {
    const isVague = heard.every(({ kind }) => kind !== "question" && kind !== "chase");
    if (!isVague || isBesideOrders || setting.isPatient || promisable.length === 0) return heard;
    const awaits = [
      ...new Set(readings.slice(0, MOST_URGING_SENTENCES).flatMap((reading) => awaitedIn(reading, promisable))),
    ];
    return awaits.length > 0 ? heard.map((part) => ({ ...part, awaits })) : heard;
  };
  const isAside = ({ kind, text }: Part): boolean => kind === "unclear" && introductions.has(text);
  if (isBesideOrders || parts.some(({ kind }) => kind !== "unclear"))
    return withUrging(withoutRepeats(parts.filter((part) => !isAside(part))));

  const implied = readings.flatMap((reading) => hearBetweenLines(reading, setting));
  const raised = implied.filter(({ kind }) => kind === "question");
  const heard = [raised, implied, parts].find((some) => some.length > 0) ?? [];
  return withUrging(heard.length > 0 ? withoutRepeats(heard) : [{ kind: "remark", text: message }]);
}

function listen(earshot: Earshot, message: string, recent?: Recent): Part[] {
  if (earshot.orders.length === 0) return hearQuestions(earshot, message, false);
  const { found, rest } = findOrders(earshot, message, recent);
  if (found.length === 0) return hearQuestions(earshot, message, false);
  return withOrders(found, hearQuestions(earshot, rest, true), rest);
}

/** Listens by rule, with no model: the same message to the same person is always heard the same way. */
export const offlineListener: Listener = {
  name: "offline",
  listen: async (earshot, message, recent) => withImplied(listen(earshot, message, recent), earshot),
};

/** What the offline listener hears, with the notes that it makes as it does so. */
export function explainHearing(earshot: Earshot, message: string, recent?: Recent): { parts: Part[]; notes: string[] } {
  const { result, notes } = traced(() => withImplied(listen(earshot, message, recent), earshot));
  return { parts: result, notes };
}
