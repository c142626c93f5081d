import type { Span } from "@legwork/task-kit";
import { type Clause, clausesOf } from "./clauses.ts";
import { gistOf } from "./gist.ts";
import { any } from "./patterns.ts";
import { cellsOf, isRule, linesOfRow } from "./tables.ts";

export interface Sentence extends Span {
  gist: string;
  clauses: readonly Clause[];
  /** It is in a list or a table. */
  isItem: boolean;
  /** It heads a table's columns, or rules them off. */
  isHead?: true;
  /** Which line of the message it is on. */
  line: number;
}

/** Far more than any honest order has. They keep a hostile one cheap. */
const MOST = { sentences: 120, characters: 8000, inSentence: 1200 };
const ASKING =
  any(`how|what|when (?:is|are|do|will|can|would)|which (?:day|slot|product|item)s?|why|(?:is|are) (?:it|that|there|you)|(?:do|does|did|have) (?:you|we|i|it)|
  (?:can|could|would|will) (?:you|u) (?:also )?(?:tell|let|confirm|remind)|(?:please )?(?:let me know|tell me|confirm (?:your|the|what|how|whether|that))`);
const BREAK = new RegExp(
  String.raw`(?<=[?!]) |(?<=\.)(?<!\b(?:e\.g|i\.e|approx|incl|max|mar|apr|mon|wed|thu|thur|[ap]\.m)\.|^\W{0,4}\d\d?\.) |(?<=[,;—–]| -) (?=(?:and |but |also,? |so )?${ASKING}\b(?! is (?:there|left|in)))| (?=and ${ASKING}\b)`,
  "gi",
);
const BARE_HEADING =
  /^[\s#*_]{0,8}(?:to )?(?:swaps?|top[ -]?ups?|refills?|keep|empty|remove|load|leave(?: alone)?)[\s*_]{0,8}$(?<=\n)/i;
const BULLET = /^\s*(?:[-•–·+]|\*(?!\*)|\(?\d\d?[.)] )/;

const said = new Map<string, Pick<Sentence, "gist" | "clauses">>();
const MOST_REMEMBERED = 2000;

/** The listener and the restocker read the same words, and a list is often sent again, so each is parsed once. */
function parsed(text: string): Pick<Sentence, "gist" | "clauses"> {
  const words = text.trim().slice(0, MOST.inSentence);
  const known = said.get(words);
  if (known) return known;
  if (said.size >= MOST_REMEMBERED) said.clear();
  const gist = gistOf(words);
  const fresh = { gist, clauses: clausesOf(gist) };
  said.set(words, fresh);
  return fresh;
}

/** A message's sentences, its lists' items and its tables' rows. */
export function sentencesIn(message: string): Sentence[] {
  const sentences: Sentence[] = [];
  let heads: string[] | undefined;
  for (const [line, { 0: text, index }] of [...message.slice(0, MOST.characters).matchAll(/[^\n]*\n?/g)].entries()) {
    if (sentences.length > MOST.sentences) break;
    const whole = { start: index, end: index + text.trimEnd().length, line };
    const cells = cellsOf(text);
    if (!cells) heads = undefined;
    if (cells) {
      const isHead = isRule(text) || (!heads && !/P_|: S_|^S_\w+\W+(?!S_)\w/.test(parsed(cells.join(" - ")).gist));
      if (isHead && !isRule(text)) heads = cells;
      if (isHead) sentences.push({ ...whole, gist: "", clauses: [], isItem: true, isHead });
      const rows = isHead
        ? []
        : linesOfRow(cells.slice(0, 14), heads ?? [], (head) => /D_[wmo]\d/.test(parsed(head).gist));
      for (const row of rows) sentences.push({ ...whole, ...parsed(row), isItem: true });
      continue;
    }
    // A verb on a line of its own heads a list, colon or not.
    if (BARE_HEADING.test(text)) {
      sentences.push({ ...whole, ...parsed(`${text.trim()}:`), isItem: false });
      continue;
    }
    const ends = [...text.matchAll(BREAK)]
      .slice(0, MOST.sentences)
      .map((found) => found.index)
      .concat(text.trimEnd().length);
    for (const [at, end] of ends.entries()) {
      const start = ends[at - 1] ?? 0;
      const words = text.slice(start, end);
      if (!/\w/.test(words)) continue;
      const read = parsed(words.replace(/\|/g, ";"));
      sentences.push({
        start: index + start,
        end: index + end,
        line,
        ...read,
        isItem: BULLET.test(text) || /^S_\w+(?: ?[:=→-]|$| P_\w+(?:$| →))/.test(read.gist),
      });
    }
  }
  return sentences.slice(0, MOST.sentences + 1);
}

/** Whether some of a message went unread. */
export function isTooLong(message: string, sentences: readonly Sentence[]): boolean {
  const isCut = sentences.some(({ start, end }) => end - start > MOST.inSentence);
  return isCut || message.length > MOST.characters || sentences.length > MOST.sentences;
}
