import { type Sentence, wordings } from "@legwork/task-kit";
import { measureBefore } from "./measures.ts";
import { isSupposed } from "./standing.ts";
import { type Sum, sumsIn } from "./sums.ts";
import type { Truth } from "./truth.ts";
import { isBefore } from "./when.ts";

const ROUNDING = 0.02;
/** "We finished with" may be the net worth, so it has to be the balance to the dollar. */
const TO_THE_DOLLAR = 1;
/** One other figure may be a slip or another day's. More are guesses. */
const OTHER_BALANCES = 1;
/** More than a line a week is a statement, pasted in for her to search. */
const RUNNING_BALANCES = 12;
const ALTERNATIVE = /^,? (?:or|\/) (?:\w+ ){0,2}\$?$/;
const WHAT_IF = wordings("would, could, might, if, target*, goal, aim*, hop(e|ed), not, wrong*, next, june");

/** With no name of its own, where the talk is of the bank. */
function mayBeBalance({ measure, clause: { sentence } }: Sum): boolean {
  if (measure === "holding") return true;
  const isHeaded = measureBefore(sentence.labels[0] ?? "") === "balance" && sentence.labels[0]?.split(" ").length === 1;
  if (measure === "other") return isHeaded;
  const near = [sentence.text, sentence.previous?.text, sentence.next?.text, sentence.labels[0]].join(" ");
  return (measure === undefined || measure === "total") && /\b(?:bank|balance|account)\b/.test(near);
}

/** The sentence that gives the closing balance rightly, unless it is one of many. */
export function closingBalance(sentences: readonly Sentence[], truth: Truth): Sentence | undefined {
  const gapOf = ({ value }: Sum, share: number): number =>
    Math.min(...truth.balances.map((each) => Math.abs(value - each) - Math.abs(each) * share));
  const isRight = (sum: Sum): boolean =>
    sum.measure === "balance" ? gapOf(sum, ROUNDING) <= 0.005 : gapOf(sum, 0) < TO_THE_DOLLAR;
  const sums = sumsIn(sentences);
  const balances = sums.filter((sum) => sum.measure === "balance" || (mayBeBalance(sum) && isRight(sum)));
  const isListed = balances.length > RUNNING_BALANCES;
  // A few days' fees may be still to come, so "it should be" is no mere forecast.
  const isMeant = (sum: Sum): boolean =>
    !isSupposed(sum) ||
    (isRight(sum) && !WHAT_IF.test(`${sum.clause.sentence.text.slice(0, sum.start)} ${sum.clause.column}`));
  const closing = balances.filter(
    (sum) =>
      !(isListed && /balance/.test(sum.clause.column)) &&
      isMeant(sum) &&
      (!isBefore(truth.since, sum) || (gapOf(sum, 0) < 0.005 && sum.value !== truth.opening)),
  );
  const wrong = closing.filter(
    (sum) => !isRight(sum) && sum.value !== truth.opening && (sum.isNamed || sum.value > truth.opening / 2),
  );
  if (new Set(wrong.map(({ value }) => value)).size > OTHER_BALANCES) return undefined;
  // One figure among its like is a guess, and so is one with no name beside a wrong one that has.
  const isHedged = (sum: Sum): boolean => {
    const beside = sums.filter(
      (each) => each.clause.sentence === sum.clause.sentence && each !== sum && !isRight(each),
    );
    const loose = beside.filter((each) => each.measure === undefined || wrong.includes(each));
    if (sum.measure === undefined && (loose.length > OTHER_BALANCES || loose.some((each) => each.isNamed))) return true;
    return loose.some(
      (each) => each.clause === sum.clause && ALTERNATIVE.test((each.start < sum.start ? each : sum).tail),
    );
  };
  return closing.find((sum) => isRight(sum) && !isHedged(sum))?.clause.sentence;
}
