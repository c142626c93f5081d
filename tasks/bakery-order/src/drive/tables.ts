import { type Cents, formatMoney, type TableRow } from "@legwork/task-kit";
import { sum } from "../money/works.ts";
import type { Rows } from "./filing.ts";

/** Rows under headings, which are parted by `|`. End a heading with ` $` for a column of cents, to be shown as money. */
export function table(headings: string, rows: Rows): Rows {
  const header = headings.split("|");
  const isMoney = header.map((heading) => heading.endsWith("$"));
  const priced = (row: TableRow): TableRow =>
    row.map((cell, at) => (isMoney[at] && typeof cell === "number" ? price(cell) : cell));
  return [header.map((heading) => heading.replace(" $", "")), ...(isMoney.includes(true) ? rows.map(priced) : rows)];
}

export function columnSum(rows: Rows, column: number): number {
  return sum(rows.map((row) => Number(row[column])));
}

/** A `table` with a last row that adds up each column of numbers, but for one headed "Each". */
export function totalled(headings: string, rows: Rows): Rows {
  const totals = headings.split("|").map((heading, at) => {
    if (at === 0) return "Total";
    return typeof rows[0]?.[at] === "number" && !heading.startsWith("Each") ? columnSum(rows, at) : "";
  });
  return table(headings, [...rows, totals]);
}

/** A row of a name, its amounts and their sum. */
export function across(name: string, amounts: readonly number[]): TableRow {
  return [name, ...amounts, sum(amounts)];
}

/** A table of words, typed a row to a line with `|` between the cells. */
export function typed(lines: string): Rows {
  return lines.split("\n").map((line) => line.split("|"));
}

export function price(amount: Cents): string {
  return formatMoney(amount, { alwaysCents: true });
}

export interface LineItem {
  what: string;
  quantity: number;
  each: Cents;
}

/** The body of an invoice, in columns. */
export function lineItems(items: readonly LineItem[]): string {
  const line = (what: string, quantity: string, each: string, amount: string): string =>
    `${what.padEnd(40)}${quantity.padStart(6)}${each.padStart(11)}${amount.padStart(12)}`;
  return [
    line("Description", "Qty", "Each", "Amount"),
    ...items.map(({ what, quantity, each }) => line(what, `${quantity}`, price(each), price(quantity * each))),
    line("Total, tax included", "", "", price(sum(items.map(({ quantity, each }) => quantity * each)))),
  ].join("\n");
}
