import { type Document, InputError, sha256 } from "@legwork/core";
import type { Cell, CellValue, Worksheet } from "exceljs";
import { type WorkbookSheet, workbookDocument } from "../workbook.ts";

const DAY_MS = 86_400_000;
/** Excel's number for 1 January 1970. */
const UNIX_EPOCH = 25_569;
/** Excel shows these two in the order of whoever opens the file, so they are given in one that can't be misread. */
const LOCAL_DATES: Readonly<Record<string, string>> = {
  "mm-dd-yy": "yyyy-mm-dd",
  'm/d/yy "h":mm': "yyyy-mm-dd hh:mm",
  "m/d/yy h:mm": "yyyy-mm-dd hh:mm",
};

type Format = (pattern: string, value: number) => string;

function shown(cell: Cell, format: Format): string {
  if (cell.isMerged && cell.master !== cell) return "";
  const value: CellValue = cell.formula ? cell.result : cell.value;
  if (cell.formula && value === undefined) {
    throw new InputError(
      `The formula in ${cell.worksheet.name}!${cell.address} has no stored value. Open the file in a spreadsheet, and save it.`,
    );
  }
  const number = value instanceof Date ? value.getTime() / DAY_MS + UNIX_EPOCH : value;
  if (typeof number === "number") return format(LOCAL_DATES[cell.numFmt] ?? cell.numFmt ?? "General", number).trim();
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (value && typeof value === "object" && "error" in value) return value.error;
  return typeof value === "string" ? value : cell.text;
}

function sheetOf(sheet: Worksheet, format: Format): WorkbookSheet {
  // An agent that is handed the file would find it.
  if (sheet.state !== "visible") throw new InputError(`Its sheet "${sheet.name}" is hidden. Unhide it, or delete it.`);
  const rows: string[][] = [];
  sheet.eachRow((row) => {
    const cells = Array.from({ length: row.cellCount }, (_, at) => shown(row.getCell(at + 1), format));
    rows.push(cells.slice(0, cells.findLastIndex(Boolean) + 1));
  });
  return { name: sheet.name, rows };
}

/** It is printed as Excel shows it, and saved as it was made. */
export async function ownWorkbook(bytes: Buffer): Promise<Document> {
  const [{ default: Excel }, { format }] = await Promise.all([import("exceljs"), import("numfmt")]);
  const book = await new Excel.Workbook().xlsx.load(new Uint8Array(bytes).buffer);
  if (book.worksheets.length === 0) throw new InputError("It has no sheets.");
  const sheets = book.worksheets.map((sheet) =>
    sheetOf(sheet, (pattern, value) => format(pattern, value, { nbsp: false })),
  );
  return { ...workbookDocument(() => sheets), digest: sha256(bytes), render: async () => bytes };
}
