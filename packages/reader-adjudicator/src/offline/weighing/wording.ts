import { matchesOf } from "../vocabulary.ts";

/** Stands for a name in a text, so that what is learned holds for any name. */
export type Masks = readonly (readonly [token: string, pattern: RegExp])[];

const MAX_WORDS = 70;
const PIECE_LENGTH = 4;
const STEM_LENGTH = 6;

function plainWords(text: string): string[] {
  const words = text.match(/\$?\d[\d,.]*\d%?|\$?\d%?|[a-z]+|'s|[,(?✓✗|:]/g) ?? [];
  return words.map((word) =>
    /\d/.test(word) ? word.replace(/[\d,.]+/, "#") : word.replace(/(?<=...)s$/, "").slice(0, STEM_LENGTH),
  );
}

/** The words of some plain text, cut to their stems, with figures and names masked. */
export function wordsOf(text: string, masks: Masks): string[] {
  const found = masks
    .flatMap(([token, pattern]) => matchesOf(pattern, text).map((match) => ({ ...match, token })))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const words: string[] = [];
  let at = 0;
  for (const { start, end, token } of found) {
    if (start < at) continue;
    words.push(...plainWords(text.slice(at, start)), token);
    at = end;
  }
  return [...words, ...plainWords(text.slice(at))].slice(0, MAX_WORDS);
}

/** Runs of letters, by which an unseen word borrows from its relatives. */
export function piecesOf(word: string): string[] {
  return Array.from({ length: word.length - PIECE_LENGTH + 1 }, (_, at) => word.slice(at, at + PIECE_LENGTH));
}

export function tagged(tag: string, words: readonly string[]): string[] {
  return words.map((word) => `${tag}:${word}`);
}

/** Each run of so many words, with `^` and `$` for the ends. */
export function runsOf(words: readonly string[], length: number): string[] {
  const padded = ["^", ...words, "$"];
  return padded.slice(length - 1).map((_, index) => padded.slice(index, index + length).join(" "));
}

const NEGATIONS = new Set(["not", "no", "never", "withou", "nor", "neithe", "nothin", "none"]);
const NEGATION_REACH = 4;

/** The words, with those that closely follow a negation marked. */
export function negated(words: readonly string[]): string[] {
  return words.map((word, index) => {
    const isNegated = words.slice(Math.max(0, index - NEGATION_REACH), index).some((each) => NEGATIONS.has(each));
    return isNegated ? `!${word}` : word;
  });
}
