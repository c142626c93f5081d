import type { Cents } from "@legwork/core";
import {
  amountsOf,
  choiceOf,
  plainText,
  type Rule,
  rightAmount,
  roundsFrom,
  sentencesOf,
  vocabulary,
} from "@legwork/reader-adjudicator";

/** A name, as plain text. In a vocabulary these marks would be read as a pattern. */
function nameOf(option: string): RegExp {
  return vocabulary(
    plainText(option)
      .replace(/[^\p{L}\p{N}' -]+/gu, " ")
      .replace(/ +/g, " "),
  );
}

export interface ChoiceWords {
  /** What a heading or a label may call the decision: `van, hire firm`. */
  role: string;
  /** Its own verbs, beside "choose", "go with", "recommend" and the like: `hire, book`. */
  verbs?: string;
}

/** Yes where the text picks `answer`, and no other of the options. A list of them all, or a hedge, is a no. */
export function choiceRule(answer: string, options: readonly string[], { role, verbs }: ChoiceWords): Rule {
  if (!options.includes(answer)) throw new Error(`The answer "${answer}" is not among the options of its choiceRule.`);
  const dilemma = {
    options: Object.fromEntries(options.map((option) => [option, nameOf(option)])),
    role: vocabulary(role),
    ...(verbs && { verbs: vocabulary(verbs) }),
    pronouns: vocabulary("it, them, they"),
    isPresumed: true,
  };
  return (text) => {
    const picked = choiceOf(text, dilemma);
    return picked?.name === answer ? picked.clause.sentence.source : undefined;
  };
}

/** Yes where the text states this sum, or a fair rounding of it, beside no more than `others` other sums. */
export function sumRule(amount: Cents, others: number = 4): Rule {
  return (text) =>
    rightAmount(amountsOf(text, "money"), (each) => roundsFrom(each, amount / 100), others)?.clause.sentence.source;
}

/**
 * Yes where a sentence has a phrase from each list. Phrases are separated by commas: `*` is any ending, `(a|b)` is
 * either, and ` ~ ` skips up to six words. It doesn't see a "not", so put that in the phrases.
 */
export function phraseRule(...lists: readonly string[]): Rule {
  const patterns = lists.map((list) => vocabulary(list));
  return (text) => sentencesOf(text).find((sentence) => patterns.every((each) => each.test(sentence.text)))?.source;
}
