import { idleColumns } from "./columns.ts";
import type { OrderForm } from "./form.ts";
import { holds, type Marks, markPattern, marksIn } from "./marks.ts";

type Row = string[];

const RULE = /^[\s|:+=-]*-[\s|:+=-]*$/;
const BLANK = /^(-+|n\/a|x)?$/i;
const SUMMARY = String.raw`^(?:grand |sub-?)?(?:totals?|sum|in all|overall)\b`;

/** Ways to split a line into cells, the surest first. */
const SPLITTERS: readonly ((line: string) => Row)[] = [
  (line) =>
    line
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|"),
  (line) => line.split("\t"),
  (line) => line.split(/[,;]/),
  (line) => line.trim().split(/ {2,}/),
  (line) => line.trim().split(/ +/),
];

function isFigure(cell: string): boolean {
  return holds(cell, "^[+~-]?{amount}");
}

/** A heading row, and under it a row as wide that has a figure to a cell. The corner cell may be missing. */
function startsTable(head: Row, next: Row, isRuled: boolean): boolean {
  if (next.length < 2 || ![0, 1].includes(next.length - head.length)) return false;
  if (isRuled) return head.length > 1;
  const isHeading = (cell: string): boolean => cell.split(" ").length <= 4 && !isFigure(cell) && !cell.endsWith(":");
  const isPlainRow = next.every((cell) => marksIn(cell, "key").length === 0 || marksIn(cell, "amount").length === 0);
  const hasKeysAcross = head.filter((cell) => holds(cell, "^{key}$")).length > 1;
  const namesColumns =
    head.length === next.length && holds(head[0] ?? "", String.raw`^(?:weeks?|wk|w/c|dates?|names?|who)\b`);
  return head.every(isHeading) && isPlainRow && next.some(isFigure) && (hasKeysAcross || namesColumns);
}

/** Rewrites a table as one line for each figure, with its row's and its column's weeks and people. */
function linesOf(rows: Row[], text: string, form: OrderForm, marks: Marks): string[] {
  const width = Math.max(...rows.map((row) => row.length));
  const [top = []] = rows;
  const hasHead = !top.some(isFigure) || holds(top[0] ?? "", "^(?:weeks?|wk)$");
  const head = hasHead ? [...Array<string>(top.length === width - 1 ? 1 : 0).fill(""), ...top] : [];
  const asWeek = (cell: string, heading = ""): string =>
    form.weeks && holds(heading, "^(?:weeks?|wk)(?: ?#| no\\.?)?$")
      ? cell.replace(markPattern("^{amount}"), (mark) => marks.addKey("week", [marks.amount(mark).value]))
      : cell;
  const headings = head.map((cell) => asWeek(cell, head[0]));
  const hasWeeksAcross = headings.some((cell) => holds(cell, "{week}"));
  const figured = [...headings.entries()].filter(
    ([at]) => at > 0 && rows.slice(1).some((row) => isFigure(row[at] ?? "")),
  );
  const idle = idleColumns(new Map(figured), text, form);
  // A table may as well have its weeks across, and what is counted down the side.
  const sides = [...rows.entries()].slice(1).map(([at, row]): [number, string] => [at, row[0] ?? ""]);
  const idleRows = hasWeeksAcross ? idleColumns(new Map(sides), text, form) : new Set();
  const isNote = (at: number): boolean =>
    idle.has(at) || holds(headings[at] ?? "", "notes?|comments?|why|reason|remarks?");

  return rows
    .filter((_, at) => at >= Number(hasHead) && !idleRows.has(at))
    .flatMap((written) => {
      const row = written.map((cell, at) => (hasWeeksAcross ? cell : asWeek(cell, headings[at])));
      const stub = row.filter((cell, at) => !isFigure(cell) && !isNote(at) && (at === 0 || holds(cell, "^{key}")));
      const rowKeys = stub.filter((cell) => holds(cell, "{key}")).join(" ");
      const cells = row.flatMap((cell, at) => {
        const heading = headings[at] ?? "";
        const isSummary = [heading, row[0] ?? ""].some((each) => holds(each, SUMMARY));
        const keys = `${rowKeys} ${holds(heading, "{key}") ? heading : ""}`.replace(/[,;.:]/g, " ");
        if (
          isNote(at) ||
          BLANK.test(cell) ||
          !isFigure(cell) ||
          (isSummary && form.roster && !holds(heading, "overtime"))
        )
          return [];
        const amount = marks.amount(marksIn(cell, "amount")[0] ?? "");
        amount.label = `${heading} ${rowKeys ? "" : (row[0] ?? "")}`.replace(markPattern("{mark}"), "").toLowerCase();
        const units = Object.entries(form.units ?? {});
        const unit = units.find(([, pattern]) => holds(amount.label, String.raw`\b(?:${pattern})\b`))?.[0];
        if (unit) amount.unit ??= unit;
        return holds(amount.label, String.raw`\$|price|cost|value|revenue`)
          ? []
          : `${keys} ${marksIn(cell, "amount")[0]}`;
      });
      return form.worth ? cells : [row.filter((_, at) => !isNote(at)).join(" ")];
    });
}

/** Finds Markdown, tab, comma and space tables, either way up, and rewrites them as plain lines. */
export function flattenTables(text: string, form: OrderForm, marks: Marks): string {
  const lines = text.split("\n").filter((line) => !RULE.test(line));
  const flat: string[] = [];
  for (let at = 0; at < lines.length; ) {
    const cellsOf = (split: (line: string) => Row, index: number): Row =>
      split(lines[index] ?? "").map((cell) => cell.trim());
    const split = SPLITTERS.find((each, rank) => startsTable(cellsOf(each, at), cellsOf(each, at + 1), rank < 2));
    if (!split) {
      flat.push(lines[at++] ?? "");
      continue;
    }
    const rows = [cellsOf(split, at++)];
    const width = cellsOf(split, at).length;
    const fits = (row: Row): boolean =>
      SPLITTERS.indexOf(split) < 2 ? row.length > 1 : row.length === width && row.some(isFigure);
    while (at < lines.length && fits(cellsOf(split, at))) rows.push(cellsOf(split, at++));
    flat.push(...linesOf(rows, text, form, marks), "");
  }
  return flat.join("\n");
}
