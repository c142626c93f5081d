import { isRoomAgent } from "../sweep/agents.ts";
import { isFinished, type Plan } from "../sweep/plan.ts";
import { findingsOf, workOf } from "../sweep/preflight.ts";
import { hasModelAgent, namesModel, networkOf, type Settings } from "../sweep/settings.ts";
import type { WorstCase } from "../sweep/worst-case.ts";
import { oneLine } from "../tell-failure.ts";
import { attemptJson } from "./attempt-json.ts";
import { columns, indent, printJson, printText } from "./output.ts";
import { usdText } from "./usd.ts";

const SEEDS_SHOWN = 10;
const UNPLAYED = {
  ...{ model: null, effort: null, reward: null, rewardLow: null, rewardHigh: null, readers: null },
  ...{ ending: null, fault: null, unenforced: null, usedLogin: null, spending: {} },
};
const FREE: WorstCase = { agentsUsd: 0, peopleUsd: 0, readersUsd: 0, totalUsd: 0 };

function settingRows(settings: Settings): string[][] {
  const { tasks, agents, versions, seeds, readers, adjudicator, onSplit } = settings;
  const more = seeds.length > SEEDS_SHOWN ? ` and ${seeds.length - SEEDS_SHOWN} more` : "";
  const rows = {
    tasks: tasks.map((task) => `${task.name} (revision ${task.revision})`).join(", "),
    agents: agents.map((agent) => agent.name).join(", "),
    versions: versions.join(", "),
    seeds: seeds.slice(0, SEEDS_SHOWN).join(", ") + more,
    repeats: settings.repeats,
    people: settings.people,
    readers: readers.join(", "),
    ...(readers.length > 1 && (adjudicator === null ? { "on-split": onSplit } : { adjudicator })),
    ...(agents.some(isRoomAgent) && { sandbox: settings.sandbox ?? "(none works)", network: networkOf(settings) }),
    concurrency: settings.concurrency,
    "max-minutes": settings.maxMinutes,
    ...(hasModelAgent(agents) && { "max-turns": settings.maxTurns, "max-cost": usdText(settings.maxCostUsd) }),
  };
  return Object.entries(rows).map(([key, value]) => [key, String(value)]);
}

function worstCaseText(
  { agentsUsd, peopleUsd, readersUsd, totalUsd }: WorstCase,
  { settings, chargedUsd }: Plan,
): string {
  const row = (name: string, usd: number | null, bound: string): string[] =>
    usd === null ? [name, "unknown", "a price is missing"] : [name, usdText(usd), usd > 0 ? bound : ""];
  const rows = [
    row("agents", agentsUsd, "if every attempt reaches --max-cost, which its last call can pass"),
    row("people", peopleUsd, "if every waking hour of the job goes on the longest message"),
    row("readers", readersUsd, "if every text is the longest, and every question is asked again"),
  ];
  const limit =
    settings.budgetUsd === null
      ? "Retries after faults come on top. Only --budget bounds the whole sweep."
      : `The budget of ${usdText(settings.budgetUsd)} bounds it all, retries included, and ${usdText(chargedUsd)} of it is spent.`;
  const unmetered = networkOf(settings) === "open" && settings.agents.some(isRoomAgent);
  const lines = [
    columns([], rows),
    limit,
    ...(unmetered ? ["What an agent spends over the open network, or on a login, is not counted."] : []),
  ];
  return `Worst-case spend: ${usdText(totalUsd)}\n${indent(lines.join("\n"))}`;
}

/** What a real run would refuse is a warning here, so that a sweep can be priced before its keys are set. */
export async function printDryRun(plan: Plan, asJson: boolean): Promise<void> {
  const { name, settings, stored, added } = plan;
  const { problems, warnings } = await findingsOf(workOf(plan));
  const worstCase = namesModel(settings) ? (await import("../sweep/worst-case.ts")).worstCaseOf(plan) : FREE;
  for (const warning of warnings) console.error(`Warning: ${oneLine(warning)}`);
  for (const problem of problems) console.error(`A real run would be refused: ${oneLine(problem)}`);
  if (asJson) {
    const planned = added.map((attempt) => ({
      ...attemptJson({ ...UNPLAYED, ...attempt, status: "queued" }),
      id: null,
    }));
    return printJson({
      sweep: name,
      dryRun: true,
      worstCase,
      problems,
      warnings,
      attempts: [...stored.map(attemptJson), ...planned],
    });
  }
  const toRun = added.length + stored.filter((attempt) => !isFinished(attempt)).length;
  const sections = [
    columns([], settingRows(settings)),
    ...(namesModel(settings) ? [worstCaseText(worstCase, plan)] : []),
    `Would run ${toRun} of ${stored.length + added.length} attempts. Nothing was written.`,
  ];
  printText(sections.join("\n\n"));
}
