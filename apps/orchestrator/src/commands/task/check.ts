import {
  type CheckReport,
  checkTask,
  type Measure,
  offlineReader,
  recordRevision,
  type TaskFinding,
} from "@legwork/task-kit";
import { SingleBar } from "cli-progress";
import { loadTask } from "../../load-task.ts";
import { offlinePeople } from "../../offline-people.ts";
import { columns, printJson, printText, rewardText } from "../../print/output.ts";
import { parseSeeds, randomSeed } from "../../sweep/seeds.ts";

const SEEDS_NAMED = 3;

function percent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}

function measureRow({ name, count, of, atLeast, atMost }: Measure): string[] {
  const bound =
    atLeast !== undefined ? `at least ${percent(atLeast)}` : atMost !== undefined ? `at most ${percent(atMost)}` : "";
  return [name, `${count}/${of}`, of > 0 ? percent(count / of) : "-", bound];
}

function findingLine({ kind, message, seeds }: TaskFinding): string {
  const more = seeds.length > SEEDS_NAMED ? ` and ${seeds.length - SEEDS_NAMED} more` : "";
  const where =
    seeds.length > 0 ? ` (seed${seeds.length > 1 ? "s" : ""} ${seeds.slice(0, SEEDS_NAMED).join(", ")}${more})` : "";
  return `- ${kind}: ${message}${where}`;
}

function described(
  name: string,
  seedCount: number,
  { ok, findings, baselines, spread, accuracy, notes }: CheckReport,
): string {
  const on = `on ${seedCount} seed${seedCount === 1 ? "" : "s"}, with the offline people and reader`;
  return [
    columns(
      ["Baseline", "Min", "Mean", "Max"],
      Object.entries(baselines).map(([each, { min, mean, max }]) => [each, ...[min, mean, max].map(rewardText)]),
    ),
    columns(
      ["Decision", "Best rule of thumb", "Right"],
      Object.entries(spread).map(([each, { rule, share }]) => [each, rule, percent(share)]),
    ),
    columns(["Held-out sets", "Count", "Share", "Bound"], accuracy.map(measureRow)),
    notes.join("\n"),
    ok ? `${name} passes ${on}.` : [`${name} fails ${on}:`, ...findings.map(findingLine)].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export async function check(name: string, options: { seeds: string; record?: boolean; json?: boolean }): Promise<void> {
  const chosen = parseSeeds(options.seeds.split(",").map((item) => item.trim()));
  const seeds = [...chosen.seeds, ...Array.from({ length: chosen.random }, randomSeed)];
  const task = await loadTask(name);
  if (options.record) recordRevision(task);

  const bar = new SingleBar({ format: "{bar} {value}/{total} seeds", clearOnComplete: true, linewrap: true });
  bar.start(seeds.length, 0);
  const report = await checkTask(task, seeds, { people: offlinePeople, reader: offlineReader }, () => bar.increment());
  bar.stop();
  if (options.json) printJson(report);
  else printText(described(task.name, seeds.length, report));
  if (!report.ok) process.exitCode = 1;
}
