import type { Document } from "@legwork/core";
import { once } from "./once.ts";
import { sheetText } from "./sheet-text.ts";
import type { TableRow } from "./table.ts";

export interface WorkbookSheet {
  name: string;
  rows: readonly TableRow[];
}

/** The name as a workbook can hold it. */
export function tabName(name: string): string {
  return name.replace(/[[\]/\\:*?]/g, "-").slice(0, 31) || "Sheet";
}

/** An .xlsx file. A string that spells a figure, as `3,000`, `$1.40` or `12%`, is stored as a number in that format. */
export function workbookDocument(build: () => readonly WorkbookSheet[]): Document {
  const sheets = once(build);
  return {
    kind: "table",
    text: once(() =>
      sheets()
        .map(({ name, rows }, _index, all) => `${all.length > 1 ? `== ${name} ==\n` : ""}${sheetText(rows)}`)
        .join("\n"),
    ),
    async render() {
      const { renderWorkbook } = await import("./render-workbook.ts");
      return renderWorkbook(sheets().map(({ name, rows }) => ({ name: tabName(name), rows })));
    },
  };
}
