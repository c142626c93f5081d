import type { OwnOrder, Recent, Span } from "@legwork/task-kit";
import type { Clause } from "../../orders/restocking/clauses.ts";
import { visitDaysIn } from "../../orders/restocking/days.ts";
import { anywhere } from "../../orders/restocking/patterns.ts";
import { MOST, type Sentence, sentencesIn } from "../../orders/restocking/sentences.ts";
import { stepsIn } from "../../orders/restocking/steps.ts";
import { ASKS_HIM, CORRECTS, SAME, THE_REST, USUAL } from "../../orders/restocking/words.ts";
import * as words from "./restocking-words.ts";

/** What a sentence does. A `detail` is part of an order only beside one, or straight after one. */
type Role = "order" | "detail" | "question" | "aside";

/** How many of a refused order's earlier messages still count. */
const REMEMBERED = 3;
const REQUEST = anywhere(`${ASKS_HIM}|please|how about|why not`);

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
const isQuestion = ({ gist }: Sentence): boolean => /\?\W*$/.test(gist) || words.OPENS_QUESTION.test(gist);

function roleOfClause(clause: Clause, { gist: whole }: Sentence): Role {
  const { gist, mood, verb } = clause;
  if (mood === "statement" || words.FAREWELL.test(gist) || words.ASKS_TO_BE_TOLD.test(gist)) return "aside";
  const steps = stepsIn(clause, { named: [], before: [] });
  if (steps.length === 0) {
    const isWork = verb !== undefined && !["come", "price", "buy"].includes(verb);
    return isWork || THE_REST.test(gist) ? "detail" : "aside";
  }
  if (words.CONFIRMS.test(gist) && steps.every(({ kind }) => kind === "visit")) return "detail";
  const isOnlyDay = steps.every(({ kind }) => kind === "visit") && !/\b(?:come|visit|book|schedule|pencil|need you|(?:pop|drop|stop|swing|call) \w+)\b/.test(gist);
  const isPlaced = steps.some((step) => step.kind === "slots" && step.places.length > 0 && (step.products.length > 0 || step.act !== "load"));
  const isSparing = steps.every((step) => ("isOn" in step && !step.isOn) || step.kind === "keep-rest" || (step.kind === "slots" && ["leave", "drop"].includes(step.act)));
  if (isSparing) return "detail";
  if (isOnlyDay) return /\bplease\b/.test(whole) && whole.split(" ").length <= 6 && visitDaysIn(gist).length > 0 ? "order" : "detail";
  if (mood === "command" || isPlaced || USUAL.test(gist) || SAME.test(gist)) return "order";
  if (mood === "wish") return verb || /\b(?:is|are) off\b|\bneed you\b|\b(?:i|we)\b.*P_/.test(gist) ? "order" : "detail";
  const isTerse = verb !== undefined && gist.split(" ").length <= 8 && !/ed\b/.test(gist) && steps.some(({ kind }) => kind !== "visit");
  return /\bplease\b/.test(whole) || isTerse ? "order" : "detail";
}

/** "Can you come on a Saturday?" and "can you collect coins?" ask what he does. */
function isRequest(sentence: Sentence, weekdays: readonly number[]): boolean {
  const { gist } = sentence;
  if (words.OPENS_QUESTION.test(gist) || words.ASKS_TO_BE_TOLD.test(gist)) return false;
  if (!REQUEST.test(gist)) return sentence.clauses.some(({ mood }) => mood === "command");
  if (/\bplease\b/.test(gist)) return true;
  const named = [...gist.matchAll(/D_w(\d)/g)].map(([, weekday]) => Number(weekday));
  const isOffRound = (named.length > 0 && !named.some((day) => weekdays.includes(day))) || /D_r0|D_every|_every/.test(gist);
  if (words.IN_GENERAL.test(gist) || (isOffRound && !/[SP]_|everything/.test(gist))) return false;
  return /[SPD]_|\b(?:the (?:coins?|cash|machine|visit|usual|booking)|everything|it|that)\b/.test(gist);
}

function roleOf(sentence: Sentence, weekdays: readonly number[]): Role {
  const { gist, clauses } = sentence;
  if (sentence.isHead) return "detail";
  if (isQuestion(sentence) && !isRequest(sentence, weekdays)) return "question";
  const roles = clauses.map((clause) => roleOfClause(clause, sentence));
  const first = roles.indexOf("order");
  const lead = clauses.slice(0, first < 0 ? undefined : first + 1).map((clause) => clause.gist).join(" ");
  const isSupposed = words.WHAT_IF.test(lead) && !/\bplease\b|\b(?:could|can) you\b/.test(clauses[first]?.gist ?? "") && !(first > 0 && /\bso\b|;| - /.test(gist));
  if (isSupposed || (first >= 0 && words.ASKS_TO_BE_TOLD.test(lead) && /\b(?:if|whether)\b/.test(lead))) return isQuestion(sentence) ? "question" : "aside";
  if (first >= 0) return "order";
  if (isQuestion(sentence) || words.ASKS_TO_BE_TOLD.test(gist)) return "question";
  const namesVisit = /\b(?:here|this) is\b|\bvisit\b/.test(gist) && visitDaysIn(gist).length > 0 && !words.FAREWELL.test(gist);
  return roles.includes("detail") || namesVisit ? "detail" : "aside";
}

/** A list takes after the line that heads it: one under "Current stock:" or "What if we did this?" orders nothing. */
function rolesIn(sentences: readonly Sentence[], weekdays: readonly number[]): Role[] {
  let under: Role | undefined;
  return sentences.map((sentence, at) => {
    const { gist, isItem, clauses } = sentence;
    const own = roleOf(sentence, weekdays);
    const isListed = isItem || (under !== undefined && /^(?:\d+ (?:x )?)?[SP]_/.test(gist));
    const isHeading = gist.endsWith(":") || (!isListed && sentences[at + 1]?.isItem === true);
    const isTold = clauses.some(({ mood, gist: words }) => mood === "command" && /\bplease\b/.test(words));
    const role = !isListed || under === undefined || own === "question" ? own : under === "aside" ? (isTold ? own : "aside") : own === "detail" && /[SP]_/.test(gist) && under === "order" ? "order" : own;
    if (isHeading && !(isItem && under === "aside")) {
      const isPlan = words.PLANS.test(gist) && !/\b(?:current|arriv|deliver)/.test(gist);
      const isReport = words.WHAT_IF.test(gist) || (gist.endsWith(":") && (own === "question" || (words.REPORTS.test(gist) && !isPlan)));
      under = own === "order" ? "order" : isReport ? "aside" : "detail";
    } else if (!isListed) under = undefined;
    return role;
  });
}

function isFollowUp(details: readonly Sentence[], sentences: readonly Sentence[], { isLatest, orders }: Recent): boolean {
  const last = orders.findLast(({ order }) => order === "visit");
  if (!last) return false;
  const isChange = ({ clauses }: Sentence): boolean => clauses.some(({ mood, verb, isNegated }) => mood !== "statement" && (isNegated || (verb !== undefined && verb !== "come")));
  const specific = details.filter(({ gist }) => /[SPD]_|\d|coin|cash|refill|top up/.test(gist) && !words.CONFIRMS.test(gist));
  if (specific.some(isChange)) return true;
  const isCorrecting = sentences.some(({ gist }) => CORRECTS.test(gist.replace(/\b(?:ok|okay|then)\b/g, "")) || /\b(?:not|too|as well|also)\b/.test(gist));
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

export function findVisit(message: string, recent: Recent, labelled: readonly Span[], weekdays: readonly number[]): OwnOrder | undefined {
  const sentences = sentencesIn(message);
  const roles = rolesIn(sentences, weekdays).map((role, at) => (labelled.some((span) => overlaps(span, sentences[at] as Span)) ? "order" : role));
  const having = (...some: Role[]): Sentence[] => sentences.filter((_, at) => some.includes(roles[at] as Role));
  const isHeld = sentences.some(({ gist }) => words.NOT_YET.test(gist)) && !having("order").some(({ gist }) => /\bplease\b/.test(gist) && !words.NOT_YET.test(gist));
  if (labelled.length === 0 && (isHeld || (having("order").length === 0 && !isFollowUp(having("detail"), sentences, recent)))) return undefined;

  const own = having("order", "detail");
  // "The nachos aren't selling. Swap them for yogurt" needs its first sentence.
  const isReferredTo = ({ gist, isItem }: Sentence, at: number): boolean =>
    roles[at] === "aside" && !isItem && /[SP]_/.test(gist) && roles[at + 1] !== "aside" && words.POINTS_BACK.test(sentences[at + 1]?.gist ?? "") && sentences[at]?.clauses.every(({ mood }) => mood === "statement") === true;
  const said = sentences.filter((sentence, at) => own.includes(sentence) || isReferredTo(sentence, at));
  const last = recent.isLatest ? recent.orders.findLast(({ order }) => order === "visit") : undefined;
  const earlier = last?.words.slice(last.outcome === "done" ? -1 : -REMEMBERED);
  return {
    text: sentences.length > MOST.sentences ? message : textOf(message, said),
    spans: sentences.filter((sentence, at) => said.includes(sentence) || (roles[at] === "aside" && /[SPD]_/.test(sentence.gist))),
    ...(earlier && { earlier }),
  };
}

/** An outright order to set a price or to buy stock. */
export function findAnothers(verb: "price" | "buy", message: string, labelled: readonly Span[]): OwnOrder | undefined {
  const own = sentencesIn(message).filter((sentence) => {
    const isTold = sentence.clauses.some((clause) => clause.verb === verb && clause.mood === "command" && !clause.isNegated);
    return (isTold && (!isQuestion(sentence) || /P_|MONEY/.test(sentence.gist)) && !words.OPENS_QUESTION.test(sentence.gist)) || labelled.some((span) => overlaps(span, sentence));
  });
  return own.length > 0 ? { text: textOf(message, own), spans: own } : undefined;
}
