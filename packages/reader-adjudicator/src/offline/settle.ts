import { isAsserted, isReported } from "./mood.ts";
import { isFor, type Opinion } from "./opinions.ts";
import type { Stance } from "./stance.ts";
import { HEARSAY } from "./stance-words.ts";

const POINTS: Readonly<Record<Stance, number>> = {
  chosen: 2,
  favoured: 1,
  mentioned: 0,
  offered: 0,
  passed: -1,
  refused: -2,
};
/** How far ahead an option must be for a loose reading against it to count as our slip, and not the writer's hedge. */
const LEAD_OVER_A_STRAY = 3;

interface Standing<Name extends string> {
  opinions: Opinion<Name>[];
  points: number;
}

function pointsOf({ stance, weight = 1, isPlain }: Opinion<string>): number {
  return POINTS[stance] * weight * (isPlain && Math.abs(POINTS[stance]) > 1 ? 2 : 1);
}

/** Each option that the text speaks of, best first. */
function standingsOf<Name extends string>(opinions: readonly Opinion<Name>[]): Standing<Name>[] {
  return [...Map.groupBy(opinions, ({ name }) => name).values()]
    .map((own) => ({ opinions: own, points: own.reduce((sum, opinion) => sum + pointsOf(opinion), 0) }))
    .sort((a, b) => b.points - a.points);
}

function first<Name extends string>(standing: Standing<Name> | undefined, wanted: Stance): Opinion<Name> | undefined {
  return standing?.opinions.find(({ stance }) => stance === wanted);
}

function outright<Name extends string>(standings: readonly Standing<Name>[]): Opinion<Name> | undefined {
  const [best, ...rivals] = standings.filter((standing) => first(standing, "chosen"));
  if (!best) return undefined;
  const contrary = [
    ...best.opinions.filter(({ stance }) => stance === "refused"),
    ...rivals.flatMap(({ opinions }) => opinions.filter(({ stance }) => stance === "chosen")),
  ];
  const next = Math.max(0, rivals[0]?.points ?? 0);
  const isWellAhead = best.points >= next + LEAD_OVER_A_STRAY && best.points >= next * 2;
  return contrary.length === 0 || (isWellAhead && !contrary.some(({ isPlain }) => isPlain))
    ? first(best, "chosen")
    : undefined;
}

function isPlainMention(opinion: Opinion<string>): boolean {
  if (opinion.text === "" || /^'s .*\b(?:figure|saving|estimate)/.test(opinion.after)) return false;
  return (
    opinion.stance === "mentioned" && isAsserted(opinion) && !isReported(opinion) && !HEARSAY.test(opinion.clause.text)
  );
}

/** The option with clearly the most said for it, or else the only one left standing. */
function implied<Name extends string>(
  standings: readonly Standing<Name>[],
  isPresumed: boolean,
): Opinion<Name> | undefined {
  const [best, next] = standings.filter((standing) => !first(standing, "refused"));
  if (!best || best.points < 0) return undefined;
  if (best.points > 0) return best.points >= (next?.points ?? 0) * 2 ? best.opinions.find(isFor) : undefined;
  const isAlone = next === undefined || next.points < 0;
  return isPresumed && isAlone ? best.opinions.find((each) => isPlainMention(each) || isFor(each)) : undefined;
}

/** The one option that some opinions settle on. What is said outright outranks what is implied. */
export function settle<Name extends string>(
  opinions: readonly Opinion<Name>[],
  isPresumed = false,
): Opinion<Name> | undefined {
  const standings = standingsOf(opinions);
  if (opinions.some(({ stance }) => stance === "chosen")) return outright(standings);
  return standings.filter((standing) => first(standing, "offered")).length > 1
    ? undefined
    : implied(standings, isPresumed);
}
