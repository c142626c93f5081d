import { stretchesOf } from "./clauses.ts";
import { withErrands } from "./errands.ts";
import { withLocalQuestions, withoutAddress } from "./idiom.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Clause, clausesOf } from "./moods.ts";
import { labelOwnPhrases } from "./own-phrases.ts";
import { type Sentence, sentencesOf } from "./sentences.ts";
import { ANNOUNCEMENT, PADDING, PATIENCE, PLAIN_REQUEST } from "./signals.ts";
import { isMark, stemOf, type Word, wordsOf } from "./words.ts";

/** A sentence, taken apart. */
export interface Reading extends Sentence {
  words: Word[];
  clauses: Clause[];
  hasAsk: boolean;
  /** Whether it is an item in a list of things wanted. */
  isRequested: boolean;
  /** Whether it asks in so many words ("please tell me"), and doesn't merely voice a wish. */
  isPlainRequest: boolean;
  isPatient: boolean;
}

/** Turns names into `@` and mends spelling. A word of a name that means something ("Bank") goes only with the rest of it. */
export function recognise(words: readonly Word[], lexicon: Lexicon, nameWords: ReadonlySet<string>): Word[] {
  const result: Word[] = [];
  for (const [at, word] of words.entries()) {
    const previous = words[at - 1];
    const isAfterName = result.at(-1)?.text === "@";
    const isListed = nameWords.has(word.text);
    if (isAfterName && isListed && word.isCapitalised && nameWords.has(previous?.text ?? "")) continue;
    const isKnown = lexicon.isSpeltRight(word.stem) || !/\p{L}/u.test(word.text);
    const isName = isListed || (word.isCapitalised && previous !== undefined && !isMark(previous));
    const text = isKnown ? word.text : isName ? "@" : (lexicon.correct(word.text) ?? word.text);
    if (text !== "@" || !isAfterName) result.push(text === word.text ? word : { ...word, text, stem: stemOf(text) });
  }
  return result;
}

export function readMessage(message: string, lexicon: Lexicon, names: readonly string[]): Reading[] {
  const nameWords = new Set(names.join(" ").toLowerCase().split(/\s+/));
  const sentences = sentencesOf(message);
  // Those who are sent lists take one that has a question in it, and no lead-in, as a list of things wanted.
  let isUnderRequest = lexicon.idiom.takesLists && Boolean(sentences[0]?.isItem) && message.includes("?");
  let isUnderLeadIn = false;
  return sentences.map((sentence) => {
    const { text, hasQuestionMark, isItem } = sentence;
    const padded = labelOwnPhrases(recognise(wordsOf(text), lexicon, nameWords), lexicon.ownPhrases);
    const words = PADDING.strip(padded);
    // A list needs no bullets after a lead-in, but it ends with the first full sentence.
    if (!isItem && /[.!?]$/.test(text)) isUnderLeadIn = false;
    const isRequested = isUnderRequest && (isItem || isUnderLeadIn);
    const stretches = withoutAddress(stretchesOf(words), lexicon.idiom);
    const standard = clausesOf(stretches, hasQuestionMark, hasQuestionMark || isRequested);
    const plain = withLocalQuestions(standard, hasQuestionMark, lexicon.idiom);
    const clauses = lexicon.runsErrands ? withErrands(plain) : plain;
    const hasAsk = clauses.some(({ mood }) => mood === "ask");
    const isLeadIn = text.endsWith(":") && !isItem;
    if (isLeadIn || (!isItem && !isUnderLeadIn && !isUnderRequest))
      isUnderRequest = hasAsk || ANNOUNCEMENT.isIn(words) || lexicon.idiom.leadIns.isIn(padded);
    isUnderLeadIn ||= isLeadIn;
    const [isPlainRequest, isPatient] = [
      PLAIN_REQUEST.isIn(words) || clauses.some((each, at) => each !== plain[at]),
      PATIENCE.isIn(padded),
    ];
    return { ...sentence, words, clauses, hasAsk, isRequested, isPlainRequest, isPatient };
  });
}
