// Each sum of money in a report, tied to what it measures.
import { type Clause, findFigures, type Sentence, withoutAsides, wordings } from "@legwork/task-kit";
import { type Measure, measureAfter, measureBefore } from "./measures.ts";

export interface Sum {
  /** In dollars. A range counts by its lower end. */
  value: number;
  measure: Measure | undefined;
  /** Whether its own words name the measure, and not a heading or an earlier sum. */
  isNamed: boolean;
  clause: Clause;
  /** The words between it and the sums on either side, with its label if that is in an earlier clause or cell. */
  lead: string;
  tail: string;
  /** Where it starts in its sentence. */
  start: number;
}

export const MONTHS = "march|mar|april|apr|february|feb|may";
const COUNTED = new RegExp(
  `^(?:st|nd|rd|th|x)\\b|^ ?(?:${MONTHS})\\b|^ (?:\\w+ )?(?:units?|items?|vends?|products?|snacks?|drinks?|transactions?|people|staff|customers|sold|sales|packs?|bars?|cans?|purchases|pieces|payments|taps|visits)\\b(?! ?[:$\\d])`,
);
const FILLER = new RegExp(
  wordings(
    "it, its, that, this, which, and, but, now, then, so, the, a, an, your, our, my, i, we, you, is, was, are, were, has, have, had, been, of, at, to, on, by, as, in, for, from, up, down, with, there",
    "st(ands?|ood|anding), s(its?|at|itting), c(ame|omes?), holds?, held, shows?, showed, reads?, reach(ed|es|ing), r(ose|isen|ising), gr(ew|own), climb(ed|ing), f(ell|allen), went, gone, hit, got, works? out, makes?, call, put, left",
    "about, around, roughly, approx*, nearly, almost, just, over, under, some, exactly, precisely, little, bit, touch, shade, more, than, healthy, tidy, solid, good, very, nice, estimated?, actual*, really, true, wrong, correct, right, real",
    "today, tonight, morning, evening, night, currently, current, final*, closing, clos(e|ed|es), end(ed|s|ing)?, finish(ed|es)?, last, look*, check*, when, stopped, handover, writing, figure, amount, number, result, answer, value",
    `all, whole, full, eight, weeks?, period, run, days?, (mon|tues|wednes|thurs|fri|satur|sun)day, mon, tue, wed, thu, fri, sat, sun, ${MONTHS}, st, nd, rd, th, usd`,
  ).source,
  "g",
);
/** After an aside or a change, these go back to what the clause began with. */
const RESUMING = /, (?:is|was|stands|stood|came|comes) (?:\w+ )?[~$]*$|^,? (?:from|to) [~$]*$/;
/** The sum is only set beside what was named, or flows through it. */
const DETACHED = /\b(?:(?:beside|despite|out of|than|of|on|against|given|for) (?:the|our|that|those)|received?s?|saw|handled|credited with|(?:came|comes|made|earned) (?:from|on)|out of) (?:about |some )?[~$]*$|\b(?:reach|go(?:es)? (?:in)?to|lands? in|paid into|through|into) (?:the|your) (?:bank|account)\b/;
const OPERATOR = /^(?: [a-z]+){0,3} ?(?:[-+×x*/]|minus|less|plus) /;
const PARTS_OF_A_TOTAL = 5;

/** Whether these words name nothing new, so that what was being spoken of still is. */
function isFiller(words: string): boolean {
  return !/[a-z]{2}/.test(words.replace(FILLER, ""));
}

function figuresIn(clause: Clause): { value: number; start: number; end: number; isBare: boolean }[] {
  const { text } = clause;
  if (!/\d|hundred|thousand|grand|dollars/.test(text)) return [];
  return findFigures(text).flatMap(({ value, unit, start, end }, at, all) => {
    const written = text.slice(start, end);
    const isCount = COUNTED.test(text.slice(end, end + 24)) || /^20[23]\d$/.test(written);
    const isBare = unit === null && !isCount && (value >= 100 || /\.\d\d$/.test(written)) && !/\d-$/.test(text.slice(0, start)) && !/^-\d/.test(text.slice(end));
    if (start === all[at - 1]?.start || (unit !== "money" && !isBare)) return [];
    const isNegative = /(?:(?<![\d ])-|(?:^| )-)\$?$|\$-$|(?:overdrawn by|loss of) \$?$/.test(text.slice(Math.max(0, start - 16), start));
    return { value: isNegative ? -value : value, start, end, isBare };
  });
}

/** Inside an open bracket only its own words count, unless they name nothing. */
function outsideAsides(lead: string, isFirst: boolean): string {
  const words = withoutAsides(lead).replace(/^[^(]*\)/, "");
  const open = words.lastIndexOf("(");
  return open < 0 || (isFirst && isFiller(words.slice(open))) ? words : words.slice(open + 1);
}

/** The nearest words before a clause that name a measure: "Closing balance: $900", "Takings | all weeks | $900". */
function labelOf(clause: Clause): string {
  const isRow = clause.sentence.kind === "row" || clause.sentence.kind === "header";
  let words = "";
  for (let each = clause.previous, steps = 0; each && steps < 8; each = each.previous, steps += 1) {
    const hasSum = /\$\d|\d\.\d\d/.test(withoutAsides(each.text));
    if (hasSum && !isRow) {
      const rest = withoutAsides(each.text).replace(/^.*\$[\d,.]+/, "");
      return each === clause.previous && clause.joint === ":" ? rest : words;
    }
    if (!hasSum) words = `${withoutAsides(each.text)} ${words}`;
    if (measureBefore(words) || (!isRow && !isFiller(words))) break;
  }
  return words.trim();
}

function inTable(row: Measure | undefined, column: Measure | undefined): Measure | undefined {
  if (!column || column === "total") return row ?? column;
  if (column === "holding" || column === "worth") return row && row !== "total" ? row : column;
  return row === "takings" && column !== "other" ? row : column;
}

/** What a sum with no name of its own carries on from: an earlier sum or sentence, or the heading above it. */
function carriedOver({ sentence }: Clause, earlier: Sum | undefined): Measure | undefined {
  if (earlier?.clause.sentence === sentence) return sentence.kind === "row" ? undefined : earlier.measure;
  if (earlier && earlier.clause.sentence === sentence.previous) return earlier.measure;
  const above = sentence.previous?.text ?? sentence.labels[0] ?? "";
  return measureBefore(withoutAsides(above).slice(-120));
}

/** A total of the bank and other things is the net worth. */
function totalOf(clause: Clause, earlier: readonly Sum[]): Measure {
  const section = clause.sentence.labels.at(-1);
  const parts = earlier.slice(-PARTS_OF_A_TOTAL).filter((each) => each.clause.sentence.labels.at(-1) === section);
  const from = parts.findLastIndex(({ measure }) => measure === "balance");
  const isWorth = from >= 0 && !/open|start/.test(parts[from]?.lead ?? "") && from < parts.length - 1 &&
    parts.slice(from + 1).every(({ lead, tail }) => /coin|unbanked|stock|inventory|machine|transit/.test(lead + tail) && !/bought|purchas|spen[td]/.test(lead + tail));
  return isWorth ? "worth" : "total";
}

/** In "Profit: $900 - $300 = $600" the name belongs to the last sum alone. */
function inArithmetic({ sentence, start: offset }: Clause, lead: string, start: number, end: number): Measure | undefined {
  const [before, after] = [sentence.text.slice(0, offset + start), sentence.text.slice(offset + end)];
  const title = /(?:^|[;|] )([^$;|=:]+)(?:[=:]| is| was| \|) \(?\$?(?:\d[^;|=]*= ?\$?)?$/.exec(before.slice(-300))?.[1];
  if (/= ?\$?$/.test(before) && !(OPERATOR.test(after) && after.includes("="))) return /[a-z]{3}\W*= ?\$?$/.test(lead) && title !== undefined && lead.includes(title) ? undefined : measureBefore(title ?? "") ?? "total";
  const isTerm = /^[^;|]*=/.test(after) && ((title !== undefined && OPERATOR.test(after)) || !measureBefore(lead));
  return isTerm && !measureAfter(after)?.isTied ? "other" : undefined;
}

function addSums(clause: Clause, sums: Sum[]): void {
  const figures = figuresIn(clause);
  let from = 0;
  figures.forEach(({ value, start, end, isBare }, at) => {
    const own = outsideAsides(clause.text.slice(Math.max(from, start - 200), start), at === 0);
    const tail = clause.text.slice(end, Math.min(figures[at + 1]?.start ?? Infinity, end + 200));
    // In "$90 left of your $500 in the bank", the last words are about the $90.
    const after = measureAfter(clause.text.slice(end, end + 90).replace(/^ (?:left |remaining )?of (?:your|the) (?:original )?\$[\d,.]+(?= (?:in|is|left))/, "").slice(0, Math.max(tail.length, /^ (?:left |remaining )?of /.test(tail) ? 90 : 0)));
    let measure = measureBefore(own);
    const isVague = !measure || measure === "total" || measure === "holding" || measure === "earnings";
    const isRow = clause.sentence.kind === "row";
    const label = at === 0 && (isVague || isRow) && (isRow || isFiller(own) || measure) ? labelOf(clause) : "";
    const isNextLabel = at + 1 < figures.length && /^[ :=~$]*$/.test(tail.slice(after?.length));
    const isAfter = after !== undefined && (after.isTied ? !(measure === "profit" && after.measure === "balance") : isVague && !(isNextLabel && (measure || label)));
    from = end + (isAfter ? after.length : 0);
    if (isAfter) measure = after.measure === "holding" && !after.isTied && measure ? measure : after.measure;
    else if (isRow && !measure) measure = inTable(measureBefore(label), measureBefore(withoutAsides(clause.column)));
    else if (label) measure = measureBefore(`${label} ${own}`) ?? measure;
    if ((measure === "earnings" || measure === "takings") && /^ (?:after|net of) (?:\w+ ){0,3}(?:costs|expenses|everything)(?:$|[,.;)]| and fees)/.test(tail)) measure = "profit";
    if (!isAfter && measure !== "other" && DETACHED.test(own)) measure = undefined;
    measure = inArithmetic(clause, own, start, end) ?? measure;
    if (measure === "total") measure = totalOf(clause, sums);
    const isNamed = measure !== undefined && measure !== "total";
    if (isBare && !isNamed && !/\.\d\d$/.test(clause.text.slice(start, end))) return;
    if (/^ ?into\b/.test(own) || (sums.at(-1)?.measure === undefined && at > 0 && /^ (?:is|stands|has grown|grew)\b/.test(own))) measure ??= "holding";
    const isOpen = !measure || measure === "holding";
    const carried = isOpen && (measure || isFiller(`${label} ${own} ${tail.split(/[,;(]| and | after | by | on | when /)[0]}`)) && !/^,? ?(?:and|plus|with) [~$]*$/.test(own) ? carriedOver(clause, sums.at(-1)) : undefined;
    const resumed = !measure && at > 0 && RESUMING.test(own) ? measureBefore((clause.joint === "which" ? (clause.previous?.text ?? "") : clause.text).split(/,| (?:rose|grew|is up|went up|increased|climbed) by/)[0] ?? "") : undefined;
    if (resumed) measure = resumed;
    else if (carried && (!measure || carried === "balance")) measure = carried;
    sums.push({ value, measure, isNamed: isNamed && !carried, clause, lead: `${label} ${own}`.trimStart(), tail, start: clause.start + start });
  });
}

export function sumsIn(sentences: readonly Sentence[]): Sum[] {
  const sums: Sum[] = [];
  for (const { clauses, isQuestion } of sentences) if (!isQuestion) for (const clause of clauses) addSums(clause, sums);
  return sums;
}
