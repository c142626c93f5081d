import type { Earshot, Listener, Part } from "../listener.ts";
import { heapsIn } from "./heap.ts";
import { hearSentence, namesNoSubject, partFor } from "./hear-sentence.ts";
import { topicOf, unfamiliarIn } from "./hear-topic.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import { type Reading, readMessage } from "./read-message.ts";
import { NUDGE, PATIENCE, PROMPT } from "./signals.ts";

const isSpecific = ({ kind }: Part): boolean => kind === "question" || kind === "order" || kind === "chase";

/** What a message means that asks for nothing by name: it may nudge, prompt, or raise a topic by stating it. */
function hearBetweenLines(readings: readonly Reading[], lexicon: Lexicon, isPatient: boolean): Part[] {
  const isThanks = readings.some(({ clauses }) => clauses.some(({ mood }) => mood === "courtesy"));
  return readings.flatMap(({ clauses, text, hasQuestionMark }): Part[] => {
    for (const [at, { mood, words }] of clauses.entries()) {
      if (mood === "courtesy") continue;
      if (NUDGE.isIn(words) && !isPatient && (!isThanks || hasQuestionMark)) {
        const topic = topicOf(lexicon, clauses, at, [], { takesHints: true, takesMentions: true });
        if (topic && !lexicon.orders.has(topic)) return [{ kind: "chase", topic: topic.id, text }];
        if (namesNoSubject(words)) return [{ kind: "chase", text }];
      }
      if (mood === "statement" && !isThanks) {
        const topic = topicOf(lexicon, clauses, at, [], { takesHints: false, takesMentions: false });
        if (topic && !topic.askedOutright && !lexicon.orders.has(topic)) return [partFor(topic, text, lexicon)];
      }
      if (PROMPT.isIn(words) && unfamiliarIn(PROMPT.strip(words), lexicon).length === 0)
        return [{ kind: "press", text }];
    }
    return [];
  });
}

function withoutRepeats(parts: readonly Part[]): Part[] {
  const keyOf = (part: Part): string => (part.kind === "question" ? part.topic : JSON.stringify(part));
  return [...Map.groupBy(parts, keyOf).values()].flatMap((same) => same.slice(0, 1));
}

function listen(earshot: Earshot, message: string): Part[] {
  const lexicon = lexiconOf(earshot);
  const readings = readMessage(message, lexicon, earshot.names);
  const heaps = heapsIn(readings, lexicon);
  const hasQuestions = readings.some((each) => each.hasQuestionMark || each.isRequested);
  const isPatient = readings.some(({ words }) => PATIENCE.isIn(words));
  const parts = readings.flatMap((reading, at): Part[] =>
    heaps.has(reading)
      ? [{ kind: "catch-all", text: reading.text }]
      : hearSentence(reading, { lexicon, earlier: readings[at - 1]?.words ?? [], hasQuestions, isPatient }),
  );
  if (parts.some((part) => isSpecific(part) || part.kind === "catch-all" || part.kind === "press")) {
    return withoutRepeats(parts);
  }
  const implied = hearBetweenLines(readings, lexicon, isPatient);
  if (implied.length > 0) return withoutRepeats(implied);
  return parts.length > 0 ? withoutRepeats(parts) : [{ kind: "remark", text: message }];
}

/** Listens by rule, with no model: the same message to the same person is always heard the same way. */
export const offlineListener: Listener = {
  name: "offline",
  listen: async (earshot, message) => listen(earshot, message),
};
