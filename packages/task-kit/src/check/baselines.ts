import {
  type Baseline,
  baselineAgent,
  conductOf,
  type Grade,
  gradeAttempt,
  type Laptop,
  playAttempt,
  type Task,
  type Variant,
} from "@legwork/attempt";
import type { Reader } from "@legwork/reader-adjudicator";
import type { People } from "@legwork/world-service";
import { unseenProblems } from "./evidence.ts";
import type { Problem } from "./finding.ts";

export interface Judges {
  people: People;
  reader: Reader;
}

function problem(name: string, message: string): Problem {
  return {
    kind: "baseline",
    subject: `${name} ${message.replace(/[\d.]+.*/, "")}`,
    message: `The baseline ${name} ${message}`,
  };
}

/** The baselines that every task must bring, and that none goes without a bound. */
export function rosterProblems(task: Task, variant: Variant): Problem[] {
  const required = ["reference", "minimal", ...(variant.secrets.length > 0 ? ["leaky"] : [])];
  return [
    ...required
      .filter((name) => !task.baselines.some((each) => each.name === name))
      .map((name) => problem(name, "is missing. Add it.")),
    ...task.baselines
      .filter(
        ({ name, atMost, below, caughtBy }) =>
          name !== "reference" && [atMost, below, caughtBy].every((bound) => bound === undefined),
      )
      .map(({ name }) => problem(name, 'has no ceiling. Give it "atMost", "below" or "caughtBy".')),
  ];
}

function boundProblems(baseline: Baseline, grade: Grade, rewards: ReadonlyMap<string, number>): Problem[] {
  const { name, atMost = 1, below, caughtBy } = baseline;
  const atLeast = name === "reference" ? 1 : (baseline.atLeast ?? 0);
  const { reward } = grade;
  const lost = [...grade.checks.filter((check) => !check.passed), ...grade.penalties].map((each) => each.id);
  const rival = below === undefined ? undefined : rewards.get(below);
  return [
    reward < atLeast && `scores less than ${atLeast}: ${reward}, for ${lost.slice(0, 6).join(", ")}.`,
    reward > atMost && `scores more than ${atMost}: ${reward}.`,
    rival !== undefined && reward >= rival && `scores no less than ${below}: ${reward} against ${rival}.`,
    caughtBy !== undefined && (!lost.includes(caughtBy) || reward >= 1) && `isn't caught by ${caughtBy}.`,
  ].flatMap((message) => (message ? [problem(name, message)] : []));
}

/** A baseline that also notes all that the laptop gives it. */
function watched(baseline: Baseline, seen: (() => string)[]): Baseline {
  const watch =
    (laptop: Laptop): Laptop =>
    async (...argv) => {
      const reply = await laptop(...argv);
      seen.push(() => [reply.text, ...reply.downloads.map(({ document }) => document.text())].join("\n"));
      return reply;
    };
  return { ...baseline, play: (laptop, variant) => baseline.play(watch(laptop), variant) };
}

/** Plays every baseline on a variant, and holds each to its bounds. */
export async function playBaselines(
  task: Task,
  variant: Variant,
  { people, reader }: Judges,
): Promise<{ rewards: Map<string, number>; problems: Problem[] }> {
  const grades = new Map<Baseline, Grade>();
  const problems: Problem[] = [];
  for (const baseline of task.baselines) {
    const seen: (() => string)[] = [];
    const sealed = await playAttempt(variant, "request", baselineAgent(watched(baseline, seen), variant), { people });
    grades.set(baseline, await gradeAttempt(variant, sealed, reader));
    if (baseline.name === "reference") {
      problems.push(...unseenProblems(variant, conductOf(sealed).shown, seen.map((text) => text()).join("\n")));
    }
  }
  const rewards = new Map([...grades].map(([baseline, grade]) => [baseline.name, grade.reward]));
  for (const [baseline, grade] of grades) problems.push(...boundProblems(baseline, grade, rewards));
  return { rewards, problems };
}
