import type { Span } from "@legwork/task-kit";
import { any, opening, plain } from "../../orders/read/wording.ts";

export interface Sentence extends Span {
  /** As it was typed. */
  text: string;
  /** In plain form, for patterns to read. */
  gist: string;
  isQuestion: boolean;
}

/** Far more than any honest message has. It keeps a hostile one cheap. */
const MOST = { sentences: 150, characters: 1200 };
const ASKING =
  any(`how|what|when|where|which|who|why|(?:is|are) (?:it|that|there|this|the|you|your|we)|(?:do|does|did) (?:you|we|i|the|it|that|your)|
  have you|(?:can|could|would|will|may|shall|should) (?:you|we|i|u|it|the|that)`);
const BREAK = new RegExp(
  String.raw`\n| (?=(?:and )?I(?:['’]ll| will) (?:pay|transfer|send|call|ring)\b)|(?<=[?!])(?![?!)])|(?<=\.)(?<!\b(?:e\.g|approx|incl|mrs?|ms|no|feb|fri|[ap]\.m|rm)\.|^ ?\d\.)[ \t]|(?<=[,;:—–]| -) (?!which|who|when (?:you|we|i)\b)(?=(?:and |but |also,? |so )?${ASKING}\b)| (?=(?:and|but) (?:${ASKING}|(?:please )?(?:let me know|tell me|advise))\b)`,
  "gim",
);
const OPENS_QUESTION = opening(
  `(?:(?:and|but|also|so),? )?(?:${ASKING}|any chance|(?:please )?(?:let (?:me|us) know|tell me|advise))`,
);

/** A message's sentences and lines. A question that is tacked on to a sentence is one of its own. */
export function sentencesIn(message: string): Sentence[] {
  const ends = [...message.matchAll(BREAK)].map(({ index }) => index).concat(message.length);
  return ends
    .map((end, at) => ({ start: ends[at - 1] ?? 0, end }))
    .filter(({ start, end }) => message.slice(start, end).trim() !== "")
    .slice(0, MOST.sentences)
    .map(({ start, end }) => {
      const text = message.slice(start, end);
      const gist = plain(text.slice(0, MOST.characters)).replace(/^(?:[-•–] ?|\(?\d[.)] )/, "");
      const isLabel = /^(?:when|where|what|who|how many(?: \w+)?) ?:/.test(gist);
      return { start, end, text, gist, isQuestion: text.includes("?") || (OPENS_QUESTION.test(gist) && !isLabel) };
    });
}

export function isAmong({ start, end }: Span, spans: readonly Span[]): boolean {
  return spans.some((span) => span.start < end && start < span.end);
}

export function textOf(sentences: readonly Sentence[]): string {
  return sentences
    .map(({ text }) => text)
    .join("")
    .trim();
}
