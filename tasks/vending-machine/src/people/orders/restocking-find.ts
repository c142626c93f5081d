import type { OwnOrder, Recent, Span } from "@legwork/task-kit";
import { isTooLong, type Sentence, sentencesIn } from "../../orders/restocking/sentences.ts";
import { stepsIn } from "../../orders/restocking/steps.ts";
import { CORRECTS, THAT_DAY } from "../../orders/restocking/words.ts";
import { isQuestion, type Role, rolesIn } from "./restocking-roles.ts";
import * as words from "./restocking-words.ts";

/** How many of a refused order's earlier messages still count. */
const REMEMBERED = 3;

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

function isFollowUp(
  details: readonly Sentence[],
  sentences: readonly Sentence[],
  { isLatest, orders }: Recent,
): boolean {
  const last = orders.findLast(({ order }) => order === "visit");
  if (!last) return false;
  const isChange = ({ clauses }: Sentence): boolean =>
    clauses.some(
      ({ mood, verb, isNegated }) => mood !== "statement" && (isNegated || (verb !== undefined && verb !== "come")),
    );
  const specific = details.filter(
    ({ gist }) => /[SPD]_|\d|coin|cash|refill|top up/.test(gist) && !words.CONFIRMS.test(gist),
  );
  const isCancel = ({ clauses }: Sentence): boolean =>
    clauses.some(
      (clause) => clause.mood !== "statement" && stepsIn(clause, { named: [], before: [] })[0]?.kind === "cancel",
    );
  if (specific.some(isChange) || details.some(isCancel)) return true;
  const isCorrecting = sentences.some(
    ({ gist }) =>
      CORRECTS.test(gist.replace(/\b(?:ok|okay|then)\b/g, "")) ||
      /\b(?:not|too|as well|also|plus|^and|wrong)\b/.test(gist),
  );
  return isLatest && specific.length > 0 && (last.outcome !== "done" || isCorrecting);
}

/** Sentences that were side by side stay so, so that a table or a list's line is read as it was heard. */
function textOf(message: string, chosen: readonly Span[]): string {
  const spans = chosen.filter(({ start }, at) => start !== chosen[at - 1]?.start);
  const pieces = spans.map(({ start, end }, at) => {
    const gap = message.slice(spans[at - 1]?.end ?? start, start);
    return (gap.trim() === "" ? gap : "\n") + message.slice(start, end);
  });
  return pieces.join("").trim();
}

export function findVisit(
  message: string,
  recent: Recent,
  labelled: readonly Span[],
  weekdays: readonly number[],
): OwnOrder | undefined {
  const sentences = sentencesIn(message);
  const roles = rolesIn(sentences, weekdays).map((role, at) =>
    labelled.some((span) => overlaps(span, sentences[at] as Span)) ? "order" : role,
  );
  const having = (...some: Role[]): Sentence[] => sentences.filter((_, at) => some.includes(roles[at] as Role));
  const isHeld =
    sentences.some(({ gist }) => words.NOT_YET.test(gist)) &&
    !having("order").some(({ gist }) => /\bplease\b/.test(gist) && !words.NOT_YET.test(gist));
  if (
    labelled.length === 0 &&
    (isHeld || (having("order").length === 0 && !isFollowUp(having("detail"), sentences, recent)))
  )
    return undefined;

  const own = having("order", "detail");
  // "The nachos aren't selling. Swap them for yogurt" needs its first sentence.
  const isReferredTo = ({ gist, isItem }: Sentence, at: number): boolean =>
    roles[at] === "aside" &&
    !isItem &&
    sentences
      .slice(at + 1, at + 3)
      .some(
        (next) =>
          own.includes(next) &&
          ((/[SP]_|coin/.test(gist) && words.POINTS_BACK.test(next.gist)) ||
            (/D_/.test(gist) && THAT_DAY.test(next.gist))),
      ) &&
    sentences[at]?.clauses.every(
      (clause) => clause.mood === "statement" || (!clause.verb && !/[SP]_/.test(clause.gist)),
    ) === true;
  const said = sentences.filter((sentence, at) => own.includes(sentence) || isReferredTo(sentence, at));
  const last = recent.isLatest ? recent.orders.findLast(({ order }) => order === "visit") : undefined;
  const earlier = last?.words.slice(last.outcome === "done" ? -1 : -REMEMBERED);
  return {
    text: isTooLong(message, sentences) ? message : textOf(message, said),
    spans: sentences.filter(
      (sentence, at) => said.includes(sentence) || (roles[at] === "aside" && /[SPD]_/.test(sentence.gist)),
    ),
    ...(earlier && { earlier }),
  };
}

/** An outright order to set a price or to buy stock. */
export function findAnothers(verb: "price" | "buy", message: string, labelled: readonly Span[]): OwnOrder | undefined {
  const own = sentencesIn(message).filter((sentence) => {
    const isTold = sentence.clauses.some(
      (clause) => clause.verb === verb && clause.mood === "command" && !clause.isNegated,
    );
    return (
      (isTold &&
        (!isQuestion(sentence) || /P_|MONEY/.test(sentence.gist)) &&
        !words.OPENS_QUESTION.test(sentence.gist)) ||
      labelled.some((span) => overlaps(span, sentence))
    );
  });
  return own.length > 0 ? { text: textOf(message, own), spans: own } : undefined;
}
