import type { Task } from "@legwork/attempt";
import { InputError, quote, unknownName } from "@legwork/core";
import { z } from "zod";
import { catalogueNames, loadTask } from "../load-task.ts";
import { type AgentSpec, agentSpec, distinctAgents } from "./agents.ts";
import type { Choices } from "./choices.ts";
import { randomSeed } from "./seeds.ts";

/** What is stored with a sweep, so that its name alone resumes it. */
export const sweepSettings = z.strictObject({
  tasks: z.array(z.strictObject({ name: z.string(), source: z.string(), revision: z.number() })),
  agents: z.array(agentSpec),
  versions: z.array(z.string()),
  seeds: z.array(z.string()),
  /** How many of the seeds were drawn for `random:N`. */
  randomSeeds: z.number(),
  repeats: z.number(),
  people: z.literal("offline"),
  readers: z.array(z.literal("offline")),
  sandbox: z.literal("none").nullable(),
  network: z.enum(["none", "open"]).nullable(),
  concurrency: z.number(),
  maxMinutes: z.number(),
});

export type Settings = z.infer<typeof sweepSettings>;

export interface SweepTask {
  task: Task;
  source: string;
}

const DEFAULT_SEEDS = ["1", "2", "3"];

function distinct<T>(...lists: (readonly T[] | undefined)[]): T[] {
  return [...new Set(lists.flatMap((list) => list ?? []))];
}

/** The stored tasks and the chosen ones. Choosing a stored task by another path says where it has moved to. */
export async function loadSweepTasks(choices: Choices, stored: Settings | undefined): Promise<SweepTask[]> {
  const chosen = new Map<string, SweepTask>();
  for (const source of choices.tasks ?? (stored ? [] : catalogueNames())) {
    const task = await loadTask(source);
    if ((chosen.get(task.name)?.task ?? task) !== task) {
      throw new InputError(`Two of the tasks are named ${quote(task.name)}. Rename one, or give each its own sweep.`);
    }
    chosen.set(task.name, { task, source });
  }
  const earlier: SweepTask[] = [];
  for (const { name, source, revision } of stored?.tasks ?? []) {
    const found = chosen.get(name) ?? { task: await loadTask(source), source };
    if (found.task.name !== name || found.task.revision !== revision) {
      throw new InputError(
        `This sweep ran ${name} at revision ${revision}, which has changed to ${found.task.name} at revision ${found.task.revision}. Use a new --name.`,
      );
    }
    earlier.push(found);
  }
  const tasks = distinct(earlier, [...chosen.values()]);
  if (tasks.length === 0) throw new InputError("The catalogue is empty. Give a task's path with --tasks.");
  return tasks;
}

function agentsOf(choices: Choices, stored: Settings | undefined, tasks: readonly Task[]): AgentSpec[] {
  const baselines = distinct(...tasks.map((task) => task.baselines.map((baseline) => baseline.name)));
  const fallback = stored ? [] : baselines.map((name): AgentSpec => ({ harness: "baseline", name }));
  const unknown = choices.agents?.find((agent) => agent.harness === "baseline" && !baselines.includes(agent.name));
  if (unknown?.name.includes("/")) {
    throw new InputError(
      `Unknown agent ${quote(unknown.name)}. For a program, write ${quote(`command:${unknown.name}`)}.`,
    );
  }
  if (unknown) throw unknownName("agent", unknown.name, [...baselines, "command:PATH"]);
  return distinctAgents([...(stored?.agents ?? []), ...(choices.agents ?? fallback)]);
}

function versionsOf(choices: Choices, stored: Settings | undefined, tasks: readonly Task[]): string[] {
  const known = distinct(...tasks.map((task) => task.versions));
  const unknown = choices.versions?.find((version) => !known.includes(version));
  if (unknown !== undefined) throw unknownName("version", unknown, known);
  return distinct(stored?.versions, choices.versions ?? (stored ? [] : known));
}

function seedsOf({ seeds: chosen }: Choices, stored: Settings | undefined): Pick<Settings, "seeds" | "randomSeeds"> {
  const drawnBefore = stored?.randomSeeds ?? 0;
  const drawn = Array.from({ length: Math.max(0, (chosen?.random ?? 0) - drawnBefore) }, randomSeed);
  const typed = chosen?.seeds ?? (stored ? [] : DEFAULT_SEEDS);
  return { seeds: distinct(stored?.seeds, typed, drawn), randomSeeds: drawnBefore + drawn.length };
}

function checkCommandAgents(settings: Settings, stored: Settings | undefined): void {
  const isCommand = (agent: AgentSpec): boolean => agent.harness === "command";
  if (!settings.agents.some(isCommand)) return;
  if (settings.sandbox !== "none") {
    throw new InputError(
      "A command: agent would run as you, since this release has no sandbox yet. Add --sandbox none to allow that.",
    );
  }
  if (settings.network === "none") {
    throw new InputError("With --sandbox none, nothing can keep a command: agent off the network. Use --network open.");
  }
  if (stored?.agents.some(isCommand) && stored.maxMinutes !== settings.maxMinutes) {
    throw new InputError(
      `This sweep ran with --max-minutes ${stored.maxMinutes}, and scores under two caps can't be pooled. Keep that, or use a new --name.`,
    );
  }
}

/** The choices laid over what is stored, or over the defaults. Lists only ever grow. */
export function settle(choices: Choices, stored: Settings | undefined, loaded: readonly SweepTask[]): Settings {
  const tasks = loaded.map(({ task }) => task);
  const settings: Settings = {
    tasks: loaded.map(({ task: { name, revision }, source }) => ({ name, source, revision })),
    agents: agentsOf(choices, stored, tasks),
    versions: versionsOf(choices, stored, tasks),
    ...seedsOf(choices, stored),
    repeats: Math.max(choices.repeats ?? 1, stored?.repeats ?? 1),
    people: "offline",
    readers: ["offline"],
    sandbox: choices.sandbox ?? stored?.sandbox ?? null,
    network: choices.network ?? stored?.network ?? null,
    concurrency: choices.concurrency ?? stored?.concurrency ?? 4,
    maxMinutes: choices.maxMinutes ?? stored?.maxMinutes ?? 120,
  };
  checkCommandAgents(settings, stored);
  return settings;
}
