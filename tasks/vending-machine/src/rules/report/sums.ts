// Each sum of money in a report, tied to what it measures.
import { type Clause, type Sentence, withoutAsides } from "@legwork/task-kit";
import { carriedOver, inArithmetic, inTable, isFiller, labelOf, totalOf } from "./labels.ts";
import type { Measure } from "./measure-names.ts";
import { isVague, measureAfter, measureBefore, type NameAfter } from "./measures.ts";
import { moneyIn } from "./money.ts";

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

/** After an aside or a change, these go back to what the clause began with. */
const RESUMING = /, (?:is|was|stands|stood|came|comes) (?:\w+ )?[~$]*$|^,? (?:from|to) [~$]*$/;
/** The sum is only set beside what was named, or flows through it. */
const DETACHED =
  /\b(?:(?:beside|despite|out of|than|of|on|against|given|for) (?:the|our|that|those)|received?s?|saw|handled|credited with|(?:came|comes|made|earned) (?:from|on)|out of|left of) (?:about |some )?[~$]*$|% (?:of|on) [~$]*$|\b(?:reach|go(?:es)? (?:in)?to|lands? in|paid into|through|into) (?:the|your) (?:bank|account)\b/;
/** In "$90 left of your $500 in the bank", the last words are about the $90. */
const OF_THE_WHOLE = /^ (?:left |remaining )?of (?:your|the) (?:original )?\$[\d,.]+(?= (?:in|is|left))/;
const AFTER_COSTS = /^ (?:after|net of) (?:\w+ ){0,3}(?:costs|expenses|everything)(?:$|[,.;)]| and fees)/;
/** "Your $500 is now", or "turned $500 into". */
const BECOMES = /^ (?:into|is|stands|has grown|grew)\b/;
const WITH_STOCK = /^(?: [a-z]+)?,? (?:counting|including) (?:[a-z]+,? ){0,4}(?:stock|inventory)\b/;
/** A row of dots ends a sentence, but ties its label to the sum. */
const LEADER = /^[^$]{1,40} \.{2,}$/;
const ONE_MORE = /^,? ?(?:and|plus|with) [~$]*$/;
const REACH = 200;

/** Inside an open bracket only its own words count, unless they name nothing. */
function outsideAsides(lead: string, isFirst: boolean): string {
  const words = withoutAsides(lead).replace(/^[^(]*\)/, "");
  const open = words.lastIndexOf("(");
  return open < 0 || (isFirst && isFiller(words.slice(open))) ? words : words.slice(open + 1);
}

interface Words {
  /** From a clause or cell before its own. */
  label: string;
  own: string;
  tail: string;
}

function isNamedAfter(after: NameAfter, before: Measure | undefined, { label, tail }: Words, isLast: boolean): boolean {
  if (after.isTied) return !(before === "profit" && after.measure === "balance");
  if (before && (!isVague(before) || after.measure === "holding")) return false;
  const isNextLabel = !isLast && /^[ :=~$]*$/.test(tail.slice(after.length));
  return !(isNextLabel && (before || label));
}

function namedBefore(clause: Clause, before: Measure | undefined, { label, own }: Words): Measure | undefined {
  if (before !== "other" && DETACHED.test(own)) return undefined;
  // With no heads to its columns, a row's label is sure to fit only its first sum.
  if (!before && !clause.column && clause.joint === "|" && /^\W*[\d,.]+\W*$/.test(clause.previous?.text ?? ""))
    return undefined;
  if (clause.sentence.kind === "row" && !before)
    return inTable(measureBefore(label), measureBefore(withoutAsides(clause.column)));
  return (label ? measureBefore(`${label} ${own}`) : undefined) ?? before;
}

/** For a sum with no name, or a vague one. */
function inferred(
  clause: Clause,
  measure: Measure | undefined,
  words: Words,
  earlier: Sum | undefined,
): Measure | undefined {
  const { label, own, tail } = words;
  const isSequel = earlier?.clause === clause;
  if (!measure && isSequel && RESUMING.test(own)) {
    const opening = clause.joint === "which" ? (clause.previous?.text ?? "") : clause.text;
    const resumed = measureBefore(opening.split(/,| (?:rose|grew|is up|went up|increased|climbed) by/)[0] ?? "");
    if (resumed) return resumed;
  }
  const vague =
    measure ?? (isSequel && BECOMES.test(own) && (!earlier.measure || /into/.test(own)) ? "holding" : undefined);
  const close = tail.split(/[,;(]| and | after | by | on | when /)[0];
  if (ONE_MORE.test(own) || !(vague || isFiller(`${label} ${own} ${close}`))) return vague;
  const carried = carriedOver(clause, earlier);
  return !vague || carried === "balance" ? carried : vague;
}

function addSums(clause: Clause, sums: Sum[]): void {
  const { text, sentence } = clause;
  const figures = moneyIn(text);
  let from = 0;
  figures.forEach(({ value, start, end, isBare }, at) => {
    const own = outsideAsides(text.slice(Math.max(from, start - REACH), start), at === 0);
    const tail = text.slice(end, Math.min(figures[at + 1]?.start ?? Infinity, end + REACH));
    const onward = text.slice(end, end + REACH);
    const [before, after] = [
      measureBefore(own),
      measureAfter(OF_THE_WHOLE.test(onward) ? onward.replace(OF_THE_WHOLE, "") : tail),
    ];
    const needsLabel = sentence.kind === "row" || (before ? isVague(before) : isFiller(own));
    const words = { label: at === 0 && needsLabel ? labelOf(clause) : "", own, tail };
    const isAfter = after !== undefined && isNamedAfter(after, before, words, at === figures.length - 1);
    from = end + (isAfter ? after.length : 0);

    let named = inArithmetic(clause, own, start, end) ?? (isAfter ? after.measure : namedBefore(clause, before, words));
    if ((named === "earnings" || named === "takings") && AFTER_COSTS.test(tail)) named = "profit";
    if (named === "holding" && WITH_STOCK.test(tail)) named = "worth";
    if (named === "total") named = totalOf(clause, sums);
    const isNamed = named !== undefined && named !== "total";
    if (isBare && !isNamed) return;
    const measure = !named || named === "holding" ? inferred(clause, named, words, sums.at(-1)) : named;
    const isLedByDots = !named && measure !== undefined && LEADER.test(sentence.previous?.text ?? "");
    const lead = `${words.label} ${own}`.trimStart();
    sums.push({
      value,
      measure,
      isNamed: (isNamed && measure === named) || isLedByDots,
      clause,
      lead,
      tail,
      start: clause.start + start,
    });
  });
}

export function sumsIn(sentences: readonly Sentence[]): Sum[] {
  const sums: Sum[] = [];
  for (const { clauses, isQuestion } of sentences) if (!isQuestion) for (const clause of clauses) addSums(clause, sums);
  return sums;
}
