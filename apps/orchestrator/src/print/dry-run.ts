import type { Plan } from "../sweep/plan.ts";
import { attemptJson } from "./attempt-json.ts";
import { columns, printJson, printText } from "./output.ts";

const SEEDS_SHOWN = 10;
const UNPLAYED = { status: "queued", reward: null, readers: null, ending: null, fault: null } as const;

export function printDryRun({ name, settings, stored, added }: Plan, asJson: boolean): void {
  if (asJson) {
    const planned = added.map((attempt) => ({ ...attemptJson({ ...attempt, ...UNPLAYED }), id: null }));
    printJson({ sweep: name, dryRun: true, attempts: [...stored.map(attemptJson), ...planned] });
    return;
  }
  const toRun = added.length + stored.filter((attempt) => attempt.status !== "graded").length;
  const { tasks, agents, versions, seeds, repeats, concurrency, maxMinutes } = settings;
  const more = seeds.length > SEEDS_SHOWN ? ` and ${seeds.length - SEEDS_SHOWN} more` : "";
  const rows = [
    ["tasks", tasks.map((task) => `${task.name} (revision ${task.revision})`).join(", ")],
    ["agents", agents.map((agent) => agent.name).join(", ")],
    ["versions", versions.join(", ")],
    ["seeds", seeds.slice(0, SEEDS_SHOWN).join(", ") + more],
    ["repeats", String(repeats)],
    ["concurrency", String(concurrency)],
    ["max-minutes", String(maxMinutes)],
  ];
  printText(
    `${columns([], rows)}\n\nWould run ${toRun} of ${stored.length + added.length} attempts. Nothing was written.`,
  );
}
