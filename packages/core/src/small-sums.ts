import { type Figure, findFigures } from "./figures.ts";

/** A figure, as it would be read if it were a price or a wage. */
export interface SmallSum {
  cents: number;
  /** `money` has a currency's sign or word. `decimal` is `1.41` or `one forty-one`. `whole` is a bare `23`. */
  form: "money" | "decimal" | "whole";
  start: number;
  end: number;
}

const DOLLARS = "(?:dollars?|bucks?|pounds?|quid)";
const DOLLARS_AFTER = new RegExp(String.raw`^[ -]?${DOLLARS}\b`, "i");
const A_DOLLAR = /\ba (?:dollar|buck|pound)\b/gi;
const CENTS_AFTER = /^[ -]?(?:¢|(?:c|cts?|cents?|p|pence|penn(?:y|ies))\b(?!\.m))/i;
/** What may stand between the dollars and the cents. */
const THEN_CENTS = /^(?:,? (?:and|&) |,? |-)(?:(?:oh?|zero)[ -])?$/i;
const THEN_DECIMALS = /^(?:[ -](?:point|dot)[ -](?:oh?[ -])?|[ -]oh?[ -]|·)$/i;
const POINT_BEFORE = /(?:(?<![\p{L}\d.)])\.|\b(?:nought |oh )?point )$/iu;
const FOR_SEVERAL = /^ ?(?:\/ ?|(?:a|per|the|for (?:a|every|each)) )(dozen|hundred|100|thousand|1,?000)\b(?!,\d)/i;
const SEVERAL: Readonly<Record<string, number>> = { dozen: 12, hundred: 100, "100": 100 };

interface Part extends Figure {
  isDollars: boolean;
  isCents: boolean;
}

/** Figures with their currency's word. Of two readings, as `one forty-one` has, the smaller is in dollars. */
function partsOf(text: string): Part[] {
  const dollars = Array.from(text.matchAll(A_DOLLAR), ({ index, 0: said }) => ({
    ...{ value: 1, step: 1, unit: "money", start: index, end: index + said.length },
    ...{ isDollars: true, isCents: false },
  }));
  const figures = [...Map.groupBy(findFigures(text), ({ start }) => start).values()].flatMap((readings) => {
    const figure = readings.find(({ value }) => !Number.isInteger(value)) ?? readings[0];
    if (!figure) return [];
    const after = text.slice(figure.end, figure.end + 12);
    const [word, cents] = [DOLLARS_AFTER.exec(after)?.[0], CENTS_AFTER.exec(after)?.[0]];
    const end = figure.end + (word ?? cents ?? "").length;
    return [{ ...figure, end, isDollars: figure.unit === "money" || word !== undefined, isCents: cents !== undefined }];
  });
  return [...dollars, ...figures].sort((a, b) => a.start - b.start);
}

function isWholeBelow(limit: number, part: Part | undefined): part is Part {
  return part !== undefined && Number.isInteger(part.value) && part.value < limit;
}

/** Hundredths said as one number, or digit by digit, and the part that they end in. */
function hundredthsAt(text: string, parts: readonly Part[], at: number): [hundredths: number, last: Part] | undefined {
  const [first, second] = [parts[at], parts[at + 1]];
  if (!isWholeBelow(100, first) || first.isDollars) return undefined;
  const isByDigit = first.value < 10 && isWholeBelow(10, second) && /^[ -]$/.test(text.slice(first.end, second.start));
  return isByDigit ? [first.value * 10 + second.value, second] : [first.value, first];
}

function sumAt(text: string, parts: readonly Part[], at: number): SmallSum | undefined {
  const part = parts[at] as Part;
  const { value, start, end, isDollars, isCents } = part;
  const lead = text.slice(Math.max(0, start - 14), start);
  const own = POINT_BEFORE.test(lead) ? hundredthsAt(text, parts, at) : undefined;
  if (own) return { cents: own[0], form: /[$£€]\.$/.test(lead) ? "money" : "decimal", start, end: own[1].end };
  // "0.67 cents" is a common slip for 67.
  if (isCents) return { cents: Number.isInteger(value) ? value : Math.round(value * 100), form: "money", start, end };

  const rest = Number.isInteger(value) ? hundredthsAt(text, parts, at + 1) : undefined;
  if (rest) {
    const [hundredths, last] = rest;
    const next = parts[at + 1] as Part;
    const gap = text.slice(end, next.start);
    const isSpoken = /\p{L}/u.test(text[end - 1] ?? "") && !/,|and|&/.test(gap) && last.unit === null;
    const isDigitByDigit = last !== next && /^[ -]$/.test(gap) && isSpoken;
    if (isDollars ? THEN_CENTS.test(gap) && (last.isCents || isSpoken) : THEN_DECIMALS.test(gap) || isDigitByDigit)
      return { cents: value * 100 + hundredths, form: isDollars ? "money" : "decimal", start, end: last.end };
  }
  const half = isDollars ? /^ and a half\b/i.exec(text.slice(end, end + 12))?.[0] : undefined;
  if (half) return { cents: value * 100 + 50, form: "money", start, end: end + half.length };

  // A letter before a figure makes it look like a code, but not in "3000x2.17".
  const isGluedOn = part.unit === "reference" && !Number.isInteger(value) && /\p{L}$/u.test(lead);
  if (!isDollars && part.unit !== null && !isGluedOn) return undefined;
  const cents = Number((value * 100).toFixed(4));
  const isDecimal = !Number.isInteger(value) || /\.00$/.test(text.slice(start, end));
  return { cents, form: isDollars ? "money" : isDecimal ? "decimal" : "whole", start, end };
}

/**
 * Every figure that could be a small sum of money, however it is said: `$1.41`, `141c`, `a dollar forty-one`,
 * `two oh seven`, `point six seven`, `$141 a hundred`. A figure with another unit is left out.
 */
export function findSmallSums(text: string): SmallSum[] {
  const parts = partsOf(text);
  const sums: SmallSum[] = [];
  for (const [at, { start }] of parts.entries()) {
    const sum = start < (sums.at(-1)?.end ?? 0) ? undefined : sumAt(text, parts, at);
    if (!sum) continue;
    const [said = "", several] = (sum.form === "money" && FOR_SEVERAL.exec(text.slice(sum.end, sum.end + 24))) || [];
    const count = several === undefined ? 1 : (SEVERAL[several.toLowerCase()] ?? 1000);
    sums.push({ ...sum, cents: sum.cents / count, end: sum.end + said.length });
  }
  return sums;
}
