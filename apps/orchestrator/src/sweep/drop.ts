import { InputError, quote, unknownName } from "@legwork/core";
import type { AttemptRow } from "@legwork/store";
import { shellWord } from "../shell-word.ts";
import { type AgentSpec, meaningOf, modelOf } from "./agents.ts";

function hasPlayed({ name }: AgentSpec, attempts: readonly AttemptRow[]): boolean {
  return attempts.some(({ agent, ending }) => agent === name && ending !== null);
}

/** The stored agents that `--drop` names. One that has played stays, so that no score can be hidden. */
export function agentsToDrop(
  typed: readonly string[],
  agents: readonly AgentSpec[] | undefined,
  attempts: readonly AttemptRow[],
): AgentSpec[] {
  return typed.flatMap((name) => {
    if (!agents) throw new InputError("There is no sweep to drop an agent from. Give a stored sweep's --name.");
    const named = agents.filter((agent) => agent.name === name || modelOf(agent) === name);
    if (named.length === 0)
      throw unknownName(
        "agent",
        name,
        agents.map((agent) => agent.name),
      );
    const played = named.find((agent) => hasPlayed(agent, attempts));
    if (played)
      throw new InputError(`${quote(played.name, 300)} has played, so it stays in this sweep. Use a new --name.`);
    return named;
  });
}

export function checkDropped(dropped: readonly AgentSpec[], kept: readonly AgentSpec[]): void {
  const back = dropped.find((gone) =>
    kept.some((agent) => agent.name === gone.name && meaningOf(agent) === meaningOf(gone)),
  );
  if (back)
    throw new InputError(`${quote(back.name, 300)} is both dropped and named. Take it out of the agents or models.`);
}

/** A sentence to follow a halt's cause, if that begins with an agent which could be dropped. */
export function dropHint(cause: string, agents: readonly AgentSpec[], attempts: readonly AttemptRow[]): string {
  const isBlamed = (agent: AgentSpec): boolean =>
    [agent.name, modelOf(agent)].some((name) => cause.startsWith(`${name} `));
  const agent = agents.find((each) => isBlamed(each) && !hasPlayed(each, attempts));
  return agent ? ` To go on without it, add --drop ${shellWord(agent.name)}.` : "";
}
