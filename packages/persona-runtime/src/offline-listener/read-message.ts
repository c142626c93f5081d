import { stretchesOf } from "./clauses.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Clause, clausesOf } from "./moods.ts";
import { Phrases } from "./phrases.ts";
import { type Sentence, sentencesOf } from "./sentences.ts";
import { PADDING } from "./signals.ts";
import { isMark, stemOf, type Word, wordsOf } from "./words.ts";

/** A sentence, taken apart. */
export interface Reading extends Sentence {
  words: Word[];
  clauses: Clause[];
  /** Whether it is an item in a list of things wanted. */
  isRequested: boolean;
}

const ANNOUNCES_QUESTIONS = new Phrases(
  "question|query|ask|few things|couple of things|# things|two things|three things",
);

/** Turns names into `@` and mends spelling. A word of a name that means something ("Power") goes only with the rest of it. */
function recognise(words: readonly Word[], lexicon: Lexicon, nameWords: ReadonlySet<string>): Word[] {
  const result: Word[] = [];
  words.forEach((word, at) => {
    const isKnown = lexicon.isSpeltRight(word.stem) || !/\p{L}/u.test(word.text);
    const isAfterName = result.at(-1)?.text === "@";
    const isListed = nameWords.has(word.text);
    if (isAfterName && isListed && word.isCapitalised && nameWords.has(words[at - 1]?.text ?? "")) return;
    if (isKnown) return void result.push(word);
    const isName = isListed || (word.isCapitalised && at > 0 && !isMark(words[at - 1] ?? word));
    const text = isName ? "@" : (lexicon.correct(word.text) ?? (word.isCapitalised && isAfterName ? "@" : word.text));
    if (text !== "@" || !isAfterName) result.push({ ...word, text, stem: stemOf(text) });
  });
  return result;
}

export function readMessage(message: string, lexicon: Lexicon, names: readonly string[]): Reading[] {
  const nameWords = new Set(names.join(" ").toLowerCase().split(/\s+/));
  let isUnderRequest = false;
  let isUnderLeadIn = false;
  return sentencesOf(message).map((sentence) => {
    const words = PADDING.strip(recognise(wordsOf(sentence.text), lexicon, nameWords));
    const isRequested = isUnderRequest && (sentence.isItem || isUnderLeadIn);
    const clauses = clausesOf(stretchesOf(words), sentence.hasQuestionMark, sentence.hasQuestionMark || isRequested);
    const isLeadIn = sentence.text.endsWith(":");
    if (isLeadIn || (!sentence.isItem && !isUnderLeadIn)) {
      isUnderRequest = clauses.some(({ mood }) => mood === "ask") || ANNOUNCES_QUESTIONS.isIn(words);
    }
    isUnderLeadIn ||= isLeadIn;
    return { ...sentence, words, clauses, isRequested };
  });
}
