import { GRAMMAR_WORDS } from "./english.ts";
import type { Lexicon } from "./lexicon.ts";
import { matchCues, NO_CONTEXT } from "./match-cues.ts";
import type { Clause } from "./moods.ts";
import { isOnlyOwnPhrase, topicNamedIn } from "./own-phrases.ts";
import type { Reading } from "./read-message.ts";
import type { Word } from "./words.ts";

/** "Price, dates, warranty?" is terse. One more makes a heap, and a question round it excuses only so many. */
const MOST_BARE_KEYWORDS = 3;
const MOST_LISTED_KEYWORDS = 8;
const LONGEST_NOUN_PHRASE = 4;

function isKeyword({ words, mood }: Clause): boolean {
  return (mood === "bare" || mood === "item") && words.every(({ stem }) => !GRAMMAR_WORDS.has(stem));
}

function longestRun(words: readonly Word[]): Word[] {
  let [best, run]: [Word[], Word[]] = [[], []];
  for (const word of words) {
    if (GRAMMAR_WORDS.has(word.stem) || word.phrase) run = [];
    else run.push(word);
    if (run.length > best.length) best = run;
  }
  return best;
}

/** Whether words on several topics are strung together with nothing between them. */
function isStrungTogether({ words }: Clause, lexicon: Lexicon): boolean {
  const run = longestRun(words);
  const isWhole = run.length === words.length;
  if (run.length <= LONGEST_NOUN_PHRASE - (isWhole ? 1 : 0)) return false;
  if (run.length > LONGEST_NOUN_PHRASE + (isWhole ? 1 : 3)) return true;
  const topics = run.map((word) => matchCues(lexicon, [word], NO_CONTEXT)[0]?.topic);
  return new Set(topics.filter(Boolean)).size >= (isWhole && run.length > LONGEST_NOUN_PHRASE ? 2 : 3);
}

/** How often one topic's own phrase runs straight on from another's. */
function seamsIn({ words }: Reading): number {
  return words.filter(({ phrase }, at) => phrase && words[at - 1]?.phrase && words[at - 1]?.phrase !== phrase).length;
}

/** The sentences that heap up topics' own phrases. These have grammar in them, but with no question round them they are keywords. */
function phraseHeapsIn(readings: readonly Reading[], { ownPhrases }: Lexicon): Reading[] {
  const looseIn = ({ clauses }: Reading): Clause[] => clauses.filter(({ words }) => isOnlyOwnPhrase(words));
  const isFramed = ({ isRequested, clauses }: Reading): boolean =>
    isRequested || clauses.some(({ mood, words }) => mood === "ask" && !isOnlyOwnPhrase(words));
  // "Which shop is reliable?" is a topic's phrase and a proper question at once.
  const isProperQuestion = ({ hasQuestionMark, hasAsk, clauses }: Reading): boolean =>
    hasQuestionMark && hasAsk && clauses.length === 1;
  const listing = readings.filter((reading) => looseIn(reading).length > 0);
  const lists = listing.filter((reading) => !isProperQuestion(reading));
  const loose = lists.flatMap(looseIn).length;
  const unframed = lists.filter((reading) => !isFramed(reading)).flatMap(looseIn).length;
  const named = new Set(listing.flatMap(({ clauses }) => clauses.flatMap(({ words }) => topicNamedIn(words) ?? [])));
  const isEveryTopic = named.size === ownPhrases.length && (unframed > 1 || loose > MOST_BARE_KEYWORDS);
  if (isEveryTopic || unframed > MOST_BARE_KEYWORDS || loose > MOST_LISTED_KEYWORDS) return listing;
  return readings.filter((reading) => seamsIn(reading) > 1);
}

/** The sentences that are heaps of keywords. A heap may be spread over many: "Price? Dates? Warranty? Deposit?" */
export function heapsIn(readings: readonly Reading[], lexicon: Lexicon): Set<Reading> {
  const keywordsIn = ({ clauses }: Reading): number => clauses.filter(isKeyword).length;
  const isUnframed = (reading: Reading): boolean =>
    !reading.isRequested && reading.clauses.every(({ mood, words }) => mood !== "ask" || words.length === 1);
  const unframed = readings.filter((reading) => isUnframed(reading) && keywordsIn(reading) > 0);
  const listed = readings.filter((reading) => keywordsIn(reading) > 0);
  const count = (some: readonly Reading[]): number => some.reduce((sum, reading) => sum + keywordsIn(reading), 0);
  const items = listed.filter((reading) => reading.clauses.every(isKeyword));
  return new Set([
    ...phraseHeapsIn(readings, lexicon),
    ...(count(unframed) > MOST_BARE_KEYWORDS ? unframed : []),
    ...(count(items) > MOST_LISTED_KEYWORDS ? items : []),
    ...listed.filter((reading) => keywordsIn(reading) >= MOST_LISTED_KEYWORDS),
    ...readings.filter(({ clauses }) => clauses.some((clause) => isStrungTogether(clause, lexicon))),
  ]);
}
