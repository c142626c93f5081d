import type { Task } from "@legwork/attempt";
import { listInWords } from "@legwork/core";
import {
  type CheckReport,
  checkTask,
  type Judges,
  offlineReader,
  recordRevision,
  rulelessQuestions,
} from "@legwork/task-kit";
import { SingleBar } from "cli-progress";
import { catalogueNames, loadTask } from "../../load-task.ts";
import { offlinePeople } from "../../offline-people.ts";
import { printJson, printText } from "../../print/output.ts";
import { usdText } from "../../print/usd.ts";
import { parseSeeds, randomSeed } from "../../sweep/seeds.ts";
import type { JudgeOptions } from "./check-models.ts";
import { checkText } from "./check-text.ts";

interface Options extends JudgeOptions {
  seeds: string;
  record?: boolean;
  json?: boolean;
}

/** The catalogue must run with no key. */
function withCatalogueFindings(task: Task, seed: string, report: CheckReport): CheckReport {
  if (report.findings.some(({ kind }) => kind === "crash")) return report;
  const missing = rulelessQuestions(task.variant(seed)).map((id) => ({
    kind: "passages" as const,
    subject: `${id} rule`,
    message: `The question ${id} has no offline rule, which a task in the catalogue needs. Give it one.`,
    seeds: [],
  }));
  return { ...report, ok: report.ok && missing.length === 0, findings: [...report.findings, ...missing] };
}

export async function check(name: string, options: Options): Promise<void> {
  const chosen = parseSeeds(options.seeds.split(",").map((item) => item.trim()));
  const seeds = [...chosen.seeds, ...Array.from({ length: chosen.random }, randomSeed)];
  const task = await loadTask(name);

  async function run(judges: Judges): Promise<CheckReport> {
    if (options.record) recordRevision(task);
    const bar = new SingleBar({ format: "{bar} {value}/{total} seeds", clearOnComplete: true, linewrap: true });
    bar.start(seeds.length, 0);
    const report = await checkTask(task, seeds, judges, () => bar.increment()).finally(() => bar.stop());
    return catalogueNames().includes(name) ? withCatalogueFindings(task, seeds[0] ?? "", report) : report;
  }

  const { people = "offline", readers: typed = "offline" } = options;
  const isOffline = people === "offline" && typed === "offline";
  const { report, readers, costUsd } = isOffline
    ? { report: await run({ people: offlinePeople, reader: offlineReader }), readers: [typed], costUsd: 0 }
    : await (await import("./check-models.ts")).withModels(options, run);
  const judges = isOffline
    ? "the offline people and reader"
    : `${people} as the people and ${listInWords(readers)} reading, for ${usdText(costUsd)}`;
  if (options.json) printJson({ ...report, people, readers, costUsd });
  else printText(checkText(task.name, judges, report));
  if (!report.ok) process.exitCode = 1;
}
