import { isUtf8 } from "node:buffer";
import { type Document, InputError } from "@legwork/core";
import { tableDocument } from "../table.ts";
import { textDocument } from "../text.ts";

/** Excel's "CSV" and Notepad's "ANSI" are Windows-1252, and their "Unicode" is UTF-16 with a byte order mark. */
async function decoded(bytes: Buffer): Promise<string> {
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  if (text.includes("\0"))
    throw new InputError("It isn't text, or is UTF-16 with no byte order mark. Save it as UTF-8.");
  return text.replace(/\r\n?/g, "\n");
}

export async function ownText(bytes: Buffer): Promise<Document> {
  const text = await decoded(bytes);
  return textDocument(() => text);
}

/** It is given with commas, whatever it was saved with. Cells stay as they were written: `1,40` isn't made `1.40`. */
export async function ownTable(bytes: Buffer): Promise<Document> {
  const { default: Papa } = await import("papaparse");
  const text = await decoded(bytes);
  const [declaration = "", delimiter] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  const { data, errors } = Papa.parse<string[]>(text.slice(declaration.length), {
    delimiter,
    delimitersToGuess: [",", ";", "\t", "|"],
    skipEmptyLines: "greedy",
  });
  const broken = errors.find(({ type }) => type === "Quotes");
  if (broken) throw new InputError(`Row ${(broken.row ?? 0) + 1} has a stray quotation mark. Double it, or close it.`);
  return tableDocument(() => data);
}
