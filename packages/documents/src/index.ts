export { type Mail, mailDocument } from "./mail.ts";
export { once } from "./once.ts";
export { type OwnFileOptions, ownFile } from "./own/index.ts";
export { pdfDocument } from "./pdf.ts";
export type { Letterhead, PdfBlock, PdfColumn, PdfSpec } from "./pdf-spec.ts";
export { type Photo, photoDocument } from "./photo.ts";
export { type TableRow, tableDocument } from "./table.ts";
export { textDocument } from "./text.ts";
export { tabName, type WorkbookSheet, workbookDocument } from "./workbook.ts";
