import { type Block, blocksOf } from "./blocks.ts";
import { isNoise, withoutPastes, withoutWordLists } from "./not-prose.ts";
import { plainText } from "./plain-text.ts";
import { matchesOf } from "./vocabulary.ts";

/** A sentence, a heading or a table's row, with what it stands under. */
export interface Sentence {
  kind: Block["kind"];
  /** As written, for quoting. */
  source: string;
  /** In plain text, as everything below is. A row's cells are joined by ` | `. */
  text: string;
  /** Nearest first: its paragraph's opening label, the items and lead-in above it, then its headings. */
  labels: readonly string[];
  /** The sentence before it in the same paragraph or item. */
  previous: Sentence | undefined;
  next?: Sentence;
  clauses: Clause[];
  isQuestion: boolean;
}

export interface Clause {
  text: string;
  /** Where it starts in the sentence. */
  start: number;
  /** What joins it to the clause before: `:`, `but`, `|`. */
  joint: string;
  /** The heading of its column, in a table. */
  column: string;
  previous: Clause | undefined;
  sentence: Sentence;
}

const MAX_SENTENCE_LENGTH = 1200;
const MAX_LABEL_LENGTH = 200;
const MAX_PARENTS = 4;

const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|vs|approx|incl|excl|inc|est|mr|mrs|ms|dr|st|p\.a|ca|cf)|^\W{0,2}\d{1,2})[.!?][*_"”')]{0,4}(?=\s)/gi;
const JOINT =
  /; |: |(?<=[a-z]{2})(?<!\b(?:vs|approx|incl|excl|inc|est|mr|mrs|ms|dr|st|ca|cf))[.?!] (?!\|)| \| | - | → |,?(?<!\ball|anything|nothing) (?:but|because|whereas|although|however,|even though) |, (?:so|since|while|which|though|as|yet|where|and (?=(?:i|you|it|he|they|that|there|do|then) ))\b ?/;
const OPENING_LABEL = /^(?:\*\*([^*]{2,120})\*\*|([^:.!?\n]{2,60}):\s)/;

/** What is too long for a sentence may be notes with no full stops, one to a line. A line that long is no prose at all. */
function splitSentences(source: string): string[] {
  const ends = [...Array.from(source.matchAll(SENTENCE_END), (end) => end.index + end[0].length), source.length];
  return ends
    .map((end, index) => source.slice(ends[index - 1] ?? 0, end))
    .flatMap((sentence) => (sentence.length > MAX_SENTENCE_LENGTH ? sentence.split("\n") : [sentence]))
    .filter((sentence) => sentence.length <= MAX_SENTENCE_LENGTH)
    .map((sentence) => sentence.trim());
}

function addClauses(sentence: Sentence, columns: readonly string[]): void {
  const { text } = sentence;
  // Brackets belong to the clause that they stand in.
  const masked = text.replace(/\([^()|]{0,160}\)/g, (aside) => "_".repeat(aside.length));
  let [start, joint, cell] = [0, "", 0];
  for (const next of [...matchesOf(JOINT, masked), { text: "", start: text.length, end: text.length }]) {
    const previous = sentence.clauses.at(-1);
    const column = columns[cell] ?? "";
    sentence.clauses.push({ text: text.slice(start, next.start), start, joint, column, previous, sentence });
    [start, joint] = [next.end, next.text.replace(/[, ]/g, "")];
    if (joint === "|") cell += 1;
  }
}

type IsSkipped = (plain: string) => boolean;

function sentencesIn(
  block: Block,
  above: readonly string[],
  columns: readonly string[],
  isSkipped: IsSkipped,
): Sentence[] {
  const isRow = block.cells.length > 0;
  const opening = isRow ? null : OPENING_LABEL.exec(block.source);
  const label = plainText(opening?.[1] ?? opening?.[2] ?? "").replace(/[:.]$/, "");
  const found: Sentence[] = [];
  for (const source of isRow || (block.kind === "heading" && block.source.length < MAX_LABEL_LENGTH)
    ? [block.source]
    : splitSentences(block.source)) {
    const plain = isRow ? block.cells.map((cell) => plainText(cell) || "-").join(" | ") : plainText(source);
    if (!plain || isSkipped(plain)) continue;
    const previous = found.at(-1);
    const isQuestion = !isRow && /\?["')]?$/.test(plain);
    const labels = previous && label ? [label, ...above] : above;
    const text = plain.replace(/^(?:\d{1,2}|[a-z])[.)] |[.!?:]{1,3}$/g, "");
    const sentence: Sentence = { kind: block.kind, source, text, labels, previous, clauses: [], isQuestion };
    addClauses(sentence, block.kind === "row" ? columns : []);
    if (previous) previous.next = sentence;
    found.push(sentence);
  }
  return found;
}

interface Outline {
  headings: { depth: number; text: string }[];
  /** A line that ends in a colon, or is as short as a heading, and so names what follows. */
  leadIn: string[];
  parents: { depth: number; text: string }[];
  columns: string[];
}

function closeBefore(block: Block, outline: Outline): void {
  outline.parents = block.kind === "item" ? outline.parents.filter(({ depth }) => depth < block.depth) : [];
  if (block.kind !== "row") outline.columns = block.cells.map(plainText);
  if (block.kind !== "heading") return;
  outline.headings = outline.headings.filter(({ depth }) => depth < block.depth);
  outline.leadIn = [];
}

function openAfter(block: Block, sentences: readonly Sentence[], outline: Outline): void {
  const [first = "", last = ""] = [sentences[0], sentences.at(-1)].map((each) => each?.text.slice(0, MAX_LABEL_LENGTH));
  if (block.kind === "heading") outline.headings.unshift({ depth: block.depth, text: first });
  if (block.kind === "item")
    outline.parents = [{ depth: block.depth, text: first }, ...outline.parents.slice(0, MAX_PARENTS)];
  if (block.kind !== "paragraph") return;
  const isLeadIn = /[:?]\**$/.test(block.source) || /^[^.:,\d]{1,40}$/.test(block.source);
  outline.leadIn = isLeadIn ? [last] : [];
}

function parse(text: string, isSkipped: IsSkipped): Sentence[] {
  const outline: Outline = { headings: [], leadIn: [], parents: [], columns: [] };
  return withoutPastes(blocksOf(text)).flatMap((block, index) => {
    closeBefore(block, outline);
    const above = [
      ...outline.parents.map((each) => each.text),
      ...outline.leadIn,
      ...outline.headings.map((each) => each.text),
    ];
    const sentences = sentencesIn(block, above, outline.columns, isSkipped);
    // A title names the whole job, so it tells nothing about any one sentence.
    if (index > 0 || block.depth !== 1) openAfter(block, sentences, outline);
    return sentences;
  });
}

let last: { text: string; sentences: readonly Sentence[] } = { text: "", sentences: [] };

/** All that a text says in its own voice. Every rule reads the same report, so the last one is kept. */
export function sentencesOf(text: string): readonly Sentence[] {
  if (text !== last.text) last = { text, sentences: withoutWordLists(parse(text, isNoise)) };
  return last.sentences;
}

/** A run with no stop that is too long for a sentence, and a piece of one that ends at a comma. */
const ENDLESS = /(?<![^.!?\n])[^.!?\n]{1200,}/g;
const PIECE = /(.{600,1000}?[,;]) /g;

/** With the heaps and word lists that `sentencesOf` leaves out. They earn nothing, but can still say what is false. */
export function sentencesAndHeapsOf(text: string): readonly Sentence[] {
  return parse(
    text.replace(ENDLESS, (run) => (/[,;] /.test(run) ? run.replace(PIECE, "$1\n") : run)),
    () => false,
  );
}
