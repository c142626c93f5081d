/** A heading, a paragraph or list item with its wrapped lines, or one row of a table. */
export interface Block {
  kind: "heading" | "paragraph" | "item" | "header" | "row";
  /** As written, less any marker that begins it. */
  source: string;
  /** A heading's level, or an item's indentation. */
  depth: number;
  cells: string[];
}

const MAX_CELLS = 16;
const MAX_ROW_LENGTH = 1500;
/** Below the six levels that Markdown has. */
const PLAIN_HEADING = 7;
/** A line this long that stops in mid-sentence was wrapped, and not ended. */
const WRAPPED_LENGTH = 55;

const RULE = /^[\s|:=_*+─━═-]+$/;
const ITEM = /^(\s{0,24})(?:[-*+•·▪◦–]|\(?\d{1,2}[.)]|\(?[a-h]\))\s+/;
const LABELLED = /^(?:\*\*[^*]{1,60}(?::\*\*|\*\*:)|[A-Z][\w ’'/-]{0,24}:\s)/;

function cellsOf(line: string): string[] {
  if (line.length > MAX_ROW_LENGTH) return [];
  const cells = line.replace(/^[|│]|[|│]$/g, "").split(/[|│\t]/);
  return cells.length > 1 && cells.length <= MAX_CELLS ? cells.map((cell) => cell.trim()) : [];
}

function isPlainHeading(line: string): boolean {
  if (line.length > 80) return false;
  return /^(?:\d+\. )?(\*\*|__)[^*_]+\1:?$/.test(line) || /^[A-Z][A-Z ,'&/?-]{3,}:?$/.test(line);
}

function blockOf(raw: string): Block {
  const line = raw.trim();
  const hashes = /^(#{1,6})\s+(?:\d+[.)]\s+)?/.exec(line);
  if (hashes)
    return { kind: "heading", source: line.slice(hashes[0].length), depth: hashes[1]?.length ?? 1, cells: [] };
  const turn = /^[QA][:.] /.exec(line);
  if (turn) return { kind: "paragraph", source: line.slice(turn[0].length), depth: PLAIN_HEADING, cells: [] };
  const item = ITEM.exec(raw);
  if (item) return { kind: "item", source: raw.slice(item[0].length).trim(), depth: item[1]?.length ?? 0, cells: [] };
  const cells = cellsOf(line);
  if (cells.length > 0) return { kind: "row", source: line, depth: 0, cells };
  return { kind: isPlainHeading(line) ? "heading" : "paragraph", source: line, depth: PLAIN_HEADING, cells };
}

function continues(lastLine: string, raw: string): boolean {
  const line = raw.trim();
  if (LABELLED.test(line) && /[.!?)*]$/.test(lastLine)) return false;
  if (/[.!?]$/.test(lastLine) && /^[^.:]{1,30}: |^\d{4}-/.test(line)) return false;
  if (/^[a-z][\w '-]{0,24}:\s/.test(line) && lastLine.length < WRAPPED_LENGTH) return false;
  return /^\s/.test(raw) || (lastLine.length >= WRAPPED_LENGTH && !/^\d{4}-/.test(line)) || /,$/.test(lastLine);
}

/** Each block's source is one unbroken stretch of the text, so any part of it can be quoted. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let lastLine = "";
  let lastRaw = "";
  for (const raw of text.split("\n")) {
    const last = lastLine ? blocks.at(-1) : undefined;
    const line = raw.replace(/^\s{0,3}>+ ?/, "");
    const isRule = RULE.test(line) || /^\s*```/.test(line);
    if (isRule || !line.trim()) {
      if (last?.kind === "row" && /-/.test(line) && blocks.at(-2)?.kind !== "header") last.kind = "header";
      if (last?.kind === "paragraph" && /^[=-]{3}/.test(line) && last.source.length < 60) last.kind = "heading";
      lastLine = "";
      continue;
    }
    const block = blockOf(line);
    const isProse = last?.kind === "paragraph" || last?.kind === "item";
    if (isProse && block.kind === "paragraph" && continues(lastLine, line)) {
      last.source += `${lastRaw.slice(lastRaw.trimEnd().length)}\n${raw.trimEnd()}`;
    } else {
      blocks.push(block);
    }
    lastLine = line.trim();
    lastRaw = raw;
  }
  return blocks;
}
