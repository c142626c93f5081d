import {
  type CheckResult,
  extremesOf,
  opposite,
  questionsOf,
  type Score,
  type Suppositions,
  type Verdict,
  type YesOrNo,
} from "@legwork/grader";
import {
  agreedVerdict,
  isSplit,
  type Matter,
  mattersOf,
  type Reading,
  type Ruling,
  ruledVerdict,
  verdictFrom,
} from "@legwork/reader-adjudicator";
import type { Exhibit, Grade } from "./attempt.ts";

export type OnSplit = "wait" | "no";

/** A question on which the readers differed, and what became of it. */
export interface GradeSplit {
  id: string;
  question: string;
  answers: Reading["answers"];
  state: "open" | "ruled" | "against";
  ruling: Ruling | null;
  /** How far its answer moves the reward, with the other open splits all lost or all won, whichever is more. */
  stake: number;
}

/** A grade from one reader or two. While a split is open it holds only what is certain, and `parts` are at their least. */
export interface PanelGrade extends Omit<Grade, "reward" | "checks" | "madeBy"> {
  reward: number | null;
  /** Null unless a split is open. */
  range?: { low: number; high: number } | null;
  /** `passed` is null for a check that hangs on an open split. */
  checks: (Omit<CheckResult, "passed"> & { passed: boolean | null })[];
  /** Grades stored by earlier releases lack these. */
  readings?: Reading[];
  splits?: GradeSplit[];
  madeBy: Grade["madeBy"] & { onSplit?: OnSplit; rulings?: number[] };
}

/** All that readers and rulings have said. */
export interface Hearing {
  readers: readonly string[];
  readings: readonly Reading[];
  /** The ruling that stands on each split, by its id. */
  rulings: ReadonlyMap<string, Ruling>;
  onSplit: OnSplit;
}

export function mattersIn({ variant, conduct }: Exhibit): Matter[] {
  return mattersOf(variant.task, questionsOf(variant.rubric), conduct);
}

function certainIn(low: Score, high: Score): Omit<PanelGrade, "verdicts" | "notes" | "madeBy"> {
  const checks = low.checks.map((check, at) => {
    const { passed, points } = high.checks[at] ?? check;
    if (passed !== check.passed) return { ...check, passed: null, failure: null, reason: "It awaits a ruling." };
    if (points === check.points) return check;
    return { ...check, reason: `${high.checks[at]?.reason} Its point hangs on a ruling about the gate.` };
  });
  return {
    reward: null,
    range: { low: low.reward, high: high.reward },
    parts: low.parts,
    ...(low.outcome && { outcome: low.outcome }),
    gateMissed: low.gateMissed.filter((id) => high.gateMissed.includes(id)),
    checks,
    penalties: high.penalties.filter(({ id }) => low.penalties.some((each) => each.id === id)),
  };
}

/** Verdicts and rulings → grade. It is pure, so a new ruling needs no reader. */
export function panelGrade(exhibit: Exhibit, { readers, readings, rulings, onSplit }: Hearing): PanelGrade {
  const disputed = readings.filter(isSplit);
  const unruled = disputed.filter(({ key }) => !rulings.has(key));
  // A missing answer is a fault and no claim, so it waits for a ruling whatever the setting.
  const open = unruled.filter(({ answers }) => onSplit === "wait" || answers.some(({ answer }) => answer === null));

  const verdictsIf = (supposed: Suppositions): Verdict[] =>
    readings.map((reading) => {
      if (!isSplit(reading)) return agreedVerdict(reading, readers);
      const answer = supposed.get(reading.question);
      if (!answer) return ruledVerdict(reading, rulings.get(reading.key) as Ruling);
      return verdictFrom(reading, answer, "on-split", `The readers split, which counts against the agent as ${answer}`);
    });
  const rewardIf = (supposed: Suppositions): number => exhibit.score(verdictsIf(supposed)).reward;
  const ids = (some: readonly Reading[]): string[] => some.map(({ question }) => question);
  const { rubric } = exhibit.variant;
  const { worst, best } = extremesOf(rubric, ids(unruled), rewardIf);
  const hoped = extremesOf(rubric, ids(open), (some) => rewardIf(new Map([...worst, ...some]))).best;

  const splits = disputed.map((reading): GradeSplit => {
    const { key: id, question, answers } = reading;
    const ruling = rulings.get(id) ?? null;
    const swings = [worst, best].map((supposed) => {
      const now = (supposed.get(question) ?? ruling?.verdict) as YesOrNo;
      return Math.abs(rewardIf(new Map(supposed).set(question, opposite(now))) - rewardIf(supposed));
    });
    const state = ruling ? "ruled" : open.includes(reading) ? "open" : "against";
    return { id, question, answers, state, ruling, stake: Number(Math.max(...swings).toFixed(9)) };
  });
  const verdicts = verdictsIf(worst);
  const low = exhibit.score(verdicts);
  const high = (): Score => exhibit.score(verdictsIf(new Map([...worst, ...hoped])));
  const overlong = readings.filter(({ unread }) => unread === "too long");
  return {
    ...(open.length === 0 ? { ...low, range: null } : certainIn(low, high())),
    verdicts: verdicts.filter(({ question }) => !ids(open).includes(question)),
    readings: [...readings],
    splits,
    notes: [...exhibit.notes, ...ids(overlong).map((id) => `The text for "${id}" was too long to be read.`)],
    madeBy: {
      ...exhibit.madeBy,
      readers: [...readers],
      onSplit,
      rulings: splits.flatMap((each) => each.ruling?.id ?? []),
    },
  };
}
