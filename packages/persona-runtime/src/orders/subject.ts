import type { OrderTopic } from "../listener.ts";
import type { Lexicon } from "../offline-listener/lexicon.ts";
import { type Match, matchCues, NO_CONTEXT } from "../offline-listener/match-cues.ts";
import { nearestExample } from "../offline-listener/match-examples.ts";
import type { Word } from "../offline-listener/words.ts";
import { type Ear, gistOf } from "./gist.ts";

/** Which order some words are about. */
export interface Subject {
  topic: OrderTopic;
  /** A hint gives way to whatever the lead-in is about. */
  isHint: boolean;
  /** The words that named it. */
  head: Word[];
}

/** Keeps a very long clause cheap. */
const MOST_WORDS = 80;

/** What may follow a "no" that is an answer. Anything else is what there is none of: "give her no figures". */
const AFTER_AN_ANSWER =
  /^(?:$|[^\p{L}#%@]|(?:to|from|for|on|in|this|today|now|then|and|but|as|because|i|we|please|thanks?|sorry|after all|politely|nicely|gently|kindly|unfortunately)\b)/u;

function isNoneOf({ head }: Match, words: readonly Word[]): boolean {
  return words[head.to - 1]?.text === "no" && !AFTER_AN_ANSWER.test(gistOf(words.slice(head.to, head.to + 2)));
}

function firstNamed(lexicon: Lexicon, words: readonly Word[], ear: Ear): Subject | undefined {
  // The object of the verb comes first: "book the induction for the temp".
  const byPlace = (a: Match, b: Match): number =>
    Number(a.isHint) - Number(b.isHint) || (a.isHint ? 0 : a.head.from - b.head.from) || b.score - a.score;
  const [match] = matchCues(lexicon, words.slice(0, MOST_WORDS), NO_CONTEXT)
    .filter((each) => !isNoneOf(each, words))
    .sort(byPlace);
  const topic = ear.topics.find(({ id }) => id === match?.topic.id);
  return match && topic && { topic, isHint: match.isHint, head: words.slice(match.head.from, match.head.to) };
}

export function subjectOf(words: readonly Word[], ear: Ear): Subject | undefined {
  const named = firstNamed(ear.named, words, ear);
  if (named || ear.topics.every(({ cues }) => cues)) return named;
  const topic = nearestExample(ear.named.examples, words, ({ cues }) => !cues)?.topic;
  return topic && { topic, isHint: false, head: [] };
}

/** The order that the words would give as a plain statement. */
export function statedIn(words: readonly Word[], ear: Ear): Subject | undefined {
  return firstNamed(ear.stated, words, ear);
}
