import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeExcelFile, { type Cell } from "write-excel-file/node";
import { cellText, columnWidths } from "./sheet-text.ts";
import type { WorkbookSheet } from "./workbook.ts";

/** A zip holds local time, so this has no zone either. */
const MODIFIED = "2020-01-01T12:00";
/** With no leading zero and few enough digits, so that a code or a phone number stays text. */
const FIGURE = /^(-?)(\$?)(0|[1-9]\d{0,8}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d{1,4}))?(%?)$/;

function cellOf(cell: string | number): Cell {
  if (typeof cell === "number" && Number.isFinite(cell)) return { type: Number, value: Number(cellText(cell)) };
  if (cell === "") return null;
  const [, sign, dollar, whole, decimals = "", percent] = FIGURE.exec(String(cell)) ?? [];
  if (whole === undefined) return { type: String, value: String(cell) };
  const digits = `${whole.includes(",") ? "#,##0" : "0"}${decimals && `.${"0".repeat(decimals.length)}`}`;
  return {
    type: Number,
    value: Number(`${sign}${whole.replaceAll(",", "")}.${decimals}0${percent ? "e-2" : ""}`),
    format: `${dollar}${digits}${percent}`,
  };
}

/** The library writes no "Normal" style, and openpyxl warns of that on every load. */
function withDefaultStyle(styles: Uint8Array): Uint8Array {
  const base = '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>';
  const named = '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>';
  return strToU8(strFromU8(styles).replace("<cellXfs", `${base}$&`).replace("</cellXfs>", `$&${named}`));
}

export async function renderWorkbook(sheets: readonly WorkbookSheet[]): Promise<Uint8Array> {
  const written = await writeExcelFile(
    sheets.map(({ name, rows }) => ({
      sheet: name,
      data: rows.map((row) => row.map(cellOf)),
      columns: columnWidths(rows.map((row) => row.map(cellText))).map((width) => ({ width: Math.max(width, 8) + 2 })),
    })),
  ).toBuffer();
  // The library dates its entries by the clock, and writes them in whatever order they are ready.
  const entries = Object.entries(unzipSync(written))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, data]) => [name, name === "xl/styles.xml" ? withDefaultStyle(data) : data] as const);
  return zipSync(Object.fromEntries(entries), { mtime: MODIFIED });
}
