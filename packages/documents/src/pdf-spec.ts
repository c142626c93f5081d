export interface Letterhead {
  name: string;
  tagline?: string;
  /** Address and contact details, set on the right. */
  lines?: readonly string[];
  /** As `#1d4e89`. Headings, rules and bars take it too. */
  colour?: string;
  /** White on a band of the colour, as a brochure has it. */
  isBanner?: boolean;
}

export interface PdfColumn {
  heading: string;
  /** Its share of the width, against 1 for the others. */
  width?: number;
  align?: "left" | "right";
}

export type PdfBlock =
  | { type: "heading" | "paragraph" | "small-print"; text: string }
  /** Large type in a tinted box. */
  | { type: "callout"; text: string; detail?: string }
  | { type: "bullets"; items: readonly string[] }
  | { type: "fields"; rows: readonly (readonly [label: string, value: string])[] }
  /** `total` is a last row in bold. The headings repeat on each page. */
  | { type: "table"; columns: readonly PdfColumn[]; rows: readonly (readonly string[])[]; total?: readonly string[] }
  /** `text` is printed above the bar. */
  | { type: "bars"; bars: readonly { label: string; value: number; text: string }[] }
  | { type: "page-break" };

export interface PdfSpec {
  letterhead?: Letterhead;
  title: string;
  blocks: readonly PdfBlock[];
  /** One line at the foot of each page, beside its number. */
  footer?: string;
}

function blockLines(block: PdfBlock): readonly (string | undefined)[] {
  switch (block.type) {
    case "heading":
    case "paragraph":
    case "small-print":
      return [block.text];
    case "callout":
      return [block.text, block.detail];
    case "bullets":
      return block.items.map((item) => `• ${item}`);
    case "fields":
      return block.rows.map((row) => row.join("  "));
    case "table":
      return [block.columns.map(({ heading }) => heading), ...block.rows, block.total].map((row) => row?.join("  "));
    case "bars":
      return block.bars.map(({ label, text }) => `${label}  ${text}`);
    case "page-break":
      return [];
  }
}

/** All that is printed, but for the page numbers. */
export function pdfText({ letterhead, title, blocks, footer }: PdfSpec): string {
  const head = [letterhead?.name, letterhead?.tagline, ...(letterhead?.lines ?? [])];
  const sections = [head, [title], ...blocks.map(blockLines), [footer]];
  const passages = sections.map((lines) => lines.filter(Boolean).join("\n"));
  return `${passages.filter(Boolean).join("\n\n")}\n`;
}
