import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { drawBlock } from "./draw-block.ts";
import { FONT_FILES } from "./fonts.ts";
import { drawRule, GREY, MARGIN, type Sheet, setType, WIDTH } from "./pdf-sheet.ts";
import { type Letterhead, type PdfSpec, pdfText } from "./pdf-spec.ts";

/** The date also makes the file's id, so it has to be fixed for the bytes to be. */
const CREATED = new Date("2020-01-01T00:00Z");
const HELVETICA_HAS = /^[\n -~\u00a0-\u00ff–—‘’“”•…€™]*$/;

function drawLetterhead(sheet: Sheet, { name, tagline = "", lines = [], isBanner }: Letterhead): void {
  const { pdf, colour } = sheet;
  const [strong, soft] = isBanner ? ["white", "white"] : [colour, GREY];
  const [top, left, right] = [40, { width: WIDTH * 0.62 }, { width: WIDTH * 0.36, align: "right" } as const];
  const large = { size: 21, isBold: true, colour: strong };
  const small = { size: 8.5, colour: soft };
  const nameHeight = setType(sheet, large).heightOfString(name, left);
  const linesHeight = setType(sheet, small).heightOfString(lines.join("\n"), right);
  const bottom = top + Math.max(nameHeight + 14, linesHeight) + (isBanner ? 22 : 8);
  if (isBanner) pdf.rect(0, 0, pdf.page.width, bottom).fill(colour);
  else drawRule(sheet, bottom, colour, 1.5);
  setType(sheet, large).text(name, MARGIN, top, left);
  setType(sheet, small).text(tagline, MARGIN, top + nameHeight, left);
  pdf.text(lines.join("\n"), MARGIN + WIDTH - right.width, top, right);
  pdf.y = bottom + 22;
}

function drawFooters(sheet: Sheet, footer = ""): void {
  const { pdf } = sheet;
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page += 1) {
    pdf.switchToPage(page);
    // Text in the margin would otherwise start another page.
    pdf.page.margins.bottom = 0;
    const y = pdf.page.height - 40;
    setType(sheet, { size: 7.5, colour: GREY }).text(footer, MARGIN, y, { width: WIDTH - 40 });
    pdf.text(`${page + 1} / ${count}`, MARGIN, y, { width: WIDTH, align: "right" });
  }
}

export async function renderPdf(spec: PdfSpec): Promise<Uint8Array> {
  const pdf = new PDFDocument({
    size: "A4",
    margin: MARGIN,
    bufferPages: true,
    info: { Title: spec.title, CreationDate: CREATED },
  });
  // Helvetica needs no embedding, which keeps the text easy to extract, but it would garble what it lacks.
  const isPlain = HELVETICA_HAS.test(pdfText(spec));
  pdf.registerFont("regular", isPlain ? "Helvetica" : FONT_FILES.sans);
  pdf.registerFont("bold", isPlain ? "Helvetica-Bold" : FONT_FILES.sansBold);

  const sheet: Sheet = { pdf, colour: spec.letterhead?.colour ?? "#2b3a4a" };
  if (spec.letterhead) drawLetterhead(sheet, spec.letterhead);
  setType(sheet, { size: 16, isBold: true }).text(spec.title, MARGIN, pdf.y, { width: WIDTH });
  pdf.y += 8;
  for (const block of spec.blocks) drawBlock(sheet, block);
  drawFooters(sheet, spec.footer);
  pdf.end();
  return buffer(pdf);
}
