import type { Task, Variant } from "@legwork/attempt";
import { InputError, quote, unknownName } from "@legwork/core";
import { SANDBOX_NAMES } from "@legwork/harness";
import type { Providers } from "@legwork/models";
import { z } from "zod";
import { checkIds } from "../check-usable.ts";
import { catalogueNames, loadTask } from "../load-task.ts";
import { causeOf } from "../tell-failure.ts";
import { type AgentSpec, agentSpec, distinctAgents, modelOf } from "./agents.ts";
import type { Choices } from "./choices.ts";
import { randomSeed, type SeedChoice } from "./seeds.ts";
import { variantOf } from "./variants.ts";

const DEFAULT_MAX_TURNS = 150;
const DEFAULT_MAX_COST_USD = 10;

/** What is stored with a sweep, so that its name alone resumes it. The defaults are for sweeps older than a field. */
export const sweepSettings = z.strictObject({
  tasks: z.array(z.strictObject({ name: z.string(), source: z.string(), revision: z.number() })),
  agents: z.array(agentSpec),
  versions: z.array(z.string()),
  seeds: z.array(z.string()),
  /** How many of the seeds were drawn for `random:N`. */
  randomSeeds: z.number(),
  repeats: z.number(),
  people: z.string(),
  readers: z.array(z.string()),
  adjudicator: z.string().nullable().default(null),
  onSplit: z.enum(["wait", "no"]).default("wait"),
  /** They were checked before they were stored. They name the variables that hold keys, and never a key. */
  providers: z.custom<Providers>().default({}),
  /** Null until one is asked for or needed. */
  sandbox: z.enum(SANDBOX_NAMES).nullable(),
  network: z.enum(["none", "open"]).nullable(),
  login: z.boolean().default(false),
  concurrency: z.number(),
  maxMinutes: z.number(),
  maxTurns: z.number().default(DEFAULT_MAX_TURNS),
  maxCostUsd: z.number().default(DEFAULT_MAX_COST_USD),
  budgetUsd: z.number().nullable().default(null),
});

export type Settings = z.infer<typeof sweepSettings>;

/** Choices in which every model has its harness, and the providers have been checked. */
export type ResolvedChoices = Omit<Choices, "agents" | "providerMap"> & { agents?: AgentSpec[]; providers?: Providers };

export interface SweepTask {
  task: Task;
  source: string;
}

const DEFAULT_SEEDS = ["1", "2", "3"];

function distinct<T>(...lists: (readonly T[] | undefined)[]): T[] {
  return [...new Set(lists.flatMap((list) => list ?? []))];
}

export function hasModelAgent(agents: readonly AgentSpec[]): boolean {
  return agents.some(modelOf);
}

export function usesLogin({ harness }: AgentSpec, { login }: Pick<Settings, "login">): boolean {
  return login && (harness === "claude-code" || harness === "codex");
}

/** The models that serve as people, readers or adjudicator. */
export function plainModelsOf({
  people,
  readers = [],
  adjudicator,
}: Partial<Pick<Settings, "people" | "readers" | "adjudicator">>): string[] {
  return distinct([people, ...readers, adjudicator].flatMap((id) => (id && id !== "offline" ? [id] : [])));
}

/** Unless it does, no model code is loaded and no key is read. */
export function namesModel(settings: Settings | Choices): boolean {
  return plainModelsOf(settings).length > 0 || (settings.agents ?? []).some(modelOf);
}

/** A variant that can't be made is a fault of its own attempts, and shows when they are played. */
export function sampleOf(task: Task, { seeds }: Pick<Choices, "seeds">): Variant | undefined {
  try {
    return variantOf(task, seeds?.seeds[0] ?? DEFAULT_SEEDS[0] ?? "");
  } catch {
    return undefined;
  }
}

async function loadSound(source: string, choices: Choices): Promise<Task> {
  const task = await loadTask(source);
  const sample = sampleOf(task, choices);
  if (sample) checkIds(task, sample);
  return task;
}

/**
 * The stored tasks and the chosen ones. Choosing a stored task by another path says where it has moved to.
 * Where no task is named, a broken one in the catalogue is left out, and `onBroken` is told why.
 */
export async function loadSweepTasks(
  choices: Choices,
  stored: Settings | undefined,
  onBroken: (cause: string) => void = () => {},
): Promise<SweepTask[]> {
  const chosen = new Map<string, SweepTask>();
  const faults: unknown[] = [];
  for (const source of choices.tasks ?? (stored ? [] : catalogueNames())) {
    const task = await loadSound(source, choices).catch((error) => {
      if (choices.tasks) throw error;
      faults.push(error);
      onBroken(causeOf(error));
    });
    if (!task) continue;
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
  if (tasks.length === 0) throw faults[0] ?? new InputError("The catalogue is empty. Give a task's path with --tasks.");
  return tasks;
}

function agentsOf(choices: ResolvedChoices, stored: Settings | undefined, tasks: readonly Task[]): AgentSpec[] {
  const baselines = distinct(...tasks.map((task) => task.baselines.map((baseline) => baseline.name)));
  const fallback = stored ? [] : baselines.map((name): AgentSpec => ({ harness: "baseline", name }));
  // A label that the sweep already has was taken for a baseline.
  const chosen = choices.agents?.filter(
    ({ harness, name }) => harness !== "baseline" || !stored?.agents.some((agent) => agent.name === name),
  );
  for (const { harness, name } of chosen ?? []) {
    if (harness !== "baseline" && baselines.includes(name)) {
      throw new InputError(`The label ${quote(name)} is a baseline's name. Choose another.`);
    }
    if (harness !== "baseline" || baselines.includes(name)) continue;
    if (!name.includes("/")) throw unknownName("agent", name, [...baselines, "HARNESS:MODEL", "command:PATH"]);
    throw new InputError(
      `Unknown agent ${quote(name)}. For a program, write ${quote(`command:${name}`)}; for a model, use --models.`,
    );
  }
  return distinctAgents([...(stored?.agents ?? []), ...(chosen ?? fallback)]);
}

function versionsOf(choices: ResolvedChoices, stored: Settings | undefined, tasks: readonly Task[]): string[] {
  const known = distinct(...tasks.map((task) => task.versions));
  const unknown = choices.versions?.find((version) => !known.includes(version));
  if (unknown !== undefined) throw unknownName("version", unknown, known);
  return distinct(stored?.versions, choices.versions ?? (stored ? [] : known));
}

/** A model may have seen the answers to seeds that anyone can guess. */
function defaultSeeds(agents: readonly AgentSpec[]): SeedChoice {
  return hasModelAgent(agents) ? { seeds: [], random: DEFAULT_SEEDS.length } : { seeds: DEFAULT_SEEDS, random: 0 };
}

function seedsOf(
  chosen: SeedChoice | undefined,
  stored: Settings | undefined,
): Pick<Settings, "seeds" | "randomSeeds"> {
  const drawnBefore = stored?.randomSeeds ?? 0;
  const drawn = Array.from({ length: Math.max(0, (chosen?.random ?? 0) - drawnBefore) }, randomSeed);
  return { seeds: distinct(stored?.seeds, chosen?.seeds, drawn), randomSeeds: drawnBefore + drawn.length };
}

/** The choices laid over what is stored, or over the defaults. Lists only ever grow. */
export function settle(choices: ResolvedChoices, stored: Settings | undefined, loaded: readonly SweepTask[]): Settings {
  const tasks = loaded.map(({ task }) => task);
  const agents = agentsOf(choices, stored, tasks);
  return {
    tasks: loaded.map(({ task: { name, revision }, source }) => ({ name, source, revision })),
    agents,
    versions: versionsOf(choices, stored, tasks),
    ...seedsOf(choices.seeds ?? (stored ? undefined : defaultSeeds(agents)), stored),
    repeats: Math.max(choices.repeats ?? 1, stored?.repeats ?? 1),
    people: choices.people ?? stored?.people ?? "offline",
    readers: choices.readers ?? stored?.readers ?? ["offline"],
    adjudicator: choices.adjudicator ?? stored?.adjudicator ?? null,
    onSplit: choices.onSplit ?? stored?.onSplit ?? "wait",
    providers: choices.providers ?? stored?.providers ?? {},
    sandbox: choices.sandbox ?? stored?.sandbox ?? null,
    network: choices.network ?? stored?.network ?? null,
    login: choices.login ?? stored?.login ?? false,
    concurrency: choices.concurrency ?? stored?.concurrency ?? 4,
    maxMinutes: choices.maxMinutes ?? stored?.maxMinutes ?? 120,
    maxTurns: choices.maxTurns ?? stored?.maxTurns ?? DEFAULT_MAX_TURNS,
    maxCostUsd: choices.maxCostUsd ?? stored?.maxCostUsd ?? DEFAULT_MAX_COST_USD,
    budgetUsd: choices.budgetUsd ?? stored?.budgetUsd ?? null,
  };
}

export function networkOf({ sandbox, network }: Settings): "none" | "open" {
  return sandbox === "none" ? "open" : (network ?? "none");
}
