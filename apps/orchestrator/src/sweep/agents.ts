import { homedir } from "node:os";
import { resolve } from "node:path";
import { InputError, quote, unknownName } from "@legwork/core";
import { checkProgram } from "@legwork/harness";
import { z } from "zod";
import type { AgentMap } from "./flags.ts";

const COMMAND = "command:";
const MODEL_HARNESSES = ["claude-code", "codex", "kimi", "prime", "builtin"] as const;
const MAX_NAME_LENGTH = 500;
const MAX_LABEL_LENGTH = 100;

const effort = z.string().optional();

/** `name` is the label, or else the agent as it was typed. `program` is absolute. */
export const agentSpec = z.discriminatedUnion("harness", [
  z.strictObject({ harness: z.literal("baseline"), name: z.string() }),
  z.strictObject({
    harness: z.literal("command"),
    name: z.string(),
    program: z.string(),
    model: z.string().optional(),
    effort,
  }),
  z.strictObject({ harness: z.enum(MODEL_HARNESSES), name: z.string(), model: z.string(), effort }),
]);

export type AgentSpec = z.infer<typeof agentSpec>;
/** An agent that runs in a sandbox. */
export type RoomAgent = Exclude<AgentSpec, { harness: "baseline" }>;
export type ModelHarness = (typeof MODEL_HARNESSES)[number];

/** A model whose harness is yet to be chosen. */
export interface ModelChoice {
  harness: "maker";
  model: string;
  effort?: string;
  label?: string;
}

export function isRoomAgent(agent: AgentSpec): agent is RoomAgent {
  return agent.harness !== "baseline";
}

export function modelOf(agent: AgentSpec | ModelChoice): string | undefined {
  return agent.harness === "baseline" ? undefined : agent.model;
}

function withEffort(model: string, effort: string | undefined): string {
  return effort === undefined ? model : `${model} (${effort})`;
}

export function modelAgent(harness: ModelHarness, { model, effort, label }: Omit<ModelChoice, "harness">): AgentSpec {
  return { harness, name: label ?? `${harness}:${withEffort(model, effort)}`, model, ...(effort && { effort }) };
}

function programOf(typed: string, folder: string): string {
  const path = typed.trim();
  if (path === "" || path.length > MAX_NAME_LENGTH) {
    throw new InputError(
      `${quote(COMMAND + typed)} needs a program's path, of under ${MAX_NAME_LENGTH} characters: command:./agent.sh.`,
    );
  }
  // A shell leaves a ~ alone in the middle of a word.
  const program = path.startsWith("~/") ? resolve(homedir(), path.slice(2)) : resolve(folder, path);
  checkProgram(program);
  return program;
}

/** Anything but a command or a model is taken for a baseline, which is looked up once the tasks are known. */
export function parseAgent(name: string, folder: string): AgentSpec {
  if (name.startsWith(COMMAND))
    return { harness: "command", name, program: programOf(name.slice(COMMAND.length), folder) };
  const [, prefix = name, model = ""] = /^([^:/]+):\s*(.*)$/.exec(name) ?? [];
  const harness = MODEL_HARNESSES.find((each) => each === prefix);
  if (harness && model === "")
    throw new InputError(`The agent ${quote(name)} needs a model, as ${harness}:PROVIDER/NAME.`);
  if (harness) return modelAgent(harness, { model });
  if (model.includes("/")) throw unknownName("harness", prefix, [...MODEL_HARNESSES, "command"]);
  return { harness: "baseline", name };
}

function checkWords({ label, effort, model }: AgentMap): void {
  if (label !== undefined && (label.length > MAX_LABEL_LENGTH || /[,:]/.test(label))) {
    throw new InputError(
      `The label ${quote(label)} won't do. Use up to ${MAX_LABEL_LENGTH} characters, with no comma or colon.`,
    );
  }
  if (effort !== undefined && model === undefined)
    throw new InputError("An agent has an effort but no model. Give it a model.");
}

/** An agent that a sweep file gives as a map. */
export function parseAgentMap(map: AgentMap, folder: string): AgentSpec | ModelChoice {
  checkWords(map);
  const { label, command, harness, model, effort } = map;
  if (command !== undefined) {
    if (harness !== undefined && harness !== "command") {
      throw new InputError(`The agent ${quote(label ?? command)} has both a command and a harness. Keep one.`);
    }
    const name = label ?? `${COMMAND}${command}${model === undefined ? "" : ` with ${withEffort(model, effort)}`}`;
    return {
      harness: "command",
      name,
      program: programOf(command, folder),
      ...(model && { model }),
      ...(effort && { effort }),
    };
  }
  if (model === undefined)
    throw new InputError(`The agent ${quote(label ?? harness ?? "")} needs a model or a command. Give one.`);
  if (harness === undefined) return { harness: "maker", model, effort, label };
  const known = MODEL_HARNESSES.find((each) => each === harness);
  if (!known) throw unknownName("harness", harness, MODEL_HARNESSES);
  return modelAgent(known, { model, effort, label });
}

/** What an agent's name stands for. */
export function meaningOf(agent: AgentSpec): string {
  if (agent.harness === "baseline") return agent.name;
  if (agent.harness !== "command") return `${agent.harness}:${withEffort(agent.model, agent.effort)}`;
  return agent.model === undefined ? agent.program : `${agent.program} with ${withEffort(agent.model, agent.effort)}`;
}

function isLabelled({ harness, name }: AgentSpec): boolean {
  return harness !== "baseline" && !name.includes(":");
}

/** Each agent once, under the name that it was first given. One with a label of its own is kept apart. */
export function distinctAgents(agents: readonly AgentSpec[]): AgentSpec[] {
  const kept: AgentSpec[] = [];
  for (const agent of agents) {
    const twins = kept.filter((each) => each.harness === agent.harness && meaningOf(each) === meaningOf(agent));
    if (twins.some((twin) => twin.name === agent.name || !isLabelled(agent))) continue;
    const namesake = kept.find((each) => each.name === agent.name);
    if (namesake) {
      const fix = isLabelled(agent) ? "Give the new one another label" : "Give the new one's full path";
      throw new InputError(
        `In this sweep ${quote(agent.name)} already means ${quote(meaningOf(namesake), 500)}. ${fix}.`,
      );
    }
    kept.push(agent);
  }
  return kept;
}
