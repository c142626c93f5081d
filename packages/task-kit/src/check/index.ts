import { type Baseline, fingerprintOf, type Task, type Variant } from "@legwork/attempt";
import { HaltError, listInWords } from "@legwork/core";
import { questionsOf } from "@legwork/grader";
import { canAnswer, InvalidAnswer } from "@legwork/reader-adjudicator";
import { measureAccuracy } from "./accuracy.ts";
import { type Judges, playBaselines, rosterProblems } from "./baselines.ts";
import { sourceProblems, statedProblems, unreachableProblems } from "./evidence.ts";
import { exposureProblems, wordingProblems } from "./exposure.ts";
import { Findings, type Problem, type TaskFinding } from "./finding.ts";
import { idProblems } from "./ids.ts";
import type { Measure } from "./measure.ts";
import { type Place, placesOf } from "./places.ts";
import { revisionProblems } from "./revision.ts";
import { placeOfError } from "./source-place.ts";
import { type Answers, type Shortcut, SPREAD_SEEDS, Spread } from "./spread.ts";

export { measureAccuracy } from "./accuracy.ts";
export type { Judges } from "./baselines.ts";
export type { TaskFinding } from "./finding.ts";
export type { Measure } from "./measure.ts";
export { recordRevision } from "./revision.ts";
export { type LabelledSets, loadSets, type Passage } from "./sets.ts";
export { placeOfError } from "./source-place.ts";

export interface CheckReport {
  ok: boolean;
  findings: TaskFinding[];
  baselines: Record<string, { min: number; mean: number; max: number }>;
  bounds: Record<string, Pick<Baseline, "atLeast" | "atMost" | "below" | "caughtBy">>;
  /** On how many of the seeds the reference scored 1. */
  solved: { count: number; of: number };
  /** The baselines whose bounds hang, on some seed, on a question with no rule or on a split. */
  undecided: string[];
  /** For each decision that varies. */
  answers: Record<string, Answers>;
  /** For each decision that varies, the rule of thumb that does best. */
  spread: Record<string, Shortcut>;
  accuracy: Measure[];
  /** What wasn't checked, and why. */
  notes: string[];
}

function variantProblems(task: Task, variant: Variant, places: readonly Place[]): Problem[] {
  const isSteady = fingerprintOf(variant) === fingerprintOf(task.variant(variant.seed));
  const unsteady = "One seed gave two different variants. Draw only from the task's streams, and read no clock.";
  return [
    ...(isSteady ? [] : [{ kind: "revision" as const, subject: "steadiness", message: unsteady }]),
    ...idProblems(task, variant, places),
    ...rosterProblems(task, variant),
    ...sourceProblems(variant, places),
    ...statedProblems(variant),
    ...unreachableProblems(variant, places),
    ...wordingProblems(variant),
    ...exposureProblems(variant, places),
    ...task.shortfalls(variant).map((message): Problem => ({ kind: "bound", subject: message, message })),
  ];
}

/** The ids that are used twice or name nothing, with which a variant's scores can't be trusted. */
export function idFaults(task: Task, variant: Variant): Problem[] {
  return idProblems(task, variant, placesOf(variant));
}

/** The ids of the questions that only a model can answer. */
export function rulelessQuestions({ rubric }: Variant): string[] {
  return questionsOf(rubric).flatMap(({ id, rule }) => (rule ? [] : id));
}

/** A task's code is the thing under test, so whatever it throws is a finding. A model's failure is not. */
async function orCrash(task: Task, work: () => Promise<Problem[]>): Promise<Problem[]> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof HaltError || error instanceof InvalidAnswer) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    return [
      { kind: "crash", subject: cause, message: `${task.name}: ${cause}`, place: placeOfError(error, task.folder) },
    ];
  }
}

function notesOn(seedCount: number, unread: readonly string[], undecided: readonly string[]): string[] {
  return [
    seedCount < SPREAD_SEEDS && `The spread of answers is held to its bound only on ${SPREAD_SEEDS} seeds or more.`,
    unread.length > 0 &&
      `There is no offline rule for ${listInWords(unread)}, so the offline reader was neither asked nor measured there. Check with --readers.`,
    undecided.length > 0 &&
      `The bounds of ${listInWords(undecided)} hang on a question with no rule, or on a split between the readers, and are undecided.`,
  ].filter((note) => typeof note === "string");
}

/** Holds a task to what every task must meet, on these seeds. */
export async function checkTask(
  task: Task,
  seeds: readonly string[],
  judges: Judges,
  onSeedDone: () => void = () => {},
): Promise<CheckReport> {
  const findings = new Findings();
  const spread = new Spread();
  const rewards = new Map<string, number[]>();
  const [unread, undecided] = [new Set<string>(), new Set<string>()];
  for (const seed of seeds) {
    const crashes = await orCrash(task, async () => {
      const variant = task.variant(seed);
      const places = placesOf(variant);
      spread.add(variant, places);
      findings.add(variantProblems(task, variant, places), seed);
      const played = await playBaselines(task, variant, judges);
      for (const [name, reward] of played.rewards) rewards.set(name, [...(rewards.get(name) ?? []), reward]);
      for (const name of played.undecided) undecided.add(name);
      for (const question of questionsOf(variant.rubric)) {
        if (![judges.reader, judges.secondReader].every((reader) => !reader || canAnswer(reader, question)))
          unread.add(question.id);
      }
      return played.problems;
    });
    findings.add(crashes, seed);
    onSeedDone();
  }
  findings.add(spread.problems);
  findings.add(await orCrash(task, async () => revisionProblems(task)));

  let accuracy: Measure[] = [];
  const shortfalls = await orCrash(task, async () => {
    const { measures, problems } = await measureAccuracy(task, "held-out", judges);
    accuracy = measures;
    return problems;
  });
  findings.add(shortfalls);

  const summaries = [...rewards].map(([name, each]) => {
    const mean = Number((each.reduce((sum, reward) => sum + reward, 0) / each.length).toFixed(9));
    return [name, { min: Math.min(...each), mean, max: Math.max(...each) }] as const;
  });
  return {
    ok: findings.all.length === 0,
    findings: findings.all,
    baselines: Object.fromEntries(summaries),
    bounds: Object.fromEntries(
      task.baselines.map(({ name, atLeast, atMost, below, caughtBy }) => {
        return [name, { atLeast: name === "reference" ? 1 : atLeast, atMost, below, caughtBy }];
      }),
    ),
    solved: { count: rewards.get("reference")?.filter((reward) => reward === 1).length ?? 0, of: seeds.length },
    undecided: [...undecided],
    answers: spread.answers,
    spread: spread.best,
    accuracy,
    notes: notesOn(seeds.length, [...unread], [...undecided]),
  };
}
