import { sentencesOf } from "../offline-listener/sentences.ts";
import { type Ear, wordsIn } from "./gist.ts";
import { fragmentOf, gistIn, type Piece, piecesOf, type Span, wordsOfAll } from "./pieces.ts";

/** A sentence, or a whole table. */
export interface Passage extends Span {
  pieces: Piece[];
  isQuestion: boolean;
  endsInColon: boolean;
  /** It has no closing mark, as a heading hasn't. */
  isOpen: boolean;
  startsLine: boolean;
  /** The lead-ins and headings that it stands under, the nearest first. */
  under: Passage[];
  /** The sentence that opens its line, if that is another. */
  opener?: Passage | undefined;
  /** Whether anything stands under it. */
  isLead: boolean;
  /** A table's rows, from its heading on, and the cells of that heading. */
  rows?: Piece[];
  columns?: Piece[];
}

interface Line extends Span {
  text: string;
}

const CELL_EDGE = /\||\t| {2,}/;
const ITEM = /^(\s{0,16})(?:([-*•–])\s|(?:\*\*|#{1,6} )?\(?(?:\d{1,2}|[a-hA-H])[.)](?:\*\*)?\s)/;
const HEADING = /^\s{0,8}(?:#{1,6}\s|(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?\s*$)/;
const GREETING = /^\s{0,8}(?:hi|hello|hey|dear|morning)\b[^.:?]{0,30}$|^\p{L}+,\s*$/iu;
/** How deep each kind of line lies. A line stands under the nearest shallower one above it. */
const DEPTH = { overHeadings: -4, heading: -3, prose: -2, label: -1, numbered: 0, bullet: 0.5, row: 0.75, table: 1000 };
const DEEPEST = 6;

function linesOf(message: string): Line[] {
  return [...message.matchAll(/[^\r\n]+/g)]
    .map(({ 0: text, index: start }) => ({ text: text.trimEnd(), start, end: start + text.trimEnd().length }))
    .filter(({ text }) => text !== "");
}

function isRow(line: Line | undefined): boolean {
  if (!line || ITEM.test(line.text)) return false;
  const text = line.text.trim();
  return text.includes("|") || (text.split(CELL_EDGE).length > 1 && !/[.?!:]$/.test(text));
}

function passageOf(message: string, span: Span, pieces: Piece[]): Passage {
  const text = message.slice(span.start, span.end);
  const [isQuestion, endsInColon] = [text.includes("?"), /:[*_]{0,2}$/.test(text.slice(-3))];
  return {
    start: span.start,
    end: span.end,
    pieces,
    isQuestion,
    endsInColon,
    isOpen: !/[.?!]/.test(text.slice(-3)),
    startsLine: false,
    under: [],
    isLead: false,
  };
}

function tableOf(message: string, lines: readonly [Line, ...Line[]], ear: Ear): Passage {
  const rows = lines
    .filter(({ text }) => /[\p{L}\d]/u.test(text))
    .map((line) => fragmentOf(line, wordsIn(line.text, line.start, ear)));
  const span = { start: lines[0].start, end: lines.at(-1)?.end ?? 0 };
  const heading = lines.find(({ start }) => start === rows[0]?.start)?.text ?? "";
  const columns = heading.split(CELL_EDGE).map((cell) => fragmentOf(lines[0], wordsIn(cell, span.start, ear)));
  return { ...passageOf(message, span, [fragmentOf(span, wordsOfAll(rows))]), isQuestion: false, rows, columns };
}

function sentencesIn(message: string, line: Line, ear: Ear): Passage[] {
  let from = ITEM.exec(line.text)?.[0].length ?? 0;
  const spans: Span[] = [];
  const isList = /(?:^|[ (])1[.)] /.test(line.text);
  for (const { text } of sentencesOf(line.text.slice(from))) {
    const start = line.text.indexOf(text, from);
    from = start + text.length;
    const last = spans.at(-1);
    // "Nov." ends no sentence.
    const isCutShort =
      last &&
      /\b(?:nov|dec|wk|hrs?)\.$/i.test(message.slice(Math.max(0, last.end - 5), last.end)) &&
      !/^\p{Lu}/u.test(text);
    // Nor does the "4." of "Ana 6, Bo 4. thanks" start an item, where there is no item 1.
    const gap = last && !isList ? message.slice(last.end, line.start + start) : "";
    if (last && /\d\./.test(gap)) last.end += gap.trimEnd().length;
    if (last && (isCutShort || /\d\)/.test(gap))) last.end = line.start + from;
    else spans.push({ start: line.start + start, end: line.start + from });
  }
  return spans
    .map((span) => passageOf(message, span, piecesOf(message, span, ear)))
    .filter(({ pieces }) => pieces.length > 0);
}

function depthOf({ text }: Line, passages: readonly Passage[], next: Line | undefined): number {
  if (passages[0]?.rows) return DEPTH.table;
  const item = ITEM.exec(text);
  if (item) return (item[1]?.length ?? 0) + (item[2] ? DEPTH.bullet : DEPTH.numbered);
  if (HEADING.test(text)) return DEPTH.heading;
  if (text.endsWith(":") && HEADING.test(next?.text ?? "")) return DEPTH.overHeadings;
  const indent = Math.min(16, text.length - text.trimStart().length);
  const pieces = passages[0]?.pieces ?? [];
  const isBare = pieces.every(({ mood, isBracketed }) => mood === "fragment" || isBracketed);
  const isTitle = wordsOfAll(pieces).length <= 2 && /^[\p{L}\d /]+$/u.test(text) && ITEM.test(next?.text ?? "");
  if (isBare && (text.endsWith(":") || isTitle)) return indent + DEPTH.label;
  const isLabelled = pieces[0]?.mood === "fragment" && pieces[1]?.joint === ":";
  const isDatedFigure = /^% .*#/.test(pieces[0]?.gist ?? "") && passages.length === 1 && pieces.length === 1;
  return indent > 0 || isDatedFigure || ((isBare || isLabelled) && /\d/.test(text)) ? indent + DEPTH.row : DEPTH.prose;
}

/** A message as sentences and tables, each with the lead-ins that it stands under. */
export function outlineOf(message: string, ear: Ear): Passage[] {
  const lines = linesOf(message);
  const outline: Passage[] = [];
  let above: { depth: number; passage: Passage }[] = [];
  for (let at = 0; at < lines.length; at += 1) {
    const line = lines[at] as Line;
    const rows: [Line, ...Line[]] = [line];
    while (isRow(line) && isRow(lines[at + 1])) rows.push(lines[++at] as Line);
    const passages = rows.length > 1 ? [tableOf(message, rows, ear)] : sentencesIn(message, line, ear);
    const depth = depthOf(line, passages, lines[at + 1]);
    // An item with figures of its own has only indented lines under it.
    above = above
      .filter(
        (each) =>
          each.depth < depth &&
          (each.depth < 0 ||
            depth - each.depth >= 1 ||
            !each.passage.pieces.some(({ gist }) => gist.includes("#")) ||
            each.passage.endsInColon),
      )
      .slice(-DEEPEST);
    let under = above.map(({ passage }) => passage).reverse();
    for (const [place, passage] of passages.entries()) {
      Object.assign(passage, { under, startsLine: place === 0, opener: place > 0 ? passages[0] : undefined });
      for (const lead of under) lead.isLead = true;
      // "Please do these: (1) … (2) …" is a list on one line.
      if (passage.endsInColon) under = [passage, ...under].slice(0, DEEPEST);
      outline.push(passage);
    }
    // "Please enter the table below. The notes are only my working." leads in by its first sentence.
    const last =
      passages.findLast(
        (each) =>
          each.endsInColon ||
          (/\b(?:below|following|column|table)\b/.test(gistIn(each)) && !/^following/.test(gistIn(each))),
      ) ?? passages.at(-1);
    if (last && !GREETING.test(line.text)) above.push({ depth, passage: last });
  }
  return outline;
}
