import { homedir } from "node:os";
import { resolve } from "node:path";
import { InputError, quote } from "@legwork/core";
import { checkProgram } from "@legwork/harness";
import { z } from "zod";

const COMMAND = "command:";
const MODEL_HARNESS = /^(claude-code|codex|kimi|prime|builtin)(:|$)/;
const MAX_NAME_LENGTH = 500;

export const agentSpec = z.discriminatedUnion("harness", [
  z.strictObject({ harness: z.literal("baseline"), name: z.string() }),
  /** `name` is as it was typed, and `program` is absolute. */
  z.strictObject({ harness: z.literal("command"), name: z.string(), program: z.string() }),
]);

export type AgentSpec = z.infer<typeof agentSpec>;

/** Anything but a command or a model is taken for a baseline, which is looked up once the tasks are known. */
export function parseAgent(name: string, folder: string): AgentSpec {
  if (MODEL_HARNESS.test(name)) {
    throw new InputError(
      `${quote(name)} is a model agent, which this release doesn't have yet. Use a baseline or command:PATH.`,
    );
  }
  if (!name.startsWith(COMMAND)) return { harness: "baseline", name };
  const path = name.slice(COMMAND.length).trim();
  if (path === "" || name.length > MAX_NAME_LENGTH) {
    throw new InputError(
      `${quote(name)} needs a program's path, of under ${MAX_NAME_LENGTH} characters: command:./agent.sh.`,
    );
  }
  // A shell leaves a ~ alone in the middle of a word.
  const program = path.startsWith("~/") ? resolve(homedir(), path.slice(2)) : resolve(folder, path);
  checkProgram(program);
  return { harness: "command", name, program };
}

/** Each agent once, under the name that it was first given. */
export function distinctAgents(agents: readonly AgentSpec[]): AgentSpec[] {
  const identity = (agent: AgentSpec): string => (agent.harness === "command" ? agent.program : agent.name);
  const kept: AgentSpec[] = [];
  for (const agent of agents) {
    if (kept.some((each) => each.harness === agent.harness && identity(each) === identity(agent))) continue;
    const namesake = kept.find((each) => each.name === agent.name);
    if (namesake) {
      throw new InputError(
        `In this sweep ${quote(agent.name)} already means ${quote(identity(namesake), 500)}. Give the new one's full path.`,
      );
    }
    kept.push(agent);
  }
  return kept;
}
