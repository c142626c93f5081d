import { findAmbiguous, findProducts } from "../products.ts";
import { anywhere, plain } from "./wording.ts";

const PRODUCT_COLUMN = anywhere("products?|items?|description|name|goods");
const NO_QUANTITY = anywhere(`price|cost|rate|subtotal|value|slots?|stock|sold|sales|left|was|old|previous|current|
  before|life|size|capacity|per`);
/** The first of these that a table has is read. */
const QUANTITY_COLUMNS = [
  "new|revised|updated|now",
  "order|ordered|wanted|needed|required|buy",
  "qty|quantity|quantities|units|count|how many|pcs|pieces|items",
  "cases|boxes",
  "amount|number|total",
].map((words) => anywhere(words));

export function cellsOf(line: string): string[] {
  const bare = line.trim().replace(/^\||\|$/g, "");
  return bare.split(line.includes("|") ? "|" : /\t+| {2,}|[,;]/).map((cell) => cell.trim());
}

function columnsOf(line: string): { product: number; quantity: number; unit: string } | undefined {
  if (/\d/.test(line) || findProducts(line).length > 0) return undefined;
  const heads = cellsOf(line).map(plain);
  const product = heads.findIndex((head) => PRODUCT_COLUMN.test(head) && head.length < 20);
  const [quantity] = QUANTITY_COLUMNS.map((words) =>
    heads.findIndex((head, at) => at !== product && head.length < 24 && words.test(head) && !NO_QUANTITY.test(head)),
  ).filter((at) => at >= 0);
  if (product < 0 || quantity === undefined) return undefined;
  return { product, quantity, unit: /cases|boxes/.test(heads[quantity] ?? "") ? " cases" : "" };
}

export function isHeading(line: string): boolean {
  return /[|\t,;]| {2}/.test(line) && columnsOf(line) !== undefined;
}

/** Each row of a table with headings becomes `- product: quantity`, so that its other figures are passed over. */
export function withoutTables(lines: readonly string[]): string[] {
  let columns: ReturnType<typeof columnsOf>;
  return lines.flatMap((line) => {
    if (isHeading(line)) {
      columns = columnsOf(line);
      return [];
    }
    const cells = cellsOf(line);
    if (!columns || cells.length <= Math.max(columns.product, columns.quantity)) return line;
    const [product = "", quantity = ""] = [cells[columns.product], cells[columns.quantity]];
    const isProse = !line.includes("|") && !/^\d/.test(quantity);
    if (isProse) return line;
    if (!/\d/.test(quantity) && findProducts(product).length + findAmbiguous(product).length === 0) return [];
    return `- ${product}: ${quantity.replace(/^[-–—]$/, "0")}${/^[\d.]+$/.test(quantity) ? columns.unit : ""}`;
  });
}
