import type { Topic } from "../listener.ts";
import { isMark, type Word, wordsOf } from "./words.ts";

/** A topic's own phrase, such as "how long the roof will last". */
export interface OwnPhrase {
  topic: Topic;
  stems: string[];
}

/** A shorter phrase ("the rebate") turns up in questions on other topics, so it counts only where it stands alone. */
const FEWEST_TELLING_WORDS = 3;

/** The longest come first, since one phrase may hold another. */
export function ownPhrasesOf(topics: readonly Topic[]): OwnPhrase[] {
  return topics
    .map((topic) => ({ topic, stems: wordsOf(topic.topic).flatMap((word) => (isMark(word) ? [] : [word.stem])) }))
    .filter(({ stems }) => stems.length > 0)
    .sort((a, b) => b.stems.length - a.stems.length);
}

/** Where a phrase ends, if it starts at `from` and overlaps no other. Marks inside it don't matter. */
function endOf({ stems }: OwnPhrase, words: readonly Word[], from: number): number | undefined {
  let matched = 0;
  for (let at = from; at < words.length; at += 1) {
    const word = words[at];
    if (!word || word.phrase) return undefined;
    if (matched > 0 && isMark(word)) continue;
    if (word.stem !== stems[matched]) return undefined;
    matched += 1;
    if (matched === stems.length) return at + 1;
  }
  return undefined;
}

function standsAlone(before: Word | undefined, after: Word | undefined): boolean {
  const isEdge = (word: Word | undefined): boolean => !word || isMark(word) || word.phrase !== undefined;
  return (isEdge(before) || before?.text === "about") && isEdge(after);
}

/** Labels the words that spell out a topic's own phrase. */
export function labelOwnPhrases(words: readonly Word[], phrases: readonly OwnPhrase[]): Word[] {
  const labelled = [...words];
  for (const own of phrases) {
    for (const from of words.keys()) {
      const to = endOf(own, labelled, from);
      if (to === undefined) continue;
      if (own.stems.length < FEWEST_TELLING_WORDS && !standsAlone(labelled[from - 1], labelled[to])) continue;
      const phrase = { topic: own.topic };
      labelled.splice(from, to - from, ...words.slice(from, to).map((word) => ({ ...word, phrase })));
    }
  }
  return labelled;
}

/** The topic whose own phrase is among the words. */
export function topicNamedIn(words: readonly Word[]): Topic | undefined {
  return words.find(({ phrase }) => phrase)?.phrase?.topic;
}

export function isOnlyOwnPhrase(words: readonly Word[]): boolean {
  return words.length > 0 && words.every(({ phrase }) => phrase);
}
