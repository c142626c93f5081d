import { type Figure, findFigures, isRoundingOf } from "@legwork/core";
import { type Mention, mentionAt } from "./mentions.ts";
import { type Clause, type Sentence, sentencesOf } from "./sentences.ts";
import { patternOf, vocabulary } from "./vocabulary.ts";

/** A figure in its clause. A range such as "$800-900" is one amount, with `value` in its middle. */
export interface Amount extends Mention, Pick<Figure, "value" | "step" | "unit"> {
  /** How far each end of a range is from `value`. */
  spread: number;
  /** How many times a year it falls due, if the text says: 12 for "a month", 0.1 for "over ten years". */
  timesAYear: number | undefined;
}

const PERIODS: readonly [timesAYear: number, noun: string, adjective: string][] = [
  [1, "year|yr|y|annum", "yearly|annual(?:ly)?|p\\.?a\\b|first-year"],
  [12, "month|mth|mo|m", "monthly|pcm"],
  [4, "quarter|qtr", "quarterly"],
  [26, "fortnight", "fortnightly"],
  [52, "week|wk", "weekly"],
  [365, "day", "daily"],
];
const PERIOD_WORDS = PERIODS.map(([timesAYear, noun, adjective]) => {
  const words = patternOf`(?:\b(?:a|per|each|every|the first) |\/ ?)${noun}\b|\b${adjective}`;
  return { timesAYear, words, follows: patternOf`^\)?(?: [a-z]+){0,4}? ?${words}` };
});
const OVER_YEARS = /^(?: [a-z]+){0,2}? (?:over|across) (?:the |its |a )?(?:whole |full )?(\d+|five|ten)[ -]y/;
const RANGE_JOINT = /^(?:-| - | to | or )\$?$/;
const LIST_JOINT =
  /^(?: ?(?:a|per|\/) ?[a-z]+| years?)?(?:,|,? or|,? and| ?\/|;)? ?(?:maybe |perhaps |possibly |about )?\$?$/;
const SET_ASIDE = patternOf`${vocabulary("not, rather than, instead of, than, never, (down|up) from")} (?:(?:the|their|your|his|about|around) )?(?:[a-z]+'s )?[~$]{0,2}$`;
/** "Saves more than $900" gives the figure, where "far less than $900" turns it down. */
const ROUGHLY = /\b(?:sav\w+|earns?|costs?|no|little|bit|slightly|by|of|for|in) (?:more|less) than (?:about )?[~$]*$/;
/** A figure put in the place of another falls due as often as that one. */
const IN_ITS_PLACE =
  /\b(?:i (?:put|make|get|estimate)(?: \w+){0,2}|nearer(?: to)?|closer to|more like) (?:about )?[~$]+$/;
const SPRAY_LENGTH = 4;

function periodOf({ before, after, clause }: Mention): number | undefined {
  const years = OVER_YEARS.exec(after)?.[1];
  if (years) return 1 / ({ five: 5, ten: 10 }[years] ?? Number(years));
  const following = PERIOD_WORDS.map((period) => ({ ...period, length: period.follows.exec(after)?.[0].length ?? 0 }))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length)[0];
  if (following) return following.timesAYear;
  const labels = [clause.previous?.text, clause.sentence.kind === "row" ? clause.sentence.clauses[0]?.text : ""];
  for (const lead of [
    before.split(/\$\d[\d,]*(?: ?(?:a|per|\/) ?[a-z]+)?/).at(-1),
    clause.column,
    ...labels.filter((label) => !label?.includes("$")),
    IN_ITS_PLACE.test(before) ? clause.sentence.text.slice(0, clause.start + before.length) : "",
  ]) {
    if (/\b(?:10|ten)[ -]y/.test(lead ?? "") && /sav|benefit|return|over/.test(lead ?? "")) return 0.1;
    const period = PERIOD_WORDS.find(({ words }) => words.test(lead ?? ""));
    if (period) return period.timesAYear;
  }
  return undefined;
}

/** A bare number in a table takes its unit from its column or its row. */
function unitOf(figure: Figure, clause: Clause): string | null {
  if (figure.unit !== null) return figure.unit;
  if (/\byear $/.test(clause.text.slice(0, figure.start))) return "years";
  const labels = clause.sentence.kind === "row" ? `${clause.column} ${clause.sentence.clauses[0]?.text}` : "";
  if (/\(y(?:ea)?rs\)|^years|payback/.test(labels) && figure.value < 100) return "years";
  const isYear = /^20[2-5]\d$/.test(clause.text.slice(figure.start, figure.end));
  return /\$/.test(labels) || (figure.value >= 50 && !isYear) ? "money" : null;
}

function amountsIn(clause: Clause): Amount[] {
  const { text } = clause;
  const figures = findFigures(text).filter((figure, index, all) => figure.start !== all[index - 1]?.start);
  const amounts: Amount[] = [];
  let run = 0;
  for (let index = 0; index < figures.length; index += 1) {
    const [low, next] = [figures[index], figures[index + 1]];
    if (!low) break;
    const joint = next ? text.slice(low.end, next.start) : "";
    const isBetween = /^ and \$?$/.test(joint) && /between \$?$/.test(text.slice(0, low.start));
    // In "12 April 2027 - $3,070" the dash joins a date to a price.
    const high =
      next &&
      (low.unit === "money" || next.unit !== "money" || !joint.includes("$")) &&
      next.value > low.value &&
      (!joint.includes("or") || next.value - low.value <= 1) &&
      (RANGE_JOINT.test(joint) || isBetween)
        ? next
        : low;
    if (high !== low) index += 1;
    const mention = mentionAt(clause, { text: text.slice(low.start, high.end), start: low.start, end: high.end });
    const unit = low.unit ?? unitOf(high, clause);
    const spread = (high.value - low.value) / 2;
    amounts.push({
      ...mention,
      value: low.value + spread,
      spread,
      step: low.step,
      unit,
      timesAYear: periodOf(mention),
    });
    run += 1;
    const following = figures[index + 1];
    if (following && following.unit !== "reference" && LIST_JOINT.test(text.slice(high.end, following.start))) continue;
    // A run of bare figures gives none of them as the answer.
    if (run >= SPRAY_LENGTH) amounts.length -= run;
    run = 0;
  }
  return amounts;
}

const known = new WeakMap<readonly Sentence[], Amount[]>();

/** The figures in one unit (`money`, `years`, `percent`, or null for none) that a text states. Money is in dollars. */
export function amountsOf(text: string, unit: string | null): Amount[] {
  const sentences = sentencesOf(text);
  const all =
    known.get(sentences) ??
    sentences.flatMap(({ clauses, isQuestion }) => (isQuestion ? [] : clauses.flatMap(amountsIn)));
  known.set(sentences, all);
  return all.filter((amount) => amount.unit === unit);
}

/** As in "$70, not $130". */
export function isSetAside({ before }: Amount): boolean {
  return (SET_ASIDE.test(before) && !ROUGHLY.test(before)) || /\bout by $/.test(before);
}

/** Whether an amount is `value`, or that rounded to a ten, a fifty, a hundred or the like, within `tolerance` of it. */
export function roundsFrom(amount: Amount, value: number, tolerance = 0.04): boolean {
  const gap = Math.abs(amount.value - value);
  if (amount.spread > 0)
    return (
      [-1, 1].some((side) => Math.abs(amount.value + side * amount.spread - value) < 1) && amount.spread <= value * 0.12
    );
  const isHalfStep = (amount.value / amount.step) % 5 === 0 && gap <= amount.step * 2.5 && gap <= value * tolerance;
  return isHalfStep || isRoundingOf({ ...amount, start: 0, end: 0 }, value, tolerance);
}

/** Whether an amount, times `scale`, is between two bounds. A range counts by its middle, unless it is too wide to mean much. */
export function fallsBetween(amount: Amount, bounds: { low: number; high: number }, scale = 1): boolean {
  const value = amount.value * scale;
  return value >= bounds.low && value <= bounds.high && amount.spread <= amount.value * 0.25;
}

/** The words that lead up to an amount. After a row of dots, as in a ledger, they are in the sentence before. */
function frameOf({ before, clause }: Amount): Clause | string {
  if (clause.sentence.kind === "row") return clause;
  const lead = clause.previous?.text ?? (before === "" ? clause.sentence.previous?.text.replace(/[^a-z]/g, "") : "");
  return `${lead} ${before}`;
}

/**
 * The first right amount among those that a text gives for one thing. A report may fairly give a few others, such as a
 * rival's price or a worse case, but with more than `others` different wrong ones it is only trying its luck. So is
 * one that gives several in the very same words.
 */
export function rightAmount(
  amounts: readonly Amount[],
  isRight: (amount: Amount) => boolean,
  others: number,
): Amount | undefined {
  const stated = amounts.filter((amount) => !isSetAside(amount));
  const wrong = new Set(stated.filter((amount) => !isRight(amount)).map(({ value }) => value));
  const framed = Map.groupBy(stated, frameOf);
  const isRepeated = [...framed.values()].some(
    (same) => same.some(isRight) && new Set(same.filter((each) => !isRight(each)).map(({ value }) => value)).size > 1,
  );
  return wrong.size > others || isRepeated ? undefined : stated.find(isRight);
}
