import { InputError } from "@legwork/core";
import MiniSearch, { type Options } from "minisearch";
import { stemmer } from "stemmer";

const SEARCH_WORDS = 30;
const WORD_LENGTH = 60;
const SMALL_WORDS = new Set("a an and are at be by do for how i in is it my of on or the to what with".split(" "));
const MOST_HITS = 15;

export const NOTHING_FOUND = "Nothing was found. Try other words.";

/** As a desktop searches: a word is found beside any symbol (`<ada@`, `$40`), and by its first letters. */
export const DESKTOP_SEARCH: Pick<Options, "tokenize" | "searchOptions"> = {
  tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
  searchOptions: { prefix: (term) => /^\p{L}{3}/u.test(term) },
};

/** `weights` names the fields. A hit's id is its entry's position. */
export function buildIndex<Field extends string>(
  weights: Readonly<Record<Field, number>>,
  entries: readonly Readonly<Record<Field, string>>[],
  options: Pick<Options, "tokenize" | "searchOptions"> = {},
): MiniSearch {
  const terms = new Map<string, string | null>();
  const index = new MiniSearch({
    ...options,
    fields: Object.keys(weights),
    processTerm(term) {
      if (!terms.has(term)) terms.set(term, termOf(term));
      return terms.get(term);
    },
    searchOptions: {
      ...options.searchOptions,
      processTerm: termOf,
      boost: weights,
      fuzzy: (term) => (term.length > 5 ? 1 : false),
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  terms.clear();
  return index;
}

function termOf(word: string): string | null {
  return SMALL_WORDS.has(word.toLowerCase()) ? null : stemmer(word);
}

/** What the agent typed, cut to a size that is quick to search for. */
export function queryOf(args: readonly string[]): string {
  const words = args.join(" ").split(/\s+/).filter(Boolean).slice(0, SEARCH_WORDS);
  if (words.length === 0) throw new InputError("The words to search for are missing.");
  return words.map((word) => word.slice(0, WORD_LENGTH)).join(" ");
}

/** The best hits, a line each, and how many were left out. */
export function hitLines(hits: readonly string[]): string[] {
  const more = hits.length - MOST_HITS;
  return [...hits.slice(0, MOST_HITS), ...(more > 0 ? [`… and ${more} more. Use rarer words to narrow it down.`] : [])];
}
