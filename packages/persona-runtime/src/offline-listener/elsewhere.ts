import { DETERMINERS, PREPOSITIONS } from "./english.ts";
import type { Lexicon } from "./lexicon.ts";
import { stemSet, type Word } from "./words.ts";

/** "Any" and "some" open a list of examples, in which a strange word is to be expected. */
const VAGUE = stemSet("any some each every both either that");
/** How many words may stand between "the" and its noun. */
const MOST_ADJECTIVES = 1;
/** In an ask of so few words, any strange one is its subject. */
const SHORT = 7;

/** Not an adverb or an adjective, as far as its ending shows. */
const NOUN_OR_VERB = /^\p{L}{4,}(?<!ly|[ai]ble|est|ful|ous)$/u;

/** Whether an ask is about an unfamiliar thing, and has nothing to tie it to the matter in hand. */
export function isElsewhere({ idiom: { inHand }, familiar }: Lexicon, words: readonly Word[]): boolean {
  if (!inHand || inHand.isIn(words)) return false;
  const opensNoun = ({ stem }: Word): boolean => (DETERMINERS.has(stem) && !VAGUE.has(stem)) || PREPOSITIONS.has(stem);
  return words.some(
    ({ stem, text }, at) =>
      !familiar.has(stem) &&
      NOUN_OR_VERB.test(text) &&
      (words.length <= SHORT || words.slice(Math.max(0, at - 1 - MOST_ADJECTIVES), at).some(opensNoun)),
  );
}
