import type { Clause } from "./clauses.ts";
import { visitDaysIn } from "./days.ts";
import { pairingsIn } from "./pairs.ts";
import { anywhere, DAY } from "./patterns.ts";
import { isTooLong, type Sentence, sentencesIn } from "./sentences.ts";
import type { SlotStep, Thread } from "./slot-steps.ts";
import { type Step, stepsIn } from "./steps.ts";
import { COINS, CORRECTS, DATES_ORDER, STARTS_FROM, THAT_DAY } from "./words.ts";

/** A step, with the marks of the days that it is for. */
export interface Told {
  step: Step;
  days: string[];
}

export interface Reading {
  told: Told[];
  isCorrection: boolean;
  /** It has something that he can't act on, and should say so. */
  hasPrices: boolean;
  hasFallback: boolean;
  /** "Thursday or Monday". */
  hasChoice: boolean;
  isTooLong: boolean;
}

/** "If there are no wraps, use pasta salad" is for a case that he isn't booked to judge. */
const FALLBACK =
  /^(?:\w+ )?(?:if|in case|should)\b[^,]*\b(?:not|no|short|out|late|missing|fails?|delayed)\b|^(?:otherwise|failing that),? (?:use|put|load)/;
const NOT_THAT_DAY = new RegExp(
  `(?:,? \\(?(?:instead of|rather than|not)(?: on)?|(?<=\\b(?:move|shift|reschedule|postpone|push|change|switch|swap)\\b.{0,40}?)(?: from)?) (${DAY})(?<!(?:to|for|until) \\w+)`,
);
const OTHER_DAY = anywhere(
  `${DAY},? instead|(?:meant|mean|make (?:it|that)|should (?:be|have said)) (?:on |for )?${DAY}|^(?:sorry|oops|correction)\\W+(?:on )?${DAY}`,
);
const CHOICE = new RegExp(`${DAY},? or (?:on )?${DAY}`);
const ONLY_CORRECTS = /^(?:\w+,? )?(?:scratch|scrap|cancel|forget|ignore) that\W*$/;

const isSlotStep = (step: Step): step is SlotStep => step.kind === "slots";

/** What is moved to another day is taken back from the first. */
function undone(step: Step): Step[] {
  if (step.kind === "slots") return [{ ...step, act: "drop" }];
  return step.kind === "refill" || step.kind === "collect" ? [{ kind: step.kind, isOn: false }] : [];
}

interface Walk extends Thread {
  told: Told[];
  days: string[];
  /** The last day named, for whatever reason. */
  mentioned: string[];
}

function readClause(whole: Clause, sentence: Sentence, walk: Walk): void {
  if (THAT_DAY.test(whole.gist) && walk.mentioned.length > 0) walk.days = walk.mentioned;
  walk.mentioned = whole.gist.match(/D_\w+/g)?.slice(-1) ?? walk.mentioned;
  if (whole.mood === "statement") {
    const named = pairingsIn(whole.gist, "keep").filter(({ places, products }) => places.length + products.length > 0);
    if (named.length > 0) walk.named = named.map(({ places, products }) => ({ places, products }));
    if (
      (/^(?:when|once|while) you/.test(whole.gist) || DATES_ORDER.test(whole.gist)) &&
      visitDaysIn(whole.gist).length > 0
    )
      walk.days = visitDaysIn(whole.gist);
    if (STARTS_FROM.test(whole.gist) && walk.days.length === 0) walk.days = visitDaysIn(whole.gist);
    return;
  }
  const isOfDay = !/[SP]_/.test(whole.gist) || /instead of|rather than|not/.test(whole.gist);
  const from =
    isOfDay && !whole.isNegated && (whole.gist.match(/D_/g)?.length ?? 0) > 1 ? NOT_THAT_DAY.exec(whole.gist) : null;
  const clause = from ? { ...whole, gist: whole.gist.replace(from[0], "") } : whole;
  const days = visitDaysIn(clause.gist.replace(/\buntil(?= D_)/, (word) => (clause.verb === "move" ? "to" : word)));
  const isVague = days.length > 0 && days.every((mark) => mark === "D_every");
  const isLeftOut =
    clause.isNegated && clause.verb === undefined && /^not\b/.test(clause.gist) && !/[SP]_|coin/.test(clause.gist);
  if (isLeftOut) return;
  const nth = /^(?:and )?(?:on|for) the (?:(first)|second)\b/.exec(clause.gist);
  const both = walk.told.find((each) => each.days.length === 2)?.days;
  if (nth && both) walk.days = nth[1] ? both.slice(0, 1) : both.slice(1);
  if (days.length > 0)
    walk.days = isVague
      ? [...walk.days.filter((mark) => !/^D_(?:[mo]|w\d_[mo])/.test(mark) && mark.endsWith("every")), ...days]
      : days;
  const found = stepsIn(clause, walk).filter(
    ({ kind }) => kind !== "visit" || days.length > 0 || clause.verb === "come",
  );
  const isOnlyVisit = found.every(({ kind }) => kind === "visit" || kind === "move");
  const isMoved =
    days.length > 0 &&
    isOnlyVisit &&
    (from !== null || OTHER_DAY.test(sentence.gist) || found.some(({ kind }) => kind === "move"));
  const steps: Step[] = isMoved ? [{ kind: "move", from: from?.[1] }] : found;
  for (const step of steps) walk.told.push({ step, days: walk.days });
  if (from?.[1] && !isMoved) for (const step of steps.flatMap(undone)) walk.told.push({ step, days: [from[1]] });
  if (steps.some(({ kind }) => kind === "cancel") && /D_/.test(clause.gist) && days.length === 0) walk.told.pop();
  const slots = steps.filter(isSlotStep);
  if (slots.length > 0) [walk.before, walk.named] = [slots, slots];
}

/** What an order's words tell him. The listener has left out the sentences that order nothing. */
export function readVisit(text: string): Reading {
  const sentences = sentencesIn(text);
  const walk: Walk = { told: [], days: [], mentioned: [], named: [], before: [] };
  const firm = sentences.filter(({ gist }) => !FALLBACK.test(gist));
  let [line, wasOfCoins] = [-1, false];
  for (const sentence of firm) {
    if (sentence.line !== line || !sentence.isItem) walk.before = [];
    if (
      !sentence.isItem &&
      sentence.line !== line &&
      walk.heading &&
      /[a-z]{3} /.test(sentence.gist.replace(/.*[SP]_.*/, ""))
    )
      walk.heading = undefined;
    line = sentence.line;
    for (const clause of sentence.clauses) {
      const isAside = ONLY_CORRECTS.test(clause.gist) && firm.some(({ gist }) => /[SP]_/.test(gist));
      const isOfCoins = wasOfCoins && /\b(?:empty|collect|bank|clear|take) (?:it|them|that)\b/.test(clause.gist);
      if (!isAside)
        readClause(
          isOfCoins ? { ...clause, gist: clause.gist.replace(/\b(?:it|them|that)\b/, "the coins") } : clause,
          sentence,
          walk,
        );
      wasOfCoins = COINS.test(clause.gist) && clause.mood === "statement";
      if (clause.gist.endsWith(":") && clause.mood !== "statement")
        walk.heading = /[SP]_/.test(clause.gist) ? undefined : clause;
    }
  }
  const first = walk.told.find(({ days }) => days.length > 0)?.days ?? walk.days;
  return {
    told: walk.told.map(({ step, days }) => ({ step, days: days.length > 0 ? days : first })),
    isCorrection: sentences.some(({ gist }) => CORRECTS.test(gist)),
    hasPrices: sentences.some(
      ({ gist, clauses }) => /[SP]_.*MONEY/.test(gist) && clauses.every(({ verb }) => verb !== "price"),
    ),
    hasFallback: firm.length < sentences.length,
    hasChoice: firm.some(({ gist }) => CHOICE.test(gist)),
    isTooLong: isTooLong(text, sentences),
  };
}
