import { type Cents, dollars, InputError, listInWords, quote, unknownName } from "@legwork/task-kit";
import type { Business } from "../business/state.ts";
import { PRODUCTS, productOf } from "../facts/products.ts";
import { findProducts } from "../orders/products.ts";
import { money } from "../wording.ts";

const LEAST: Cents = 5;
const MOST: Cents = 5000;
const LOOKS_LIKE_AMOUNT = /^[-+−]?\$?[-−]?\.?\d/;
const AMOUNT = /^\$?(\d+(?:\.\d\d?)?)$|^(\d+)c$/;

function productNamed(typed: string, { slots }: Business): string {
  if (/^[a-z]\d+$/i.test(typed)) {
    const slot = slots[typed.toUpperCase()];
    if (!slot) throw new InputError(`There is no slot ${quote(typed)}. They are ${listInWords(Object.keys(slots))}.`);
    if (!slot.product)
      throw new InputError(`The slot ${typed.toUpperCase()} has no product. Name the product instead.`);
    return slot.product;
  }
  const name = typed.replace(/\(?glass\)?$/i, "").trim();
  const [found] = findProducts(name);
  if (found?.start === 0 && found.end >= name.length) return found.id;
  throw unknownName(
    "product",
    typed,
    PRODUCTS.map(({ id }) => id),
  );
}

function priceIn(typed: string): Cents {
  const [, inDollars, inCents] = AMOUNT.exec(typed) ?? [];
  // An unquoted $2.50 reaches us as ".50".
  if (typed.startsWith("."))
    throw new InputError(`${quote(typed)} may have lost its dollars to the shell. Write 0.50 or 2.50.`);
  const price = inDollars === undefined ? Number(inCents) : dollars(Number(inDollars));
  if (price >= LEAST && price <= MOST) return price;
  throw new InputError(`A price is from ${money(LEAST)} to ${money(MOST)}, in whole cents, and not ${quote(typed)}.`);
}

/** Reads `cola 2.25 oat bar 2 A1=1.75`. One bad pair refuses them all. */
export function readPrices(args: readonly string[], state: Business): Record<string, Cents> {
  const prices: Record<string, Cents> = {};
  let words: string[] = [];
  for (const word of args
    .join(" ")
    .split(/[\s=:;]+|,(?!\d)/)
    .filter(Boolean)) {
    if (!LOOKS_LIKE_AMOUNT.test(word)) {
      words.push(word);
      continue;
    }
    if (words.length === 0) throw new InputError(`The price ${quote(word)} has no product before it.`);
    const [id, price] = [productNamed(words.join(" "), state), priceIn(word)];
    if ((prices[id] ?? price) !== price)
      throw new InputError(`${productOf(id).name} has one price in all its slots, but was given two.`);
    prices[id] = price;
    words = [];
  }
  if (words.length > 0) throw new InputError(`${quote(words.join(" "))} has no price after it.`);
  if (Object.keys(prices).length === 0) throw new InputError("The product and its price are missing.");
  return prices;
}
