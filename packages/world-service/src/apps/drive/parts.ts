import { once, type TableRow, textDocument, workbookDocument } from "@legwork/documents";
import type { Source } from "../open-document.ts";
import type { Tells } from "../tells.ts";
import type { DriveFile } from "./file.ts";

/** As much of a file as one command opens, and so the unit of evidence. */
export type DrivePart = Source & {
  /** As `page 2` or `sheet "Plan"`. */
  label: string;
} & ({ kind: "page" | "scan" } | { kind: "sheet"; name: string; rows(): readonly TableRow[] });

const known = new WeakMap<DriveFile, DrivePart[]>();

function split(file: DriveFile): DrivePart[] {
  if ("scan" in file) return [{ ...tells(file), kind: "scan", label: "scan", document: file.scan }];
  if ("pages" in file) {
    return file.pages.map((page, index) => {
      return { ...tells(page), kind: "page", label: `page ${index + 1}`, document: textDocument(() => page.text()) };
    });
  }
  return file.sheets.map((sheet) => {
    const { name } = sheet;
    const rows = once(() => sheet.rows());
    const document = workbookDocument(() => [{ name, rows: rows() }]);
    return { ...tells(sheet), kind: "sheet", label: `sheet "${name}"`, name, rows, document };
  });
}

function tells({ shows = [], traps = [] }: Tells): Tells {
  return { shows, traps };
}

/** A file's pages, sheets or scan. Each is built once, however many commands and checks read it. */
export function partsOf(file: DriveFile): readonly DrivePart[] {
  const parts = known.get(file) ?? split(file);
  known.set(file, parts);
  return parts;
}
