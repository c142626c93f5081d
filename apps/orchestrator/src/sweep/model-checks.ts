import { InputError, listInWords } from "@legwork/core";
import { readLogin } from "@legwork/harness";
import { type ModelSpec, missingKey, resolveModel } from "@legwork/models/specs";
import { resolvePlainModel } from "../models/open-model.ts";
import { type AgentSpec, isRoomAgent, modelOf } from "./agents.ts";
import { plainModelsOf, type Settings, usesLogin } from "./settings.ts";

function distinctSpecs(specs: readonly ModelSpec[]): ModelSpec[] {
  return [...new Map(specs.map((spec) => [spec.id, spec])).values()];
}

function agentSpecs({ providers }: Settings, agents: readonly AgentSpec[]): ModelSpec[] {
  return distinctSpecs(agents.flatMap((agent) => modelOf(agent) ?? []).map((id) => resolveModel(id, providers)));
}

function plainSpecs({ providers }: Settings, ids: readonly string[]): ModelSpec[] {
  return ids.map((id) => resolvePlainModel(id, providers).spec);
}

/** The models that are called with a key, and so are metered. */
function meteredSpecs(settings: Settings, agents: readonly AgentSpec[], plainModels: readonly string[]): ModelSpec[] {
  const keyed = agents.filter((agent) => !usesLogin(agent, settings));
  return distinctSpecs([...agentSpecs(settings, keyed), ...plainSpecs(settings, plainModels)]);
}

function loginProblem(agent: AgentSpec): string[] {
  try {
    if (isRoomAgent(agent)) readLogin(agent.harness, { name: agent.name, effort: undefined });
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [error.message];
  }
}

/** One line for each key or login that is missing. */
export function keyProblems(
  settings: Settings,
  agents: readonly AgentSpec[],
  plainModels: readonly string[],
): string[] {
  const byKey = Map.groupBy(meteredSpecs(settings, agents, plainModels), (spec) => spec.keyVariable);
  const keys = [...byKey.values()].flatMap(([first]) => (first && missingKey(first)) ?? []);
  return [...keys, ...new Set(agents.filter((agent) => usesLogin(agent, settings)).flatMap(loginProblem))];
}

function unpriced(specs: readonly ModelSpec[]): string {
  return listInWords(specs.filter((spec) => !spec.isPriced).map((spec) => spec.id));
}

export function checkPrices(settings: Settings, agents: readonly AgentSpec[], plainModels: readonly string[]): void {
  const ids = unpriced(meteredSpecs(settings, agents, plainModels));
  if (settings.budgetUsd === null || !ids) return;
  throw new InputError(
    `A budget needs prices, and there is none for ${ids}. Give prices under providers in a sweep file.`,
  );
}

/** The same model, whoever hosts it. */
function isSameModel(a: ModelSpec, b: ModelSpec): boolean {
  const bare = ({ name }: ModelSpec): string | undefined => name.toLowerCase().split("/").at(-1);
  return a.family === b.family && bare(a) === bare(b);
}

function selfJudging(settings: Settings): string[] {
  const { people, readers, adjudicator } = settings;
  const roles = { "the people's voice": { people }, "a reader": { readers }, "the adjudicator": { adjudicator } };
  return agentSpecs(settings, settings.agents).flatMap((tested) => {
    const held = Object.entries(roles)
      .filter(([, role]) => plainSpecs(settings, plainModelsOf(role)).some((spec) => isSameModel(spec, tested)))
      .map(([name]) => name);
    return held.length > 0 ? `${tested.id} is under test and is also ${listInWords(held)}, so it may be favoured.` : [];
  });
}

/** A server may have moved, so this is allowed. Only the user can tell whether its models are the same. */
function movedProviders({ providers }: Settings, earlier: Settings | undefined): string[] {
  return Object.entries(earlier?.providers ?? {})
    .filter(([name, { url }]) => providers[name]?.url !== url)
    .map(([name]) => `The provider ${name} has a new URL. Its models' scores will be pooled with the earlier ones.`);
}

export function readersOfOneFamily({ readers, providers }: Pick<Settings, "readers" | "providers">): string[] {
  const [first, second] = plainModelsOf({ readers }).map((id) => resolvePlainModel(id, providers).spec);
  if (!first || first.family !== second?.family) return [];
  return [`Both readers are of one family (${first.family}), so they may make the same mistakes.`];
}

function adjudicatingReader(settings: Settings): string[] {
  const [judge] = plainSpecs(settings, plainModelsOf({ adjudicator: settings.adjudicator }));
  const readers = plainSpecs(settings, plainModelsOf({ readers: settings.readers }));
  if (!judge || !readers.some((reader) => isSameModel(reader, judge))) return [];
  return [`${judge.id} is a reader and also the adjudicator, so it may side with itself.`];
}

/** Where the choice of models may tilt the scores. */
export function judgingWarnings(settings: Settings): string[] {
  return [...readersOfOneFamily(settings), ...selfJudging(settings), ...adjudicatingReader(settings)];
}

export function modelWarnings(settings: Settings, earlier?: Settings): string[] {
  const uncapped = unpriced(meteredSpecs(settings, settings.agents, []));
  const onLogin = listInWords(settings.agents.filter((agent) => usesLogin(agent, settings)).map(({ name }) => name));
  return [
    ...judgingWarnings(settings),
    ...movedProviders(settings, earlier),
    uncapped &&
      `The cost cap can't be enforced for ${uncapped}: no price is known. Give prices under providers in a sweep file.`,
    onLogin &&
      `The turn cap, the cost cap and any budget can't be enforced for ${onLogin}: a login bypasses the gateway, and the agent can read it.`,
  ].filter((line): line is string => Boolean(line));
}
