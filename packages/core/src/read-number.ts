import { NUMBER_WORDS } from "./number-words.ts";

/** A word, or a run of digits with its separators. */
export interface Token {
  text: string;
  start: number;
  end: number;
  /** What stands between this token and the one before. */
  gap: string;
}

/** One number and its readings. `next` is the index of the token after it. */
interface Reading {
  values: number[];
  next: number;
}

const INVISIBLE = /[\u200B-\u200D\u2060\u00AD\uFEFF]/g;
const DIGITS = String.raw`\p{Nd}[\p{Nd}\u200B-\u200D\u2060\u00AD\uFEFF]*`;
const TOKEN = new RegExp(
  String.raw`\d{1,3}(?:[ \u00A0\u202F\u2009]\d{3})+(?!\d|,\d)(?:\.\d+)?|${DIGITS}(?:[,.'’_，．]${DIGITS})*|\p{L}+`,
  "gu",
);
const SCALES: ReadonlyMap<string, number> = new Map([
  ["hundred", 100],
  ["thousand", 1e3],
  ["grand", 1e3],
  ["thou", 1e3],
  ["k", 1e3],
  ["million", 1e6],
  ["mil", 1e6],
]);

export function tokenize(text: string): Token[] {
  let last = 0;
  return Array.from(text.matchAll(TOKEN), (match) => {
    const gap = text.slice(last, match.index);
    last = match.index + match[0].length;
    return {
      text: match[0].normalize("NFKC").replace(INVISIBLE, "").toLowerCase(),
      start: match.index,
      end: last,
      gap,
    };
  });
}

/** `8.500` is eight and a half, or eight and a half thousand; `8 500` is one number, or two. */
function digitValues(text: string): number[] {
  if (!/^\d/.test(text)) return [];
  if (/^[1-9]\d{0,2}(\.\d{3})+,\d{1,2}$|^\d+,\d{1,2}$/.test(text)) {
    return [Number(text.replaceAll(".", "").replace(",", "."))];
  }
  const plain = Number(text.replace(/[,'’_ ]/g, ""));
  const dotted = /^[1-9]\d{0,2}(\.\d{3})+$/.test(text) ? [Number(text.replaceAll(".", ""))] : [];
  const apart = text.includes(" ") ? text.split(" ").map(Number) : [];
  return [plain, ...dotted, ...apart].filter(Number.isFinite);
}

/** The word at `index`, if only a space or a hyphen joins it to the one before. */
function joined(tokens: readonly Token[], index: number): string {
  const token = tokens[index];
  return token && /^[ \u00A0\-‐‑]{0,2}$/.test(token.gap) ? token.text : "";
}

function follows(tokens: readonly Token[], index: number, phrase: string): boolean {
  return phrase.split(" ").every((word, offset) => joined(tokens, index + offset) === word);
}

/** A run of digits said one by one: `eight five oh oh`, `8-5-0-0`. */
function digitRun(tokens: readonly Token[], index: number): string {
  let run = "";
  for (let word = tokens[index]?.text ?? ""; run.length < 20; word = joined(tokens, index + run.length)) {
    const digit = run && word === "oh" ? 0 : /^\d$/.test(word) ? Number(word) : NUMBER_WORDS.get(word);
    if (digit === undefined || digit > 9) break;
    run += digit;
  }
  return run;
}

/** Digits, or words for a number under a hundred, with any `point five` or `and a half`. */
function readBase(tokens: readonly Token[], index: number): Reading | undefined {
  const word = tokens[index]?.text ?? "";
  const isScaleNext = (SCALES.get(joined(tokens, index + 1)) ?? 0) > 0 && joined(tokens, index + 1) !== "k";
  const said = word === "a" && isScaleNext ? 1 : NUMBER_WORDS.get(word);
  const values = said === undefined ? digitValues(word) : [said];
  let [value] = values;
  if (value === undefined) return undefined;
  let next = index + 1;
  const units = NUMBER_WORDS.get(joined(tokens, next)) ?? 0;
  if (said !== undefined && said >= 20 && units >= 1 && units <= 9) {
    value += units;
    next += 1;
  }
  const decimals = follows(tokens, next, "point") ? digitRun(tokens, next + 1) : "";
  if (decimals) return { values: [Number(`${value}.${decimals}`)], next: next + 1 + decimals.length };
  if (follows(tokens, next, "and a half")) return { values: [value + 0.5], next: next + 3 };
  return { values: [value, ...values.slice(1)], next };
}

/** A base and its scales, with whatever smaller number continues it: `eight thousand, five hundred and ten`. */
function readScaled(tokens: readonly Token[], index: number, below: number): Reading | undefined {
  let reading = readBase(tokens, index);
  let smallest = 1;
  while (reading) {
    const word = joined(tokens, reading.next);
    const scale = SCALES.get(word);
    if (!scale || scale >= below || scale <= smallest) break;
    smallest = scale;
    const head: number = (reading.values[0] ?? 0) * scale;
    const rest = readRest(tokens, reading.next + 1, word, scale);
    reading = { values: (rest?.values ?? [0]).map((value) => head + value), next: rest?.next ?? reading.next + 1 };
  }
  return reading;
}

function readRest(tokens: readonly Token[], index: number, scaleWord: string, scale: number): Reading | undefined {
  const token = tokens[index];
  if (!token) return undefined;
  if (scaleWord === "k") {
    const isShorthand = token.gap === "" && /^\d{1,3}$/.test(token.text);
    return isShorthand ? { values: [Number(token.text.padEnd(3, "0"))], next: index + 1 } : undefined;
  }
  if (follows(tokens, index, "and a half")) return { values: [scale / 2], next: index + 3 };
  if (!/^,?[ -]$/.test(token.gap)) return undefined;
  const hasAnd = token.text === "and";
  if (hasAnd && !joined(tokens, index + 1)) return undefined;
  const rest = readScaled(tokens, hasAnd ? index + 1 : index, scale);
  const value = rest?.values[0];
  if (!rest || value === undefined || value >= scale) return undefined;
  // In "eight thousand, two quotes say" and "eight thousand and 2 quotes", the first number has ended.
  const hasEnded = token.gap.includes(",") ? value < 100 : hasAnd && /^\d/.test(joined(tokens, index + 1));
  return hasEnded ? undefined : rest;
}

/** The number that begins at a token, if one does. */
export function readNumber(
  tokens: readonly Token[],
  index: number,
): (Reading & { start: number; end: number }) | undefined {
  let reading = readScaled(tokens, index, Number.POSITIVE_INFINITY);
  const first = tokens[index];
  if (!reading || !first) return undefined;
  const run = digitRun(tokens, index);
  const head = reading.values[0] ?? 0;
  const tail = NUMBER_WORDS.has(joined(tokens, reading.next)) ? readBase(tokens, reading.next) : undefined;
  const pair = tail?.values[0] ?? 0;
  if (run.length >= 4) {
    reading = { values: [Number(run)], next: index + run.length };
  } else if (tail && NUMBER_WORDS.has(first.text) && head < 100 && pair >= 10) {
    reading = { values: [head * 100 + pair, head + pair / 100], next: tail.next };
  }
  const values = reading.values.map((value) => Number(value.toPrecision(12)));
  return { values, next: reading.next, start: first.start, end: tokens[reading.next - 1]?.end ?? first.end };
}
