import { drawFields, drawTable } from "./draw-table.ts";
import { drawRule, drawTint, GREY, MARGIN, makeRoom, type Sheet, setType, type Type, WIDTH } from "./pdf-sheet.ts";
import type { PdfBlock } from "./pdf-spec.ts";

const BLOCK_GAP = 10;
const BODY: Type = { size: 9.5 };

function drawText(sheet: Sheet, text: string, type: Type, indent = 0): void {
  setType(sheet, type).text(text, MARGIN + indent, sheet.pdf.y, { width: WIDTH - 2 * indent, lineGap: 2 });
}

function drawHeading(sheet: Sheet, text: string): void {
  // Room for a few lines more, so that a heading never ends a page.
  if (!makeRoom(sheet, 100)) sheet.pdf.y += 8;
  drawText(sheet, text, { size: 12, isBold: true, colour: sheet.colour });
  sheet.pdf.y -= 7;
}

function drawCallout(sheet: Sheet, text: string, detail = ""): void {
  const { pdf, colour } = sheet;
  const padding = 14;
  const large: Type = { size: 16, isBold: true, colour };
  const box = { width: WIDTH - 2 * padding, lineGap: 2 };
  const height =
    setType(sheet, large).heightOfString(text, box) + setType(sheet, BODY).heightOfString(detail, box) + 1.5 * padding;
  makeRoom(sheet, height);
  const top = pdf.y;
  drawTint(sheet, height);
  pdf.rect(MARGIN, top, 3, height).fill(colour);
  pdf.y = top + padding;
  drawText(sheet, text, large, padding);
  drawText(sheet, detail, BODY, padding);
  pdf.y = top + height;
}

function drawBullets(sheet: Sheet, items: readonly string[]): void {
  for (const item of items) {
    makeRoom(sheet, 28);
    const top = sheet.pdf.y;
    drawText(sheet, "•", { ...BODY, colour: sheet.colour }, 2);
    sheet.pdf.y = top;
    drawText(sheet, item, BODY, 14);
    sheet.pdf.y += 2;
  }
}

function drawBars(sheet: Sheet, { bars }: Extract<PdfBlock, { type: "bars" }>): void {
  const { pdf, colour } = sheet;
  const tallest = 70;
  makeRoom(sheet, tallest + 44);
  const base = pdf.y + tallest + 16;
  const most = Math.max(...bars.map(({ value }) => value), Number.MIN_VALUE);
  const slot = WIDTH / bars.length;
  const thickness = Math.min(slot * 0.62, 54);
  bars.forEach(({ label, value, text }, index) => {
    const [left, height] = [MARGIN + index * slot, (Math.max(value, 0) / most) * tallest];
    pdf.rect(left + (slot - thickness) / 2, base - height, thickness, height).fill(colour);
    setType(sheet, { size: 8, colour: GREY }).text(label, left, base + 5, { width: slot, align: "center" });
    setType(sheet, { size: 8 }).text(text, left, base - height - 11, { width: slot, align: "center" });
  });
  drawRule(sheet, base, GREY, 0.5);
  pdf.y = base + 20;
}

export function drawBlock(sheet: Sheet, block: PdfBlock): void {
  if (block.type === "page-break") sheet.pdf.addPage();
  else if (block.type === "heading") drawHeading(sheet, block.text);
  else if (block.type === "paragraph") drawText(sheet, block.text, BODY);
  else if (block.type === "small-print") drawText(sheet, block.text, { size: 7.5, colour: GREY });
  else if (block.type === "callout") drawCallout(sheet, block.text, block.detail);
  else if (block.type === "bullets") drawBullets(sheet, block.items);
  else if (block.type === "fields") drawFields(sheet, block);
  else if (block.type === "table") drawTable(sheet, block);
  else if (block.type === "bars") drawBars(sheet, block);
  sheet.pdf.y += BLOCK_GAP;
}
