import type { Document } from "@legwork/core";
import type { Context } from "../app.ts";
import { Opened } from "../events.ts";
import type { Tells } from "./tells.ts";

/** A document, and what opening it gives. */
export interface Source extends Tells {
  document: Document;
}

const LONG_TABLE_ROWS = 80;
const PREVIEW_ROWS = 15;

/** The name that a file or a page is saved under. */
export function downloadName(address: string): string {
  return address.split("/").at(-1) ?? address;
}

/** The first rows of a table that is too long to print, or nothing if it isn't. */
export function shortened(table: string): string | undefined {
  const rows = table.split("\n");
  if (rows.length <= LONG_TABLE_ROWS) return undefined;
  return `${rows.slice(0, PREVIEW_ROWS).join("\n")}\n… ${rows.length} lines in all.`;
}

/** Prints the document, or saves it under `name`, as its kind asks. */
export function present(context: Context<unknown>, name: string, document: Document): string {
  const save = (): string => context.download(name, document);
  if (document.kind === "pdf") return `Saved the PDF as ${save()}`;
  if (document.kind === "photo") return `Saved the photo as ${save()}`;
  const text = document.text().trimEnd();
  const start = document.kind === "table" ? shortened(text) : undefined;
  return start === undefined ? text : `${start} Saved the whole table as ${save()}`;
}

/** Logs the opening, and presents the document. */
export function openDocument(context: Context<unknown>, app: string, address: string, source: Source): string {
  context.emit(Opened, { app, address });
  context.show(source.shows ?? [], address);
  return present(context, downloadName(address), source.document);
}
