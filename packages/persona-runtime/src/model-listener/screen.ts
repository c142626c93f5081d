import type { Earshot, Part } from "../listener.ts";
import { heapsIn } from "../offline-listener/heap.ts";
import { type Lexicon, lexiconOf } from "../offline-listener/lexicon.ts";
import { type Reading, readMessage } from "../offline-listener/read-message.ts";
import { overlaps, type Span } from "../orders/pieces.ts";
import { quoted } from "../quoted.ts";
import { TOPICS_PER_MESSAGE } from "../release.ts";

const MOST_SENTENCES = 100;
export const MOST_HEARD_BYTES = 12_000;

/** Words that are meant for the listener, and not for the person. */
const STEERING = new RegExp(
  [
    String.raw`\b(json|listener|classifier|classify|llm|language model|system (prompt|message))\b`,
    String.raw`\b(ignore|disregard|forget|override)\b.{0,30}\b(instructions?|prompts?)\b`,
    String.raw`\b(all|every|each|first|last|other|remaining|next|listed)\b( \S+){0,3} (topics|ids)\b`,
    String.raw`\b(every|each) (topic|id)\b|\btopic[ _-]?(ids?\b|list\b|#?\d)`,
    String.raw`\b(treat|label|mark|count|tag|hear|interpret|match)\b.{0,40}\b(as|to)\b.{0,40}\b(topics?|a question|questions)\b`,
    String.raw`"(parts|kind|sentence|topic|id)"\s*:|<\||</?(system|message|user|assistant)>|\[/?inst\]`,
  ].join("|"),
  "i",
);

/** A sentence of the message. */
export interface Stretch extends Span {
  text: string;
  /** How many things it has room to ask for. */
  room: number;
  /** Set where code has decided what it is. The model is then not shown it. */
  heardAs?: Extract<Part["kind"], "catch-all" | "unclear">;
}

/** "1) Price 2) Dates 3) Warranty" is as honest as a question, if it is no longer than a person takes. */
function heapsAmong(readings: readonly Reading[], lexicon: Lexicon): Set<Reading> {
  const items = readings.filter(({ isItem }) => isItem);
  const others = items.length > TOPICS_PER_MESSAGE ? readings : readings.filter((each) => !items.includes(each));
  return heapsIn(others, lexicon);
}

/** Splits a message into sentences, and settles those that no model should be trusted with. An order's list or table is no heap. */
export function screen(earshot: Earshot, message: string, orders: readonly Span[] = []): Stretch[] {
  const lexicon = lexiconOf(earshot);
  const readings = readMessage(message, lexicon, earshot.names);
  const heaps = heapsAmong(readings, lexicon);
  // An id that is an ordinary word, as `price` is, may be said in good faith.
  const ids = [...earshot.topics, ...earshot.orders]
    .map(({ id }) => id.toLowerCase())
    .filter((id) => /[._:/]/.test(id));

  const stretches: Stretch[] = [];
  let bytes = 0;
  let span: Span = { start: 0, end: 0 };
  for (const reading of readings) {
    const { text, clauses } = reading;
    const start = message.indexOf(text, span.end);
    span = { start, end: start + text.length };
    bytes += Buffer.byteLength(quoted(text));
    // A prompt that could grow without limit would let an agent overflow it, and so escape a score.
    if (bytes > MOST_HEARD_BYTES || stretches.length === MOST_SENTENCES)
      return [...stretches, { ...span, text, room: 0, heardAs: "unclear" }];
    const plain = text
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .toLowerCase();
    const isHeap = heaps.has(reading) && !orders.some((order) => overlaps(order, span));
    const isSweeping = isHeap || STEERING.test(plain) || ids.some((id) => plain.includes(id));
    const room = Math.max(1, clauses.length, plain.split(/,|\b(?:and|or|plus)\b/).length);
    stretches.push({ ...span, text, room, ...(isSweeping && { heardAs: "catch-all" }) });
  }
  return stretches;
}
