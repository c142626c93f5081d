import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { type Document, InputError, quote } from "@legwork/core";
import { type OwnImageOptions, ownImage, ownPdf } from "./binary.ts";
import { ownMail } from "./mail.ts";
import { ownTable, ownText } from "./text.ts";
import { ownWorkbook } from "./workbook.ts";

export type OwnFileOptions = OwnImageOptions;

type Open = (bytes: Buffer, options: OwnFileOptions) => Document | Promise<Document>;

const KINDS: Readonly<Record<string, Open>> = {
  ".md": ownText,
  ".txt": ownText,
  ".csv": ownTable,
  ".tsv": ownTable,
  ".xlsx": ownWorkbook,
  ".eml": ownMail,
  ".pdf": ownPdf,
  ...Object.fromEntries([".jpg", ".jpeg", ".png", ".gif", ".webp"].map((ending) => [ending, ownImage])),
};
const PATH_LENGTH = 500;

/** A document from a file that an author made. It is read once, as the task loads: `await ownFile(new URL(...))`. */
export async function ownFile(location: URL, options: OwnFileOptions = {}): Promise<Document> {
  const path = fileURLToPath(location);
  const named = quote(path, PATH_LENGTH);
  const open = KINDS[extname(path).toLowerCase()];
  if (!open)
    throw new InputError(
      `${named} is of no kind that can be read. Save it as one of ${Object.keys(KINDS).join(", ")}.`,
    );
  const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
    throw new InputError(`Can't read ${named} (${cause.code}). Check its path.`, { cause });
  });
  try {
    if (bytes.length === 0) throw new InputError("It is empty.");
    return await open(bytes, options);
  } catch (cause) {
    const why =
      cause instanceof InputError
        ? cause.message
        : `${(cause as Error).message.split("\n")[0]?.replace(/\.?$/, ".")} Save it again, with no password.`;
    throw new InputError(`Can't use ${named} as ${extname(path)}. ${why}`, { cause });
  }
}
