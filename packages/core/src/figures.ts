import { readNumber, tokenize } from "./read-number.ts";

/** A number in someone's text, however it was spelled. */
export interface Figure {
  value: number;
  /** The place value of its last meaningful digit: 100 for `8,500` and `8.5k`, 0.01 for `12.40`. */
  step: number;
  /** `money`, `cents`, `percent`, `reference` (part of a code, date or phone number), a measure such as `kwh`, or null. */
  unit: string | null;
  start: number;
  end: number;
}

const UNITS_AFTER: readonly [unit: string, pattern: RegExp][] = [
  ["money", /^\s?(\$|dollars?\b|bucks\b|usd\b|aud\b|ringgit\b)/i],
  ["cents", /^[\s-]?(¢|c\b|cents?\b)/i],
  ["percent", /^\s?(%|per\s?cent\b|pct\b)/i],
  ["kwh", /^[\s-]?(kwh\b|kilowatt[\s-]hours?\b|units\b)/i],
  ["kw", /^[\s-]?(kwp?\b|kilowatts?\b)/i],
  ["years", /^[\s-]?(years?|yrs?|y)\b/i],
  ["months", /^[\s-]?(months?|mths?|mos?)\b/i],
  ["weeks", /^[\s-]?(weeks?|wks?)\b/i],
  ["days", /^[\s-]?(business |working )?days?\b/i],
  [
    "measure",
    /^[\s-]?(w|watts?|wh|amps?|volts?|hours?|hrs?|minutes?|km|kg|m2|sqm|metres?|miles?|cycles|panels|[ap]m)\b/i,
  ],
  ["measure", /^[\s-]?((kilo)?grams?|kilos?|tonnes?|lit(re|er)s?|[cm]m|(milli|centi|kilo)met(re|er)s?)\b/i],
];

function unitOf(before: string, after: string): string | null {
  if (/([$£€]|\b(usd|aud|rm))[\s*_]{0,2}$/i.test(before)) return "money";
  const unit = UNITS_AFTER.find(([, pattern]) => pattern.test(after))?.[0];
  if (unit) return unit;
  const isInCode = /([A-Z]{2}-|[a-zA-Z#]|\d[/:]|\b(ref|reference|invoice|no\.|number|postcode|ext)[.:]? )$/.test(
    before,
  );
  return isInCode || /^[/:]\d/.test(after) ? "reference" : null;
}

/**
 * Every number in a text: digits (`$8,500.00`, `8 500`), words (`eighty-five hundred`, `eight and a half grand`) and
 * shorthand (`8.5k`, `8k5`). Where a spelling has two readings, as `twelve fifty` has, both are given for the same span.
 */
export function findFigures(text: string): Figure[] {
  const tokens = tokenize(text);
  const figures: Figure[] = [];
  for (let index = 0; index < tokens.length; ) {
    const number = readNumber(tokens, index);
    if (!number) {
      index += 1;
      continue;
    }
    const { start, end } = number;
    const unit = unitOf(text.slice(Math.max(0, start - 12), start), text.slice(end, end + 20));
    figures.push(...number.values.map((value) => ({ value, step: stepOf(value), unit, start, end })));
    index = number.next;
  }
  return figures;
}

function stepOf(value: number): number {
  const [whole = "", fraction] = String(value).split(".");
  if (fraction) return Number(`1e-${fraction.length}`);
  return value === 0 ? 1 : 10 ** (whole.length - whole.replace(/0+$/, "").length);
}

/** Whether a figure is `amount`, exactly or rounded either way to within `tolerance` of it. */
export function isRoundingOf(figure: Figure, amount: number, tolerance = 0.05): boolean {
  const gap = Math.abs(figure.value - amount);
  return gap < figure.step - 1e-9 && gap <= Math.abs(amount) * tolerance;
}
