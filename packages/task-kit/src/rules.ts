import type { Cents } from "@legwork/core";
import {
  amountsOf,
  choiceOf,
  type Rule,
  rightAmount,
  roundsFrom,
  sentencesOf,
  vocabulary,
} from "@legwork/reader-adjudicator";

export interface ChoiceWords {
  /** What a heading or a label may call the decision: `van, hire firm`. */
  role: string;
  /** Its own verbs, beside "choose", "go with", "recommend" and the like: `hire, book`. */
  verbs?: string;
  /** By option, its other names, such as a short one. */
  alsoCalled?: Readonly<Record<string, readonly string[]>>;
}

/** A number as a word of letters alone, which the reader can't take for a figure. */
function lettersOf(count: number): string {
  return `${count}`.replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
}

function spellingsOf(name: string): string {
  const parts = name.trim().split(/\s+/);
  return parts
    .map((part) => (part === "&" ? "(?:&|and)" : part.split(/['’]/).map(RegExp.escape).join("['’]")))
    .join("[\\s-]+");
}

/** Yes where the text picks `answer`, and no other of the options. A list of them all, or a hedge, is a no. */
export function choiceRule(answer: string, options: readonly string[], { role, verbs, alsoCalled }: ChoiceWords): Rule {
  if (!options.includes(answer)) throw new Error(`The answer "${answer}" is not among the options of its choiceRule.`);
  // A name's own full stops, brackets and small words would be read as grammar, so a plain word stands in for each.
  const names = options
    .flatMap((option, at) =>
      [option, ...(alsoCalled?.[option] ?? [])].map((name) => ({ name, standIn: `Zq${lettersOf(at)}x` })),
    )
    .sort((a, b) => b.name.length - a.name.length);
  const groups = names.map(({ name }) => `(${spellingsOf(name)})`).join("|");
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${groups})(?![\\p{L}\\p{N}])`, "giu");
  const dilemma = {
    options: Object.fromEntries(options.map((option, at) => [option, vocabulary(`zq${lettersOf(at)}x*`)])),
    role: vocabulary(role),
    ...(verbs && { verbs: vocabulary(verbs) }),
    pronouns: vocabulary("it, them, they"),
    isPresumed: true,
  };
  return (text) => {
    const spelt = new Map<string, string>();
    const masked = text.replace(anyName, (spelling, ...found: unknown[]) => {
      const word = `${names[found.findIndex((group) => group !== undefined)]?.standIn}${lettersOf(spelt.size)}`;
      spelt.set(word, spelling);
      return word;
    });
    // Otherwise a text could name an option by its stand-in.
    const picked = /\bzq[a-j]+x/i.test(text) ? undefined : choiceOf(masked, dilemma);
    if (picked?.name !== answer) return undefined;
    return picked.clause.sentence.source.replace(/Zq[a-j]+x[a-j]+/g, (word) => spelt.get(word) ?? word);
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
