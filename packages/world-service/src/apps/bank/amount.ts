import { type Cents, InputError, quote } from "@legwork/core";
import type { Currency } from "./bank.ts";

const LONGEST = 40;
const PARTS = /^(?<before>[\p{L}\p{Sc} ]*)(?<figure>\d[\d.,]*)(?<after>[\p{L}\p{Sc} ]*)$/u;
/** Twelve digits keep every sum of cents exact. */
const FIGURE = /^(?<whole>[1-9]\d{0,2}(?:,\d{3}){1,3}|\d{1,12})(?:\.(?<fraction>\d{1,2}))?$/;

/** Reads a sum to pay. A transfer can't be undone, so whatever has two readings is refused and never guessed at. */
export function parseAmount(typed: string, { symbol, names = [] }: Currency): Cents {
  const text = typed.replace(/\s+/g, " ").trim();
  const refuse = (cause: string): InputError =>
    new InputError(`The amount ${quote(text)} ${cause}. Write it as 1200, 1200.50 or '${symbol}1,200.50'.`);
  if (text.length > LONGEST) throw refuse("is too long");
  if (/^\D*[-−–]\D*\d/.test(text)) throw refuse("is negative");

  const { before = "", figure = "", after = "" } = PARTS.exec(text)?.groups ?? {};
  const { whole, fraction = "" } = FIGURE.exec(figure)?.groups ?? {};
  if (whole === undefined) throw refuse("can't be read as a sum of money");
  const own = [symbol, ...names].map((name) => name.toLowerCase());
  const marks = `${before} ${after}`.split(" ").filter(Boolean);
  const foreign = marks.find((mark) => !own.includes(mark.toLowerCase()));
  if (foreign) throw refuse(`has ${quote(foreign)}, but this bank deals only in plain sums of ${symbol}`);

  const amount = Number(whole.replaceAll(",", "")) * 100 + Number(fraction.padEnd(2, "0"));
  if (amount === 0) throw refuse("is zero");
  return amount;
}
