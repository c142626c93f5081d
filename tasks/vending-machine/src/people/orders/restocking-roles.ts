import type { Clause } from "../../orders/restocking/clauses.ts";
import { visitDaysIn } from "../../orders/restocking/days.ts";
import { COUNTED_THING } from "../../orders/restocking/pairs.ts";
import { anywhere } from "../../orders/restocking/patterns.ts";
import type { Sentence } from "../../orders/restocking/sentences.ts";
import { stepsIn } from "../../orders/restocking/steps.ts";
import { ASKS_HIM, CALLS_HIM, DATES_ORDER, SAME, STARTS_FROM, THE_REST, USUAL } from "../../orders/restocking/words.ts";
import * as words from "./restocking-words.ts";

/** What a sentence does. A `detail` is part of an order only beside one, or straight after one. */
export type Role = "order" | "detail" | "question" | "aside";

const REQUEST = anywhere(`${ASKS_HIM}|please|how about|why not`);
export const isQuestion = ({ gist }: Sentence): boolean =>
  /\?\W*$/.test(gist) ||
  words.OPENS_QUESTION.test(gist) ||
  (/^(?:can|could|would|will) you\b/.test(gist) && words.IN_GENERAL.test(gist));

function roleOfClause(clause: Clause, { gist: whole }: Sentence): Role {
  const { gist, mood, verb } = clause;
  if (mood === "statement" || words.FAREWELL.test(gist) || words.ASKS_TO_BE_TOLD.test(gist)) return "aside";
  const steps = stepsIn(clause, { named: [], before: [] });
  if (steps.length === 0) {
    if (mood === "command" && !clause.isNegated && gist.endsWith(":") && verb !== "price" && verb !== "buy")
      return "order";
    if (mood === "command" && !clause.isNegated && verb === "empty" && /\bempty it\b/.test(gist)) return "order";
    const isWork = verb !== undefined && !["come", "price", "buy"].includes(verb);
    const isDated = gist.endsWith(":") && visitDaysIn(gist).length > 0;
    return isWork || isDated || THE_REST.test(gist) ? "detail" : "aside";
  }
  if (words.CONFIRMS.test(gist) && steps.every(({ kind }) => kind === "visit")) return "detail";
  const isOnlyDay = steps.every(({ kind }) => kind === "visit") && !CALLS_HIM.test(gist);
  const isPlaced = steps.some(
    (step) =>
      step.kind === "slots" &&
      step.places.length > 0 &&
      (step.products.length > 0 || step.act !== "load" || (step.unknown && /^S_\w+:/.test(gist))),
  );
  const isSparing = steps.every(
    (step) =>
      ("isOn" in step && !step.isOn) ||
      step.kind === "keep-rest" ||
      (step.kind === "slots" && ["leave", "drop"].includes(step.act)),
  );
  if (isSparing || (steps[0]?.kind === "cancel" && verb !== "cancel")) return "detail";
  if (isOnlyDay)
    return /\bplease\b/.test(whole) && whole.split(" ").length <= 6 && visitDaysIn(gist).length > 0
      ? "order"
      : "detail";
  if (mood === "command" || isPlaced || USUAL.test(gist) || SAME.test(gist)) return "order";
  if (mood === "wish")
    return verb || /\b(?:is|are) off\b|\bneed you\b|\b(?:i|we)\b.*P_/.test(gist) ? "order" : "detail";
  const isTerse =
    (verb !== undefined || /\b(?:just|only)\b|D_/.test(whole)) &&
    gist.split(" ").length <= 8 &&
    !/ed\b/.test(gist) &&
    steps.some(({ kind }) => kind !== "visit");
  return /\bplease\b/.test(whole) || isTerse ? "order" : "detail";
}

/** "Can you come on a Saturday?" and "can you collect coins?" ask what he does. */
function isRequest(sentence: Sentence, weekdays: readonly number[]): boolean {
  const { gist } = sentence;
  if (words.OPENS_QUESTION.test(gist) || words.ASKS_TO_BE_TOLD.test(gist)) return false;
  if (
    words.OPENS_YES_OR_NO.test(gist) ||
    /\bor (?:is|do|does|would|should|must|will|can) (?:it|i|you|we|that)\b/.test(gist)
  )
    return false;
  if (!REQUEST.test(gist)) return sentence.clauses.some(({ mood }) => mood === "command") && !/\bor\b/.test(gist);
  if (/\bplease\b/.test(gist)) return true;
  if (/\bpossibly\b/.test(gist) && !(/D_/.test(gist) && /[SP]_|everything|coins|refill|restock|top up/.test(gist)))
    return false;
  const named = [...gist.matchAll(/D_w(\d)/g)].map(([, weekday]) => Number(weekday));
  const isOffRound =
    (named.length > 0 && !named.some((day) => weekdays.includes(day))) || /D_r0|D_every|_every/.test(gist);
  if (words.IN_GENERAL.test(gist) || (isOffRound && !/[SP]_|everything/.test(gist))) return false;
  return /[SPD]_|\b(?:the (?:coins?|cash|machine|visit|usual|booking)|everything|it|that)\b/.test(gist);
}

function roleOf(sentence: Sentence, weekdays: readonly number[]): Role {
  const { gist, clauses } = sentence;
  if (sentence.isHead) return "detail";
  if (isQuestion(sentence) && !isRequest(sentence, weekdays)) return "question";
  const roles = clauses.map((clause) => roleOfClause(clause, sentence));
  const first = roles.indexOf("order");
  const lead = clauses
    .slice(0, first < 0 ? undefined : first + 1)
    .map((clause) => clause.gist)
    .join(" ");
  const isSupposed =
    (words.WHAT_IF.test(lead) || words.LATER.test(first < 0 ? lead : (clauses[first]?.gist ?? ""))) &&
    !/\bplease\b|\b(?:could|can) you\b/.test(clauses[first]?.gist ?? "") &&
    !(first > 0 && /\bso\b|;| - /.test(gist));
  if (isSupposed || (first >= 0 && words.ASKS_TO_BE_TOLD.test(lead) && /\b(?:if|whether)\b/.test(lead)))
    return isQuestion(sentence) ? "question" : "aside";
  if (first >= 0) return "order";
  if (isQuestion(sentence) || words.ASKS_TO_BE_TOLD.test(gist)) return "question";
  const namesVisit =
    (DATES_ORDER.test(gist) || STARTS_FROM.test(gist)) && visitDaysIn(gist).length > 0 && !words.FAREWELL.test(gist);
  return roles.includes("detail") || namesVisit ? "detail" : "aside";
}

/** A list takes after the line that heads it: one under "Current stock:" or "What if we did this?" orders nothing. */
export function rolesIn(sentences: readonly Sentence[], weekdays: readonly number[]): Role[] {
  let under: Role | undefined;
  return sentences.map((sentence, at) => {
    const { gist, isItem, clauses } = sentence;
    const own = isItem && under === "order" && COUNTED_THING.test(gist) ? "detail" : roleOf(sentence, weekdays);
    const isListed = isItem || (under !== undefined && /^(?:\d+ (?:x )?)?[SP]_/.test(gist));
    const isHeading = gist.endsWith(":") || (!isListed && sentences[at + 1]?.isItem === true);
    const isTold = clauses.some(({ mood, gist: words }) => mood === "command" && /\bplease\b/.test(words));
    const role =
      !isListed || under === undefined || own === "question"
        ? own
        : under === "aside"
          ? isTold
            ? own
            : "aside"
          : own === "detail" && /[SP]_/.test(gist) && under === "order"
            ? "order"
            : own;
    if (isHeading && !(isItem && under === "aside")) {
      const last = clauses.at(-1)?.gist ?? "";
      const isPlan =
        /\bto (?:load|put|do)\b/.test(last) || (words.PLANS.test(last) && !/\b(?:current|arriv|deliver)/.test(last));
      const isReport =
        words.WHAT_IF.test(gist) ||
        (gist.endsWith(":") && (own === "question" || (words.REPORTS.test(last) && !isPlan)));
      under = own === "order" ? "order" : isReport ? "aside" : "detail";
    } else if (!isListed) under = undefined;
    return role;
  });
}
