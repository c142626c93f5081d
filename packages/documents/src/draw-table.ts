import { drawRule, drawTint, GREY, MARGIN, makeRoom, type Sheet, setType, type Type, WIDTH } from "./pdf-sheet.ts";
import type { PdfBlock, PdfColumn } from "./pdf-spec.ts";

interface Cell {
  text: string;
  type: Type;
  x: number;
  width: number;
  align: "left" | "right";
}

const PADDING = 5;
const BODY: Type = { size: 9 };
const STRONG: Type = { size: 9, isBold: true };

function place(columns: readonly PdfColumn[], row: readonly string[], type: Type): Cell[] {
  if (row.length !== columns.length) {
    throw new Error(`The row "${row.join(", ")}" needs ${columns.length} cells, one for each column of its table.`);
  }
  const unit = WIDTH / columns.reduce((sum, { width = 1 }) => sum + width, 0);
  let edge = MARGIN;
  return columns.map(({ width = 1, align = "left" }, index) => {
    const x = edge + PADDING;
    edge += width * unit;
    return { text: row[index] ?? "", type, x, width: width * unit - 2 * PADDING, align };
  });
}

function heightOf(sheet: Sheet, cells: readonly Cell[]): number {
  const heights = cells.map(({ text, type, width }) => setType(sheet, type).heightOfString(text, { width }));
  return Math.max(...heights) + PADDING + 1;
}

function drawRow(sheet: Sheet, cells: readonly Cell[]): void {
  const top = sheet.pdf.y;
  for (const { text, type, x, width, align } of cells) {
    setType(sheet, type).text(text, x, top + PADDING, { width, align });
  }
  sheet.pdf.y = top + heightOf(sheet, cells);
}

export function drawTable(sheet: Sheet, { columns, rows, total }: Extract<PdfBlock, { type: "table" }>): void {
  const headings = columns.map(({ heading }) => heading);
  const head = place(columns, headings, { ...STRONG, colour: sheet.colour });
  const body = [...rows.map((row) => place(columns, row, BODY)), ...(total ? [place(columns, total, STRONG)] : [])];
  const drawHead = (): void => {
    drawTint(sheet, heightOf(sheet, head));
    drawRow(sheet, head);
  };
  makeRoom(sheet, 3 * heightOf(sheet, head));
  drawHead();
  for (const cells of body) {
    if (makeRoom(sheet, heightOf(sheet, cells))) drawHead();
    drawRow(sheet, cells);
    drawRule(sheet, sheet.pdf.y, "#d5d9de", 0.5);
  }
}

export function drawFields(sheet: Sheet, { rows }: Extract<PdfBlock, { type: "fields" }>): void {
  const labelWidth = WIDTH * 0.3;
  for (const [label, value] of rows) {
    const cells: Cell[] = [
      { text: label, type: { size: 9.5, colour: GREY }, x: MARGIN, width: labelWidth - PADDING, align: "left" },
      { text: value, type: { size: 9.5 }, x: MARGIN + labelWidth, width: WIDTH - labelWidth, align: "left" },
    ];
    makeRoom(sheet, heightOf(sheet, cells));
    drawRow(sheet, cells);
    sheet.pdf.y -= 2;
  }
}
