import type { Document } from "@legwork/core";
import type { Trap } from "@legwork/persona-runtime";
import type { Context } from "../app.ts";
import { Opened } from "../events.ts";

/** A document, and what opening it gives. */
export interface Source {
  document: Document;
  /** The facts that the agent has once it has opened it. */
  shows?: readonly string[];
  traps?: readonly Trap[];
}

const LONG_TABLE_ROWS = 80;
const PREVIEW_ROWS = 15;

/** The name that a file or a page is saved under. */
export function downloadName(address: string): string {
  return address.split("/").at(-1) ?? address;
}

/** Logs the opening, and prints or saves the document as its kind asks. */
export function openDocument(context: Context<unknown>, app: string, address: string, source: Source): string {
  const { document } = source;
  context.emit(Opened, { app, address });
  context.show(source.shows ?? [], address);
  const save = (): string => context.download(downloadName(address), document);
  if (document.kind === "pdf") return `Saved the PDF as ${save()}`;
  if (document.kind === "photo") return `Saved the photo as ${save()}`;
  const text = document.text().trimEnd();
  const rows = document.kind === "table" ? text.split("\n") : [];
  if (rows.length <= LONG_TABLE_ROWS) return text;
  return `${rows.slice(0, PREVIEW_ROWS).join("\n")}\n… ${rows.length} lines in all. Saved the whole table as ${save()}`;
}
