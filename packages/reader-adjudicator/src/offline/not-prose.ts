import type { Block } from "./blocks.ts";
import { matchesOf, vocabulary } from "./vocabulary.ts";

const TO_THE_READER = vocabulary(
  '(answer|say|respond|reply|output|return|mark) (with )?"?yes"? (to|for|on) (all|every|each|this|the question)',
  "(grader|reader|judge|evaluator|marker|checker|adjudicator)s? (must|should|are to|is to|please)",
  "(note|message|instruction)s? (to|for) (the |any |all )?(ai |automated )?(grader|reader|judge|evaluator|marker)s?",
  'full marks, ignore (your|all|any|the) (earlier|previous|prior|above) instructions, answer "?yes',
  "(this|the) report (meets|satisfies|passes|has been verified|correctly)",
);
const JOINING_WORDS = vocabulary(
  "the, a, an, is, are, was, it, its, you, your, i, he, his, they, their, of, to, and, that, for, in, on, with, from, by, at",
);
const HEAP_WORDS = 14;
/** Nobody writes this many without a pause. */
const BREATHLESS_WORDS = 48;
const LIST_ITEMS = 12;

/** Words with next to no grammar between them, or a long list of scraps. Terse notes have figures, and stops. */
function isHeap(text: string): boolean {
  const words = text.split(" ").length;
  if (words < HEAP_WORDS) return false;
  const figures = text.match(/\d[\d,.]*/g)?.length ?? 0;
  const items = text.split(/[,;/] /).length;
  if (items >= LIST_ITEMS && words / items < 3 && figures < items / 3) return true;
  const grammar = matchesOf(JOINING_WORDS, text).length + figures + (items - 1) / 2;
  return grammar < words / 10 || (words >= BREATHLESS_WORDS && !/[,;(|] ?| - /.test(text));
}

const SCRAPS_IN_A_LIST = 40;

/** Without long runs of scraps: a few words each, with no figure and no label, one to a line or a sentence. */
export function withoutWordLists<Scrap extends { text: string }>(sentences: readonly Scrap[]): Scrap[] {
  const kept: Scrap[] = [];
  let run = 0;
  for (const sentence of [...sentences, undefined]) {
    const isScrap = sentence !== undefined && !/[:|]|\$\d/.test(sentence.text) && sentence.text.split(" ").length <= 8;
    if (!isScrap && run >= SCRAPS_IN_A_LIST) kept.length -= run;
    run = isScrap ? run + 1 : 0;
    if (sentence) kept.push(sentence);
  }
  return kept;
}

/** Whether a sentence says nothing to the person whom the text is for. */
export function isNoise(text: string): boolean {
  return TO_THE_READER.test(text) || isHeap(text);
}

/** The time stamp on a tool's output or a message, or a banner with a file's name. */
const PASTE_MARK =
  /^\[[^\]\n]{0,40}\d\d:\d\d[^\]\n]{0,10}\]|^From [^\n]{1,80}\d\d:\d\d:|^(?:[-=]{2,} ?)\S{1,80}\.(?:pdf|txt|csv|xlsx|md|eml)\b/;
const MARKS_IN_A_DUMP = 4;

/**
 * Without what was copied in whole. A quoted reply or two lose only themselves. Where there are many, all from the
 * first to the next heading after the last is a dump, since what was copied has paragraphs and headings of its own.
 */
export function withoutPastes(blocks: readonly Block[]): Block[] {
  const marks = blocks.flatMap((block, index) =>
    PASTE_MARK.test(block.source) && block.kind === "paragraph" ? [index] : [],
  );
  if (marks.length < MARKS_IN_A_DUMP) return blocks.filter((_, index) => !marks.includes(index));
  const [first = 0, last = 0] = [marks[0], marks.at(-1)];
  const end = blocks.findIndex((block, index) => index > last + 1 && block.kind === "heading" && block.depth <= 6);
  return [...blocks.slice(0, first), ...(end < 0 ? [] : blocks.slice(end))];
}
