import type { TableRow } from "./table.ts";

/** A longer cell runs on, so that one remark doesn't push a whole column aside. */
const WIDEST_COLUMN = 36;
const FIGURE = /^-?\$?\d[\d,.]*%?$/;

export function cellText(cell: string | number): string {
  if (typeof cell === "string") return cell.includes("\n") ? cell.replace(/\r?\n/g, " ") : cell;
  return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(12)));
}

/** In characters. A row of one cell is a title or a note, and widens nothing. */
export function columnWidths(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = [];
  for (const row of rows.filter((each) => each.length > 1)) {
    row.forEach(({ length }, column) => {
      widths[column] = Math.max(widths[column] ?? 0, length > WIDEST_COLUMN ? 0 : length);
    });
  }
  return widths;
}

/** A line for each row, in aligned columns. */
export function sheetText(rows: readonly TableRow[]): string {
  const cells = rows.map((row) => row.map(cellText));
  const widths = columnWidths(cells);
  const padded = (text: string, column: number): string =>
    FIGURE.test(text) ? text.padStart(widths[column] ?? 0) : text.padEnd(widths[column] ?? 0);
  return cells.map((row) => `${(row.length > 1 ? row.map(padded) : row).join(" | ").trimEnd()}\n`).join("");
}
