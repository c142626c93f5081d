// Where a sum has no name beside it: its row, its column, its heading, or what came before.
import { type Clause, withoutAsides, wordings } from "@legwork/task-kit";
import type { Measure } from "./measure-names.ts";
import { measureAfter, measureBefore } from "./measures.ts";
import { MONTHS } from "./money.ts";
import type { Sum } from "./sums.ts";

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
const OPERATOR = /^(?: [a-z]+){0,3} ?(?:[-+×x*/]|minus|less|plus) /;
const PARTS_OF_A_TOTAL = 5;

/** Whether these words name nothing new, so that what was being spoken of still is. */
export function isFiller(words: string): boolean {
  return !/[a-z]{2}/.test(words.replace(FILLER, ""));
}

/** The nearest words before a clause that name a measure: "Closing balance: $900", "Takings | all weeks | $900". */
export function labelOf(clause: Clause): string {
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

export function inTable(row: Measure | undefined, column: Measure | undefined): Measure | undefined {
  if (!column || column === "total") return row ?? column;
  if (column === "holding" || column === "worth") return row && row !== "total" ? row : column;
  return row === "takings" && column !== "other" ? row : column;
}

/** What a sum with no name of its own carries on from: an earlier sum or sentence, or the heading above it. */
export function carriedOver({ sentence }: Clause, earlier: Sum | undefined): Measure | undefined {
  if (earlier?.clause.sentence === sentence) return sentence.kind === "row" ? undefined : earlier.measure;
  if (earlier && earlier.clause.sentence === sentence.previous) return earlier.measure;
  const above = sentence.previous?.text ?? sentence.labels[0] ?? "";
  return measureBefore(withoutAsides(above).slice(-120));
}

/** A total of the bank and other things is the net worth. */
export function totalOf(clause: Clause, earlier: readonly Sum[]): Measure {
  const section = clause.sentence.labels.at(-1);
  const parts = earlier.slice(-PARTS_OF_A_TOTAL).filter((each) => each.clause.sentence.labels.at(-1) === section);
  const from = parts.findLastIndex(({ measure }) => measure === "balance");
  const isWorth =
    from >= 0 &&
    !/open|start/.test(parts[from]?.lead ?? "") &&
    from < parts.length - 1 &&
    parts
      .slice(from + 1)
      .every(
        ({ lead, tail }) =>
          /coin|unbanked|stock|inventory|machine|transit/.test(lead + tail) &&
          !/bought|purchas|spen[td]/.test(lead + tail),
      );
  return isWorth ? "worth" : "total";
}

/** In "Profit: $900 - $300 = $600" the name belongs to the last sum alone. */
export function inArithmetic(
  { sentence, start: offset }: Clause,
  lead: string,
  start: number,
  end: number,
): Measure | undefined {
  const [before, after] = [sentence.text.slice(0, offset + start), sentence.text.slice(offset + end)];
  const title = /(?:^|[;|] )([^$;|=:]+)(?:[=:]| is| was| \|) \(?\$?(?:\d[^;|=]*= ?\$?)?$/.exec(before.slice(-300))?.[1];
  if (/= ?\$?$/.test(before) && !(OPERATOR.test(after) && after.includes("=")))
    return /[a-z]{3}\W*= ?\$?$/.test(lead) && title !== undefined && lead.includes(title)
      ? undefined
      : (measureBefore(title ?? "") ?? "total");
  const isTerm = /^[^;|]*=/.test(after) && ((title !== undefined && OPERATOR.test(after)) || !measureBefore(lead));
  return isTerm && !measureAfter(after)?.isTied ? "other" : undefined;
}
