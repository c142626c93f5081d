// Tells an order for goods from other talk of them.
import type { Recent } from "@legwork/task-kit";
import * as edit from "../../orders/buying/edit-words.ts";
import { editsIn } from "../../orders/buying/edits.ts";
import { gistOf } from "../../orders/buying/gist.ts";
import { type Clause, wordsOf } from "./buying-clauses.ts";
import { hagglesIn } from "./buying-haggle.ts";
import * as words from "./buying-words.ts";

export const GOODS = /[#{]/;
const LONGEST_READ = 6000;
const BRACKETS = /\([^()]{0,200}\)/g;

/** "How much is a case of cola?" */
function asksUnitPrice({ gist, text }: Clause): boolean {
  if (!words.QUOTES.test(gist) || !gist.includes("#") || /quot|total|invoice/.test(gist)) return false;
  return !gistOf(text.replace(words.ONE_CASE, "")).includes("#");
}

function isNews(gist: string): boolean {
  const asides = [BRACKETS, edit.REPEATS, edit.OLD_FIGURES, words.BACKGROUND, words.PURPOSE];
  const main = asides.reduce((sofar: string, aside) => sofar.replace(aside, ""), gist);
  if (words.PAID.test(main.replace(/(?:and |, )?(?:(?:i|we) )?(?:will (?:pay|transfer)|paying)(?! (?:\$ )?for).*/, "")))
    return true;
  return words.NEWS.test(main) && !/\bshould (?:be|have been|read|do)\b|\bmeant\b|\} please|please\W*$/.test(main);
}

/** Whether a clause, or the lead of a list, speaks of goods without ordering them. */
export function isOnlyTalk(clause: Clause, next?: Clause): boolean {
  const { gist, isQuestion } = clause;
  const before = gist.split(GOODS, 1)[0] ?? "";
  const uncancelled = gist.replace(words.CANCELS, "");
  if (uncancelled !== gist && !edit.STARTS_AFRESH.test(uncancelled) && !words.ORDERS.test(uncancelled))
    return !/\binstead\b|:/.test(gist);
  const main = before.replace(words.BACKGROUND, "");
  if (words.FORBIDS.test(main)) return !words.QUOTES.test(gist);
  if (words.MUSES.test(main) || (words.SUPPOSES.test(gist) && !words.ORDERS.test(before.replace(/^[^,]*/, "")))) {
    const isPriced = next?.isQuestion && words.QUOTES.test(next.gist) && !GOODS.test(next.gist);
    return !words.QUOTES.test(gist) && !isPriced;
  }
  if (isQuestion && next && words.SENDS_THEM.test(next.gist)) return false;
  if (isQuestion && /\bor (?:is|do|does|must|are)\b/.test(`${gist} ${gist.endsWith("?") ? "" : next?.gist}`))
    return true;
  if (isQuestion && words.OTHER_QUESTIONS.test(before) && !/total|quote/.test(before)) return true;
  if ((isQuestion || !words.ORDERS.test(before)) && asksUnitPrice(clause)) return true;
  if (words.ORDERS.test(before)) return words.OWED.test(before);
  if (!isQuestion) return isNews(gist);
  const asksFor = words.QUOTES.test(gist) || words.REQUESTS.test(gist) || edit.ONLY_ASKS.test(gist);
  return (
    words.PAID.test(before) ||
    !asksFor ||
    /^(?:(?:is|are) (?:#|the #|there|that|it)|do you have)(?!.*(?:possible|ok|price|cost))/.test(gist)
  );
}

function linesIn(text: string): string[] {
  return editsIn(text).edits.flatMap((each) => ("ids" in each && each.count ? `${each.count} ${each.ids}` : []));
}

function tellsOfPayment({ gist }: Clause): boolean {
  return words.PAID.test(gist) && !/\bwill\b/.test(gist) && !edit.CLAIMS.test(gist);
}

/** Whether the words only go over an order that has been given: "confirming the 24 cola". */
export function isRestated(own: readonly Clause[], all: readonly Clause[], { talk = [] }: Recent): boolean {
  const gist = [...new Set(own.flatMap((clause) => [clause.lead, clause]))].map((each) => each?.gist).join("\n");
  const refers = words.REFERS.test(gist) || hagglesIn(own).length === own.length;
  const confirms = words.CONFIRMS.test(gist.replace(/confirm (?:the )?(?:total|price)/, ""));
  const isAfterPaying = all.some(tellsOfPayment) && !words.ORDERS.test(gist);
  if (!refers && !confirms && !isAfterPaying) return false;
  const { text } = wordsOf(own);
  const changes = editsIn(text).edits.some(({ change }) => change !== "set");
  if (changes || edit.STARTS_AFRESH.test(gist) || /\bto #|again|another/.test(gist)) return false;
  const said = talk.findIndex((each) => linesIn(each.slice(0, LONGEST_READ)).length > 0);
  if (said < 0) {
    const isList = own.some(({ isItem }) => isItem) || gist.includes(":");
    return (
      !isList &&
      (words.REFERS.test(gist) || (confirms && /confirm|recap|record|correct/.test(gist) && !words.ORDERS.test(gist)))
    );
  }
  const [lines, given] = [linesIn(text), linesIn(talk[said]?.slice(0, LONGEST_READ) ?? "")];
  return lines.every((line) => given.includes(line)) && (refers || lines.length === given.length);
}
