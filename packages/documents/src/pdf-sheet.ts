export const MARGIN = 52;
export const WIDTH = 595.28 - 2 * MARGIN;
export const INK = "#20242a";
export const GREY = "#626973";

/** The PDF being drawn. Its `y` is where the next block goes. */
export interface Sheet {
  pdf: PDFKit.PDFDocument;
  colour: string;
}

export interface Type {
  size: number;
  isBold?: boolean;
  colour?: string;
}

export function setType({ pdf }: Sheet, { size, isBold, colour = INK }: Type): PDFKit.PDFDocument {
  return pdf
    .font(isBold ? "bold" : "regular")
    .fontSize(size)
    .fillColor(colour);
}

/** Starts a new page unless `height` fits on this one, and says whether it did. */
export function makeRoom({ pdf }: Sheet, height: number): boolean {
  const isFull = pdf.y + height > pdf.page.maxY();
  if (isFull) pdf.addPage();
  return isFull;
}

export function drawRule({ pdf }: Sheet, y: number, colour: string, thickness: number): void {
  pdf
    .moveTo(MARGIN, y)
    .lineTo(MARGIN + WIDTH, y)
    .lineWidth(thickness)
    .stroke(colour);
}

/** A pale band of the sheet's colour, from the current line down. */
export function drawTint({ pdf, colour }: Sheet, height: number): void {
  pdf.save().fillOpacity(0.1).rect(MARGIN, pdf.y, WIDTH, height).fill(colour).restore();
}
