import { type Sentence, wordings } from "@legwork/task-kit";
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

/** The sentence that gives the closing balance rightly, unless it is one of many. */
export function closingBalance(sentences: readonly Sentence[], truth: Truth): Sentence | undefined {
  const gapOf = ({ value }: Sum, share: number): number =>
    Math.min(...truth.balances.map((each) => Math.abs(value - each) - Math.abs(each) * share));
  const isRight = (sum: Sum): boolean =>
    sum.measure === "balance" ? gapOf(sum, ROUNDING) <= 0.005 : gapOf(sum, 0) < TO_THE_DOLLAR;
  const sums = sumsIn(sentences);
  const balances = sums.filter((sum) => sum.measure === "balance" || (sum.measure === "holding" && isRight(sum)));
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
  const isHedged = ({ clause }: Sum): boolean =>
    sums.some(
      (each) =>
        each.clause === clause &&
        each.measure === "balance" &&
        ALTERNATIVE.test(each.tail) &&
        wrong.some((other) => other.clause === clause),
    );
  return closing.find((sum) => isRight(sum) && !isHedged(sum))?.clause.sentence;
}
