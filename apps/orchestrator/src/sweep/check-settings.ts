import { InputError, quote } from "@legwork/core";
import { isRoomAgent, modelOf } from "./agents.ts";
import { hasModelAgent, networkOf, type ResolvedChoices, type Settings, usesLogin } from "./settings.ts";

function checkReaders({ readers, adjudicator, onSplit }: Settings): void {
  if (readers.length > 2) throw new InputError(`There are ${readers.length} readers. Give --readers one or two.`);
  if (adjudicator === null) return;
  if (adjudicator === "offline")
    throw new InputError("The offline reader can't adjudicate. Give --adjudicator a model.");
  if (readers.length < 2)
    throw new InputError("An adjudicator rules where two readers differ. Give two --readers, or leave it out.");
  if (onSplit === "no")
    throw new InputError("With --on-split no, an adjudicator has nothing to rule on. Leave out one of them.");
}

/** Offline people and readers are weaker, so a model's score never rests on them by default. */
function checkSaidOutright(choices: ResolvedChoices, settings: Settings, stored: Settings | undefined): void {
  if (!hasModelAgent(settings.agents) || (stored && hasModelAgent(stored.agents))) return;
  const unsaid = [
    ...(choices.people === undefined && settings.people === "offline" ? ["--people"] : []),
    ...(choices.readers === undefined && settings.readers.join() === "offline" ? ["--readers"] : []),
  ];
  if (unsaid.length > 0) {
    throw new InputError(
      `A model agent needs ${unsaid.join(" and ")} said outright. Give a model as PROVIDER/NAME, or offline.`,
    );
  }
}

function checkConfinement(settings: Settings): void {
  if (settings.agents.some(isRoomAgent) && settings.sandbox === "none" && settings.network === "none") {
    throw new InputError("With --sandbox none, nothing can keep an agent off the network. Use --network open.");
  }
  if (!settings.login) return;
  if (settings.network !== "open")
    throw new InputError("A subscription login needs the network. Add --network open, or leave out --login.");
  if (!settings.agents.some((agent) => usesLogin(agent, settings))) {
    throw new InputError("--login is for claude-code and codex agents, and this sweep has none. Leave it out.");
  }
}

/** What a sweep's scores depend on, by flag. A setting counts only once the sweep has an agent that it bears on. */
function conditionsOf(settings: Settings, { agents }: Settings): Record<string, string | number> {
  const { people, readers, adjudicator, onSplit, sandbox, login, maxMinutes, maxTurns, maxCostUsd } = settings;
  const inRoom = { sandbox: sandbox ?? "unset", network: networkOf(settings) };
  return {
    people,
    readers: readers.toSorted().join(","),
    ...(readers.length > 1 && { adjudicator: adjudicator ?? "unset", "on-split": onSplit }),
    ...(agents.some(isRoomAgent) && { ...inRoom, "max-minutes": maxMinutes }),
    ...(agents.some(modelOf) && { "max-turns": maxTurns, "max-cost": maxCostUsd }),
    ...(agents.some((agent) => usesLogin(agent, { login: true })) && { login: login ? "on" : "off" }),
  };
}

function checkPoolable(settings: Settings, stored: Settings): void {
  const now = conditionsOf(settings, stored);
  for (const [flag, was] of Object.entries(conditionsOf(stored, stored))) {
    if (now[flag] === was) continue;
    const fix = {
      readers: 'Use a new --name, or "legwork regrade --readers"',
      adjudicator: 'Use a new --name, or "legwork splits --adjudicator"',
    }[flag];
    const shown = typeof was === "string" && /\s/.test(was) ? quote(was, 300) : was;
    throw new InputError(
      `This sweep ran with --${flag} ${shown}, and scores under two settings can't be pooled. ${fix ?? "Keep that, or use a new --name"}.`,
    );
  }
}

/** Refuses settings that contradict each other, or the sweep that they would add to. */
export function checkSettings(choices: ResolvedChoices, settings: Settings, stored: Settings | undefined): void {
  if (stored) checkPoolable(settings, stored);
  checkReaders(settings);
  checkSaidOutright(choices, settings, stored);
  checkConfinement(settings);
}
