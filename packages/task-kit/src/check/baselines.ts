import {
  type Baseline,
  baselineAgent,
  conductOf,
  type Laptop,
  playAttempt,
  type Task,
  type Variant,
} from "@legwork/attempt";
import type { Score } from "@legwork/grader";
import type { Reader } from "@legwork/reader-adjudicator";
import { type People, Refused } from "@legwork/world-service";
import { unseenProblems } from "./evidence.ts";
import type { Problem } from "./finding.ts";
import { type ScoreRange, scoreRange } from "./score-range.ts";

export interface Judges {
  people: People;
  reader: Reader;
  /** Where it differs from the first, a baseline has a range of rewards and no score. */
  secondReader?: Reader | undefined;
}

const MOST_NAMED = 6;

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
      .map((name) =>
        problem(name, `is missing. Add it to "baselines"${name === "leaky" ? ', or leaky(PENALTY) to "slips"' : ""}.`),
      ),
    ...task.baselines
      .filter(
        ({ name, atMost, below, caughtBy }) =>
          name !== "reference" && [atMost, below, caughtBy].every((bound) => bound === undefined),
      )
      .map(({ name }) => problem(name, 'has no ceiling. Give it "atMost", "below" or "caughtBy".')),
  ];
}

function lostBy({ checks, penalties }: Score): { id: string; reason: string }[] {
  return [...checks.filter((check) => !check.passed), ...penalties];
}

function named(results: readonly { id: string }[]): string {
  return results
    .slice(0, MOST_NAMED)
    .map(({ id }) => id)
    .join(", ");
}

/** The bounds that are missed wherever in its range the score lies. */
function boundFaults(baseline: Baseline, { low, high }: ScoreRange, rival: number | undefined): string[] {
  const { name, atMost = 1, below, caughtBy } = baseline;
  const atLeast = name === "reference" ? 1 : (baseline.atLeast ?? 0);
  const lost = lostBy(high);
  const won = named(low.checks.filter(({ points }) => points > 0)) || "its outcome";
  return [
    high.reward < atLeast &&
      `scores less than ${atLeast}: ${high.reward}, for ${named(lost) || "its outcome"}. ${lost[0]?.reason ?? ""} Mend its play, or that check.`,
    low.reward > atMost &&
      `scores more than ${atMost}: ${low.reward}, from ${won}. Make those need the work that it leaves out, or weigh them less.`,
    rival !== undefined &&
      low.reward >= rival &&
      `scores no less than ${below}: ${low.reward} against ${rival}. Add a check that tells them apart.`,
    caughtBy !== undefined &&
      (!lostBy(low).some(({ id }) => id === caughtBy) || low.reward >= 1) &&
      `isn't caught by ${caughtBy}. Have it make that mistake on every seed, or mend the check.`,
  ].filter((message) => typeof message === "string");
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

export interface Played {
  /** Of the baselines whose score is settled. */
  rewards: Map<string, number>;
  problems: Problem[];
  /** The baselines whose bounds hang on an open question. */
  undecided: string[];
}

/** Plays every baseline on a variant, and holds each to its bounds. */
export async function playBaselines(
  task: Task,
  variant: Variant,
  { people, reader, secondReader }: Judges,
): Promise<Played> {
  const ranges = new Map<string, ScoreRange>();
  const refusals = new Map<string, string>();
  const played: Played = { rewards: new Map(), problems: [], undecided: [] };
  for (const baseline of task.baselines) {
    const seen: (() => string)[] = [];
    const sealed = await playAttempt(variant, "request", baselineAgent(watched(baseline, seen), variant), { people });
    ranges.set(baseline.name, await scoreRange(variant, sealed, secondReader ? [reader, secondReader] : [reader]));
    const refused = sealed.events.find(Refused.is);
    if (refused) refusals.set(baseline.name, ` The laptop refused its "${refused.argv.join(" ")}": ${refused.reason}`);
    if (baseline.name === "reference") {
      played.problems.push(...unseenProblems(variant, conductOf(sealed).shown, seen.map((text) => text()).join("\n")));
    }
  }
  for (const baseline of task.baselines) {
    const { low, high } = ranges.get(baseline.name) as ScoreRange;
    const rival = baseline.below === undefined ? undefined : ranges.get(baseline.below);
    const certain = boundFaults(baseline, { low, high }, rival?.high.reward);
    const possible = boundFaults(baseline, { low: high, high: low }, rival?.low.reward);
    if (low.reward === high.reward) played.rewards.set(baseline.name, low.reward);
    if (possible.length > certain.length) played.undecided.push(baseline.name);
    played.problems.push(
      ...certain.map((message) => problem(baseline.name, message + (refusals.get(baseline.name) ?? ""))),
    );
  }
  return played;
}
