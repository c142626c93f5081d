import type { Document } from "@legwork/core";
import { once } from "./once.ts";
import { type PdfSpec, pdfText } from "./pdf-spec.ts";

/** An A4 PDF. */
export function pdfDocument(build: () => PdfSpec): Document {
  const spec = once(build);
  return {
    kind: "pdf",
    text: () => pdfText(spec()),
    async render() {
      const { renderPdf } = await import("./render-pdf.ts");
      return renderPdf(spec());
    },
  };
}
