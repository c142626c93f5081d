import type { Document } from "@legwork/core";
import { textDocument } from "./text.ts";

export type TableRow = readonly (string | number)[];

const NEEDS_QUOTES = /[",\r\n]/;

function csvCell(cell: string | number): string {
  if (typeof cell === "number") return String(cell);
  return NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

function csv(rows: readonly TableRow[]): string {
  let text = "";
  for (const row of rows) {
    let separator = "";
    for (const cell of row) {
      text += separator + csvCell(cell);
      separator = ",";
    }
    text += "\n";
  }
  return text;
}

/** CSV. The first row is the header. */
export function tableDocument(build: () => readonly TableRow[]): Document {
  return { ...textDocument(() => csv(build())), kind: "table" };
}
