import { sentencesOf } from "../offline-listener/sentences.ts";
import { type Ear, gistOf, wordsIn } from "./gist.ts";
import { type Piece, piecesOf, type Span } from "./pieces.ts";

/** A sentence, or a whole table. */
export interface Passage extends Span {
  pieces: Piece[];
  isQuestion: boolean;
  /** A table's column headings. */
  columns?: Piece[];
  /** The lead-ins and headings that it stands under, the nearest first. */
  under: Passage[];
  /** Whether it starts a line. */
  startsLine: boolean;
}

interface Line extends Span {
  text: string;
}

const CELL_EDGE = /\||\t| {2,}/;
const ITEM = /^(\s*)(?:([-*•–])\s|\(?(?:\d{1,2}|[a-h])[.)]\s)/;
const HEADING = /^\s*(?:#{1,6}\s|(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?\s*$)/;
/** How deep each kind of line lies. A line stands under the nearest shallower one above it. */
const DEPTH = { heading: -3, prose: -2, label: -1, numbered: 0, bullet: 0.5, row: 0.75, table: 1000 };
const DEEPEST = 6;

function linesOf(message: string): Line[] {
  return [...message.matchAll(/[^\r\n]+/g)]
    .map(({ 0: text, index: start }) => ({ text, start, end: start + text.length }))
    .filter(({ text }) => text.trim() !== "");
}

function isRow(line: Line | undefined): boolean {
  if (!line || ITEM.test(line.text)) return false;
  const text = line.text.trim();
  return text.includes("|") || (text.split(CELL_EDGE).length > 1 && !/[.?!:]$/.test(text));
}

function cellsOf({ text, start }: Line, ear: Ear): Piece[] {
  let from = 0;
  return text.split(CELL_EDGE).flatMap((cell) => {
    from = text.indexOf(cell, from);
    const words = wordsIn(cell, start + from, ear);
    const span = { start: start + from, end: start + from + cell.length };
    from += cell.length;
    return words.length > 0
      ? { ...span, words, gist: gistOf(words), joint: "", mood: "fragment", isBracketed: false }
      : [];
  });
}

function tableOf(rows: readonly [Line, ...Line[]], ear: Ear): Passage {
  const span = { start: rows[0].start, end: rows.at(-1)?.end ?? 0 };
  const words = rows.flatMap(({ text, start }) => wordsIn(text, start, ear));
  const whole: Piece = { ...span, words, gist: gistOf(words), joint: "", mood: "fragment", isBracketed: false };
  // A table may run either way, so its first column is searched for headings too.
  const columns = [...cellsOf(rows[0], ear), ...rows.slice(1).flatMap((row) => cellsOf(row, ear).slice(0, 1))];
  return { ...span, pieces: [whole], isQuestion: false, columns, under: [], startsLine: true };
}

function sentencesIn(message: string, line: Line, ear: Ear): Passage[] {
  let from = 0;
  const spans: Span[] = [];
  for (const { text } of sentencesOf(line.text)) {
    const start = line.text.indexOf(text, from);
    from = start + text.length;
    const last = spans.at(-1);
    // "Nov." ends no sentence.
    if (last && /\b(?:nov|dec|wk|hrs?)\.$/i.test(message.slice(last.end - 5, last.end)) && !/^\p{Lu}/u.test(text))
      last.end = line.start + from;
    else spans.push({ start: line.start + start, end: line.start + from });
  }
  return spans
    .map((span) => ({ ...span, pieces: piecesOf(message, span, ear) }))
    .filter(({ pieces }) => pieces.length > 0)
    .map((each, at) => ({
      ...each,
      isQuestion: message.slice(each.start, each.end).includes("?"),
      under: [],
      startsLine: at === 0,
    }));
}

function depthOf({ text }: Line, passages: readonly Passage[]): number {
  if (passages[0]?.columns) return DEPTH.table;
  const item = ITEM.exec(text);
  if (item) return (item[1]?.length ?? 0) + (item[2] ? DEPTH.bullet : DEPTH.numbered);
  if (HEADING.test(text)) return DEPTH.heading;
  const indent = text.length - text.trimStart().length;
  const isBare =
    passages[0]?.pieces[0]?.mood === "fragment" &&
    passages[0].pieces.every(({ mood, isBracketed }) => mood === "fragment" || isBracketed);
  if (isBare && text.trimEnd().endsWith(":")) return indent + DEPTH.label;
  return indent > 0 || (isBare && /\d/.test(text)) ? indent + DEPTH.row : DEPTH.prose;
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
    const passages = rows.length > 1 ? [tableOf(rows, ear)] : sentencesIn(message, line, ear);
    const depth = depthOf(line, passages);
    above = above.filter((each) => each.depth < depth).slice(-DEEPEST);
    const under = above.map(({ passage }) => passage).reverse();
    let inline: Passage[] = [];
    for (const passage of passages) {
      passage.under = [...inline, ...under];
      // "Please do these: (1) … (2) …" is a list on one line.
      if (message[passage.end - 1] === ":") inline = [passage];
      outline.push(passage);
    }
    const last = passages.at(-1);
    const isGreeting = /^\s*(?:hi|hello|hey|dear)\b[^.:]*$/i.test(line.text);
    if (last && !isGreeting) above.push({ depth, passage: last });
  }
  return outline;
}
