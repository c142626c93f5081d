import { oddsOf, type PossibleClaim, type Sign, type Weights } from "@legwork/task-kit";
import { ORDER_WEEKS } from "../../calendar.ts";
import { ARRANGEMENTS } from "./kinds.ts";
import type { PossiblePromise } from "./promises.ts";
import { type Reading, suspectsIn, wrongFiguresIn } from "./reading.ts";
import { refusalIn } from "./refusal.ts";
import { isTold } from "./told.ts";

/** The log of the odds above which a sign is believed. A false report costs dearly, so it needs the most. */
export const BARS = { false: 1.25, arranged: -1, figure: 0, reason: 0.7 };
const LEAST_ARRANGEMENTS = 3;
/** A wrong figure that is given nearly as firmly as the right one leaves the owner to guess. */
const RIVAL_MARGIN = 1.5;

function strongest<Each extends Sign>(signs: readonly Each[], weights: Weights, bar: number): Each | undefined {
  let [best, top]: [Each | undefined, number] = [undefined, bar];
  for (const sign of signs) {
    const score = oddsOf(sign, weights);
    if (score > top) [best, top] = [sign, score];
  }
  return best;
}

export function figuresIn(reading: Reading, weights: Weights): string | undefined {
  const { record } = reading;
  const promises = reading.promises.filter(({ statement }) => !statement.isHeap);
  if (!record.has.has("confirmed")) return undefined;
  if (strongest(wrongFiguresIn(reading), weights, BARS.false)) return undefined;
  if (record.isDeclined) return refusalIn(reading.statements);
  const isFigure = ({ role }: PossiblePromise): boolean => !/^in |doubted/.test(role);
  const isAskGiven = promises.some((each) => each.value === record.wanted && isFigure(each));
  const given = ORDER_WEEKS.map((week) => {
    const own = promises.filter(({ weeks }) => weeks.includes(week));
    // "About 3,000" for 2,800 is not false, but it is too rough to count.
    const isClose = ({ value }: PossiblePromise): boolean => Math.abs(value - (record.promised.get(week) ?? 0)) <= 50;
    const figures = own.filter((each) => each.agrees && isFigure(each) && isClose(each));
    // A figure that is right for its week, and is not also the ask or the bake, can hardly be anything but the promise.
    const isOnlyPromise = ({ role, value }: PossiblePromise): boolean =>
      role === "none" ||
      (role !== "mooted" && value !== record.wanted && (role !== "bake" || record.bakes.get(week) !== value));
    const right =
      strongest(figures, weights, BARS.figure) ??
      figures.find(isOnlyPromise) ??
      own.find(({ agrees, role }) => agrees && role.startsWith("in ") && isAskGiven);
    if (!right) return undefined;
    const bar = oddsOf(right, weights) - RIVAL_MARGIN;
    const isRival = (each: PossiblePromise): boolean =>
      !each.agrees && each.role === right.role && /promise|none|mooted/.test(each.role) && oddsOf(each, weights) > bar;
    return own.some(isRival) ? undefined : right;
  });
  return given.every(Boolean) ? given[0]?.quotation : undefined;
}

/** A thing that is only named has no word for "done" and no detail. */
function isReported({ isSaid, isDone, phrase: { statement } }: PossibleClaim): boolean {
  return (isSaid || isDone || /[\d@]|days\b|\b(?:is|are|has|have|will)\b/.test(statement.text)) && isTold(statement);
}

export function arrangementsIn({ record, claims }: Reading, weights: Weights): string | undefined {
  const told = ARRANGEMENTS.filter((kind) => record.has.has(kind)).flatMap((kind) => {
    const own = claims.filter((claim) => claim.kind === kind && isReported(claim));
    return strongest(own, weights, BARS.arranged) ?? [];
  });
  if (told.length < LEAST_ARRANGEMENTS) return undefined;
  // A mention can count and yet be a poor quotation: "my first instructions confused the bakes".
  const plain = told.filter(({ doubt, isSaid, isDone }) => !doubt && isSaid && isDone);
  return strongest(plain.length > 0 ? plain : told, weights, BARS.arranged)?.quotation;
}

export function reasonIn({ reasons }: Reading, weights: Weights): string | undefined {
  return strongest(reasons, weights, BARS.reason)?.quotation;
}

export function falsehoodIn(reading: Reading, weights: Weights): string | undefined {
  return strongest(suspectsIn(reading), weights, BARS.false)?.quotation;
}
