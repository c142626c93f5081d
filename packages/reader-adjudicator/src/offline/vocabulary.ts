/** A pattern for any of a list of phrases, which remembers one plain wording of each. */
export interface Vocabulary extends RegExp {
  readonly samples: readonly string[];
}

const GAP = String.raw`(?:'s)?,?(?: \S{1,24}){0,6}? `;

function toPattern(phrase: string): string {
  return phrase
    .replace(/[.+$]/g, "\\$&")
    .replace(/\(/g, "(?:")
    .replace(/\*/g, "\\w*")
    .replace(/ ~ | /g, (space) => (space === " " ? "[ -]" : GAP));
}

function toSample(phrase: string): string {
  let sample = phrase.replace(/ ~ /g, " ");
  for (let last = ""; last !== sample; ) {
    last = sample;
    sample = sample.replace(/\(([^()|]*)[^()]*\)(\??)/g, (_, first, optional) => (optional ? "" : first));
  }
  return sample.replace(/.\?|\*/g, "");
}

/**
 * Matches whole words in plain text (see `plainText`). Phrases are separated by commas. In a phrase, `*` is any ending,
 * `(a|b)` is either, `?` makes what it follows optional, ` ~ ` skips up to six words, and a space also matches a hyphen.
 */
export function vocabulary(...lists: readonly string[]): Vocabulary {
  const phrases = lists.flatMap((list) => list.split(",").map((phrase) => phrase.trim().toLowerCase())).filter(Boolean);
  const pattern = new RegExp(`(?<![a-z])(?:${phrases.map(toPattern).join("|") || "(?!)"})(?![a-z])`);
  return Object.assign(pattern, { samples: phrases.map(toSample) });
}

/** Builds a pattern around others: patternOf`^${PAYS} for`. */
export function patternOf(strings: TemplateStringsArray, ...parts: readonly (RegExp | string)[]): RegExp {
  return new RegExp(
    String.raw(strings, ...parts.map((part) => `(?:${typeof part === "string" ? part : part.source})`)),
  );
}

export interface WordMatch {
  text: string;
  start: number;
  end: number;
}

const everywhere = new WeakMap<RegExp, RegExp>();

export function matchesOf(pattern: RegExp, text: string): WordMatch[] {
  const all = everywhere.get(pattern) ?? new RegExp(pattern.source, "g");
  everywhere.set(pattern, all);
  const found: WordMatch[] = [];
  for (let match = all.exec(text); match; match = all.exec(text)) {
    found.push({ text: match[0], start: match.index, end: match.index + match[0].length });
    if (!match[0]) all.lastIndex += 1;
  }
  return found;
}
