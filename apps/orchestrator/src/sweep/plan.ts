import { fingerprintOf, type Task } from "@legwork/attempt";
import { InputError, newId, quote } from "@legwork/core";
import { checkProgram, firstWorkingSandbox } from "@legwork/harness";
import { type AttemptRow, attemptsOf, type Db, findSweep, type NewAttempt } from "@legwork/store";
import { checkReadableOffline } from "../check-usable.ts";
import { type AgentSpec, isRoomAgent } from "./agents.ts";
import { checkSettings } from "./check-settings.ts";
import type { Choices } from "./choices.ts";
import { agentsToDrop, checkDropped } from "./drop.ts";
import {
  loadSweepTasks,
  namesModel,
  networkOf,
  type ResolvedChoices,
  type Settings,
  type SweepTask,
  sampleOf,
  settle,
  sweepSettings,
} from "./settings.ts";
import { variantOf } from "./variants.ts";

export interface Plan {
  name: string;
  settings: Settings;
  /** What the sweep last ran with, if this resumes it. */
  earlier: Settings | undefined;
  tasks: ReadonlyMap<string, Task>;
  /** The attempts that the sweep already has. */
  stored: readonly AttemptRow[];
  added: readonly NewAttempt[];
  /** The names of the stored agents that are to be taken out. `stored` lacks their attempts. */
  dropped: readonly string[];
  /** The agents that still have attempts to play. */
  toPlay: readonly AgentSpec[];
  /** Why each catalogue task that was left out is broken. */
  broken: readonly string[];
  /** What earlier runs have spent. */
  chargedUsd: number;
}

/** Who plays a task, and in which versions. A baseline or a version may belong to only some of a sweep's tasks. */
interface Field {
  task: Task;
  agents: AgentSpec[];
  versions: string[];
}

const MAX_ATTEMPTS = 1_000_000;
/** Making a variant takes time, so this many seeds of each task stand for the rest when it is checked for changes. */
const SEEDS_CHECKED = 16;

function setupOf(
  agent: AgentSpec,
  settings: Settings,
): Pick<NewAttempt, "agent" | "harness" | "model" | "effort" | "sandbox" | "network"> {
  const named = { agent: agent.name, harness: agent.harness };
  if (agent.harness === "baseline")
    return { ...named, model: null, effort: null, sandbox: "in-process", network: "none" };
  const { model = null, effort = null } = agent;
  return { ...named, model, effort, sandbox: settings.sandbox ?? "unset", network: networkOf(settings) };
}

/** Whether a sweep has no more to do for it. A ruling is not the sweep's to make. */
export function isFinished({ status }: AttemptRow): boolean {
  return status === "graded" || status === "awaiting-ruling";
}

function fieldOf(task: Task, { agents, versions }: Settings): Field {
  const plays = ({ harness, name }: AgentSpec): boolean =>
    harness !== "baseline" || task.baselines.some((baseline) => baseline.name === name);
  return { task, agents: agents.filter(plays), versions: versions.filter((each) => task.versions.includes(each)) };
}

function checkSize(fields: readonly Field[], settings: Settings, areTasksChosen: boolean): void {
  const sizeOf = ({ agents, versions }: Field): number => agents.length * versions.length;
  const total = fields.reduce((sum, field) => sum + sizeOf(field), 0) * settings.seeds.length * settings.repeats;
  const idle = fields.find((field) => sizeOf(field) === 0);
  if (idle && (areTasksChosen || total === 0)) {
    const lacking = idle.agents.length === 0 ? "agents" : "versions";
    throw new InputError(`${idle.task.name} has none of these ${lacking}. See its own with "legwork tasks".`);
  }
  if (total > MAX_ATTEMPTS) {
    throw new InputError(
      `That makes ${total.toLocaleString("en-US")} attempts, and a sweep takes a million. Split it.`,
    );
  }
}

/** Null if the generator throws. That is a fault of those attempts, and shows when they are played. */
function fingerprintIfAny(task: Task, seed: string): string | null {
  try {
    return fingerprintOf(variantOf(task, seed));
  } catch {
    return null;
  }
}

function checkUnchanged(task: Task, stored: readonly AttemptRow[]): void {
  const known = stored.filter((attempt) => attempt.task === task.name && attempt.fingerprint !== null);
  for (const [seed, own] of [...Map.groupBy(known, (attempt) => attempt.seed)].slice(0, SEEDS_CHECKED)) {
    const fingerprint = fingerprintIfAny(task, seed);
    if (own.every((attempt) => attempt.fingerprint === fingerprint)) continue;
    throw new InputError(
      `${task.name} has changed since this sweep began: seed ${quote(seed)} now gives another world. Use a new --name, or undo the change.`,
    );
  }
}

/** Seed by seed, so that a sweep that is stopped early still compares its agents on the same variants. */
function* everyAttempt(fields: readonly Field[], settings: Settings): Generator<Omit<NewAttempt, "id">> {
  for (const [index, seed] of settings.seeds.entries()) {
    for (const { task, agents, versions } of fields) {
      const fingerprint = index < SEEDS_CHECKED ? fingerprintIfAny(task, seed) : null;
      const shared = { task: task.name, revision: task.revision, fingerprint, seed, people: settings.people };
      const cells = agents.flatMap((agent) =>
        versions.map((version) => ({ ...shared, version, ...setupOf(agent, settings) })),
      );
      for (let repeat = 1; repeat <= settings.repeats; repeat += 1) yield* cells.map((cell) => ({ ...cell, repeat }));
    }
  }
}

function cellOf({ task, version, seed, agent, repeat }: Omit<NewAttempt, "id">): string {
  return JSON.stringify([task, version, seed, agent, repeat]);
}

/** Model code is loaded only if the sweep names a model or a provider. */
async function settingsOf(
  choices: Choices,
  earlier: Settings | undefined,
  dropped: readonly AgentSpec[],
  loaded: readonly SweepTask[],
): Promise<Settings> {
  const needsModels = choices.providerMap !== undefined || namesModel(choices) || (earlier && namesModel(earlier));
  const models = needsModels ? await import("./model-choices.ts") : undefined;
  // With no model named, no agent is waiting for its harness.
  const resolved = models?.resolveModels(choices, earlier) ?? (choices as ResolvedChoices);
  const kept = earlier && { ...earlier, agents: earlier.agents.filter((agent) => !dropped.includes(agent)) };
  const settings = settle(resolved, kept, loaded);
  checkDropped(dropped, settings.agents);
  models?.checkModelsFit(settings);
  checkSettings(resolved, settings, earlier);
  if (settings.sandbox !== null || !settings.agents.some(isRoomAgent)) return settings;
  // A dry run goes on without one, and its own checks say so.
  const sandbox = await firstWorkingSandbox().catch((error) => (choices.isDryRun ? undefined : Promise.reject(error)));
  return { ...settings, sandbox: sandbox?.name ?? null };
}

/** Checks all that can be checked, and works out which attempts the sweep lacks. It writes nothing. */
export async function planSweep(name: string, choices: Choices, db: Db | undefined): Promise<Plan> {
  const sweep = db && (await findSweep(db, name));
  const all = db && sweep ? await attemptsOf(db, sweep.id) : [];
  const earlier = sweep && sweepSettings.parse(sweep.settings);
  const leaving = agentsToDrop(choices.drop ?? [], earlier?.agents, all);
  const dropped = leaving.map((agent) => agent.name);
  const stored = all.filter(({ agent }) => !dropped.includes(agent));
  const broken: string[] = [];
  const loaded = await loadSweepTasks(choices, earlier, (cause) => broken.push(cause));
  const settings = await settingsOf(choices, earlier, leaving, loaded);
  const fields = loaded.map(({ task }) => fieldOf(task, settings));
  checkSize(fields, settings, choices.tasks !== undefined);
  for (const { task } of fields) {
    checkUnchanged(task, stored);
    const sample = settings.readers.includes("offline") && sampleOf(task, choices);
    if (sample) checkReadableOffline(sample);
  }

  const taken = new Set(stored.map(cellOf));
  const missing = everyAttempt(fields, settings).filter((attempt) => !taken.has(cellOf(attempt)));
  const added = missing.map((attempt) => ({ ...attempt, id: newId() })).toArray();
  const unplayed = new Set(
    [...added, ...stored.filter((attempt) => attempt.ending === null)].map(({ agent }) => agent),
  );
  const toPlay = settings.agents.filter((agent) => unplayed.has(agent.name));
  for (const agent of toPlay) if (agent.harness === "command") checkProgram(agent.program);
  const tasks = new Map(fields.map(({ task }) => [task.name, task]));
  return { name, settings, earlier, tasks, stored, added, dropped, toPlay, broken, chargedUsd: sweep?.chargedUsd ?? 0 };
}
