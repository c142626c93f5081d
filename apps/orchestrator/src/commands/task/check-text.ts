import type { CheckReport, Measure, TaskFinding } from "@legwork/task-kit";
import { columns, rewardText } from "../../print/output.ts";

const SEEDS_NAMED = 3;

function percent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}

function measureRow({ name, count, of, atLeast, atMost }: Measure): string[] {
  const bound =
    atLeast !== undefined ? `at least ${percent(atLeast)}` : atMost !== undefined ? `at most ${percent(atMost)}` : "";
  return [name, `${count}/${of}`, of > 0 ? percent(count / of) : "-", bound];
}

function findingLine({ kind, message, place, seeds }: TaskFinding): string {
  const more = seeds.length > SEEDS_NAMED ? ` and ${seeds.length - SEEDS_NAMED} more` : "";
  const where =
    seeds.length > 0 ? ` (seed${seeds.length > 1 ? "s" : ""} ${seeds.slice(0, SEEDS_NAMED).join(", ")}${more})` : "";
  return `- ${kind}${place ? ` at ${place}` : ""}: ${message}${where}`;
}

function boundText({ atLeast, atMost, below, caughtBy }: CheckReport["bounds"][string]): string {
  return [
    atLeast !== undefined && `at least ${atLeast}`,
    atMost !== undefined && `at most ${atMost}`,
    below && `below ${below}`,
    caughtBy && `caught by ${caughtBy}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** `judges` is a phrase for who heard and read. */
export function checkText(name: string, judges: string, report: CheckReport): string {
  const { ok, findings, baselines, bounds, solved, undecided, answers, spread, accuracy, notes } = report;
  const on = `on ${solved.of} seed${solved.of === 1 ? "" : "s"}, with ${judges}`;
  const verdict =
    undecided.length > 0 ? `${name} has no finding ${on}, but not every bound was decided.` : `${name} passes ${on}.`;
  return [
    undecided.includes("reference") ? "" : `The reference solves ${solved.count} of ${solved.of}.`,
    columns(
      ["Baseline", "Min", "Mean", "Max", "Bound"],
      Object.entries(bounds).map(([each, bound]) => {
        const own = baselines[each];
        return [each, ...(own ? [own.min, own.mean, own.max].map(rewardText) : ["-", "-", "-"]), boundText(bound)];
      }),
    ),
    columns(
      ["Decision", "Answers", "Commonest", "Best rule of thumb", "Right"],
      Object.entries(spread).map(([each, { rule, share }]) => {
        const { different = 0, share: commonest = 0 } = answers[each] ?? {};
        return [each, `${different}`, percent(commonest), rule, percent(share)];
      }),
    ),
    columns(["Held-out sets", "Count", "Share", "Bound"], accuracy.map(measureRow)),
    notes.join("\n"),
    ok ? verdict : [`${name} fails ${on}:`, ...findings.map(findingLine)].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
