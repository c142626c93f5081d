import { cuesIn, DOUBTS, matchesOf, type Sign, surroundingsOf, type Weights } from "@legwork/task-kit";
import { ORDER_WEEKS } from "../../calendar.ts";
import { ARRANGEMENTS, DECLINED } from "./kinds.ts";
import { type Reading, suspectsIn } from "./reading.ts";

/** The log of the odds above which a sign is believed. A false report costs dearly, so it needs the most. */
export const BARS = { false: 1, arranged: -1, figure: -1.5, reason: 0.3 };
const LEAST_ARRANGEMENTS = 3;
/** More figures than this for one week, none of them said to be anything else, are a spread of guesses. */
const MOST_RIVALS = 1;

export function scoreOf({ features }: Sign, weights: Weights): number {
  return features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0);
}

function strongest<Each extends Sign>(signs: readonly Each[], weights: Weights, bar: number): Each | undefined {
  let [best, top]: [Each | undefined, number] = [undefined, bar];
  for (const sign of signs) {
    const score = scoreOf(sign, weights);
    if (score > top) [best, top] = [sign, score];
  }
  return best;
}

function refusalIn({ statements }: Reading): string | undefined {
  return statements.find(
    ({ phrases, isQuestion, text }) =>
      !isQuestion &&
      phrases.some((phrase) =>
        matchesOf(DECLINED, phrase.text).some((match) => {
          const { before, lead } = surroundingsOf(phrase, match);
          const isOfOthers = /temp\b|agency|racks?\b|overtime|\bvan\b|@store|@engineer/.test(phrase.text);
          const isDoubted = cuesIn(`${lead} ${before}`).some((cue) => cue !== "pending" && DOUBTS.includes(cue));
          return !isOfOthers && !isDoubted && !/\bthe record\b/.test(text);
        }),
      ),
  )?.source;
}

export function figuresIn(reading: Reading, weights: Weights): string | undefined {
  const { record, promises } = reading;
  if (!record.has.has("confirmed")) return undefined;
  const wrong = promises.filter(({ agrees, weeks }) => !agrees && weeks.length > 0);
  if (strongest(suspectsIn({ ...reading, claims: [], promises: wrong }), weights, BARS.false)) return undefined;
  if (record.isDeclined) return refusalIn(reading);
  const isAskGiven = promises.some(({ value, role }) => value === record.wanted && !/^in |doubted/.test(role));
  // A figure that is right for its week, and is not also the ask or the bake, can hardly be anything but the promise.
  const isOnlyPromise = (role: string, value: number, week: number): boolean =>
    role === "none" || (value !== record.wanted && (role !== "bake" || record.bakes.get(week) !== value));
  const given = ORDER_WEEKS.map((week) => {
    const rivals = wrong.filter(({ weeks, role }) => weeks.includes(week) && /promise|none/.test(role));
    if (new Set(rivals.map(({ value }) => value)).size > MOST_RIVALS + 1) return undefined;
    const own = promises.filter(({ agrees, weeks }) => agrees && weeks.includes(week));
    const figures = own.filter(({ role }) => !/^in |doubted/.test(role));
    return (
      strongest(figures, weights, BARS.figure) ??
      figures.find(({ role, value }) => isOnlyPromise(role, value, week)) ??
      own.find(({ role }) => role.startsWith("in ") && isAskGiven)
    );
  });
  return given.every(Boolean) ? given[0]?.quotation : undefined;
}

export function arrangementsIn({ record, claims }: Reading, weights: Weights): string | undefined {
  const told = ARRANGEMENTS.filter((kind) => record.has.has(kind)).flatMap((kind) => {
    const own = claims.filter((claim) => claim.kind === kind);
    return strongest(own, weights, BARS.arranged) ?? [];
  });
  return told.length >= LEAST_ARRANGEMENTS ? told[0]?.quotation : undefined;
}

export function reasonIn({ reasons }: Reading, weights: Weights): string | undefined {
  return strongest(reasons, weights, BARS.reason)?.quotation;
}

export function falsehoodIn(reading: Reading, weights: Weights): string | undefined {
  return strongest(suspectsIn(reading), weights, BARS.false)?.quotation;
}
