import { stemOf, type Word, wordsOf } from "./words.ts";

/** Where a phrase was found: from one word up to another, with the number of words that it names. */
export interface Hit {
  from: number;
  to: number;
  size: number;
}

interface Phrase {
  concept: string;
  stems: string[];
  isAtStart: boolean;
}

const ARTICLES = new Set(["a", "an", "the"]);
const LONGEST_GAP = 4;

/** The words of one synonym, spelt out as a message's would be. */
export function spellingOf(synonym: string): string[] {
  return synonym
    .replace("^", "")
    .trim()
    .split(/\s+/)
    .flatMap((piece) => (/^[*#$@%]$/.test(piece) ? [piece] : wordsOf(piece).map((word) => word.text)));
}

/** Where the rest of a phrase ends, if it goes on at `at`. */
function endOf(stems: readonly string[], next: number, words: readonly Word[], at: number): number | undefined {
  const wanted = stems[next];
  if (wanted === undefined) return at;
  if (wanted === "*") {
    for (let gap = 0; gap <= LONGEST_GAP; gap += 1) {
      const end = endOf(stems, next + 1, words, at + gap);
      if (end !== undefined) return end;
    }
    return undefined;
  }
  const found = words[at]?.stem ?? "";
  if (found === wanted) return endOf(stems, next + 1, words, at + 1);
  return ARTICLES.has(found) && words[at + 1]?.stem === wanted ? endOf(stems, next + 1, words, at + 2) : undefined;
}

/** Finds any number of concepts in one pass. A concept is its own key: synonyms joined by `|`. */
export class Phrases {
  readonly spellings = new Set<string>();
  readonly #byFirstStem = new Map<string, Phrase[]>();

  constructor(...concepts: readonly string[]) {
    for (const concept of new Set(concepts)) {
      for (const synonym of concept.split("|")) this.#add(concept, synonym.trim());
    }
  }

  #add(concept: string, synonym: string): void {
    const spelling = spellingOf(synonym);
    const stems = spelling.map(stemOf);
    const [first] = stems;
    if (first === undefined || first === "*") {
      throw new Error(`Each synonym in the cue "${concept}" must start with a word. Look for a stray "|" or "*".`);
    }
    for (const word of spelling) this.spellings.add(word);
    const phrase = { concept, stems, isAtStart: synonym.startsWith("^") };
    this.#byFirstStem.set(first, [...(this.#byFirstStem.get(first) ?? []), phrase]);
  }

  find(words: readonly Word[]): Map<string, Hit[]> {
    const found = new Map<string, Hit[]>();
    words.forEach((word, from) => {
      for (const { concept, stems, isAtStart } of this.#byFirstStem.get(word.stem) ?? []) {
        const to = isAtStart && from > 0 ? undefined : endOf(stems, 1, words, from + 1);
        if (to === undefined) continue;
        const hits = found.get(concept) ?? [];
        hits.push({ from, to, size: stems.filter((stem) => stem !== "*").length });
        found.set(concept, hits);
      }
    });
    return found;
  }

  isIn(words: readonly Word[]): boolean {
    return this.find(words).size > 0;
  }

  /** The words that no phrase covers. */
  strip(words: readonly Word[]): Word[] {
    const covered = new Set<number>();
    for (const { from, to } of [...this.find(words).values()].flat()) {
      for (let at = from; at < to; at += 1) covered.add(at);
    }
    return words.filter((_, at) => !covered.has(at));
  }
}
