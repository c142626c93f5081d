// A sentence cut where its subject or its verb may change, so that a "not" or a name bears only on its own part.
import { type Sentence, wordings } from "@legwork/task-kit";

/** Puts tokens that begin with `@` in place of names. */
export type Mask = (words: string) => string;

export interface Phrase {
  text: string;
  column: string;
  /** What it is answered with, after a colon or in the next cell: "Fines: none". */
  answer: string;
}

const OPENER = wordings(
  "i, we, he, she, they, it, there, you, so, then, no, not, never, nothing, none, the, that, his, her, both, neither, one, is, was, were, has, have, had, did, will, got, just, simply, promptly, duly, sent, gave, paid, kept, lost, told, \\w{2,}ed, @\\w+",
).source;
const PAUSE = new RegExp(
  `(?: and)?, (?:and )?|[()]| and (?=${OPENER})| (?=(?:so|since|though|while|whose|who|which) )|(?<=\\d) (?=@)`,
);

/** "I did, however, keep it" is one phrase. */
const INTERJECTION =
  /(?<=\b(?:did|was|were|have|has|had|not|never)), (?:however|though|of course|at least|thankfully|happily|naturally|in fact), /g;

export function phrasesOf({ clauses }: Sentence, mask: Mask = (words) => words): Phrase[] {
  return clauses.flatMap(({ text, column }, at) => {
    const next = clauses[at + 1];
    const parts = mask(text)
      .replace(INTERJECTION, " ")
      .split(PAUSE)
      .map((part) => part.trim())
      .filter(Boolean);
    const answer = next && /^[:|→-]$/.test(next.joint) ? mask(next.text) : "";
    const lastOutside = /\)$/.test(text) ? parts.length - 2 : parts.length - 1;
    return parts.map((part, index) => ({
      text: part,
      column: mask(column),
      answer: index >= lastOutside ? answer : "",
    }));
  });
}

/** An answer that means none. */
export const NIL =
  /^(?:[-✓] ?)?(?:-?\$?0(?:\.00)?(?![\d.,])|✗|-$|n\/a|(?:no|none|nil|nothing|zero|never|not (?:one|a|any)|nope)\b)/;
