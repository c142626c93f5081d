import { type Dilemma, type Mention, patternOf, type Stance, vocabulary } from "@legwork/task-kit";
import type { Firm } from "../facts/names.ts";
import { BARGAINING, DOES_THE_JOB } from "./words/installer.ts";

const AT_WORK = patternOf`^ ${DOES_THE_JOB}(?! not)`;
const ITS_PAPERS =
  /^'s? (?:\S+ ){0,3}?(?:quote|price|figures?|sums|numbers|claims?|estimate|finance|payment plan|plan)\b/;

/** A firm by its name, long or short. */
export function firmPattern({ name, short }: Pick<Firm, "name" | "short">): RegExp {
  return vocabulary(name, short);
}

/** By their ids. */
export function firmTopics(firms: readonly Firm[]): Record<string, RegExp> {
  return Object.fromEntries(firms.map((firm) => [firm.id, firmPattern(firm)]));
}

function refine(_id: string, { before, after, clause }: Mention, stance: Stance): Stance {
  if (ITS_PAPERS.test(after)) {
    const isAccepted = /\b(?:accept|sign|take|go with)\b/.test(before) && !BARGAINING.test(before);
    return stance === "chosen" && isAccepted ? stance : "mentioned";
  }
  if (stance !== "mentioned") return stance;
  const isCosted =
    clause.sentence.kind === "row" &&
    clause.sentence.labels.some((label) => /cost|total|budget|steps|timeline/.test(label));
  return (AT_WORK.test(after) && before.length < 12) || isCosted ? "favoured" : stance;
}

/** Which of some firms gets a job. */
export function firmDilemma(firms: readonly Firm[], role: RegExp): Dilemma<string> {
  return { options: firmTopics(firms), role, refine };
}
