import { InputError, quote, unknownName } from "@legwork/core";
import { HARNESSES, type HarnessName, harnessOfMaker } from "@legwork/harness";
import { EFFORTS, type ModelSpec, type Providers, providersSchema, resolveModel } from "@legwork/models/specs";
import { resolvePlainModel } from "../models/open-model.ts";
import { type AgentSpec, type ModelChoice, type ModelHarness, modelAgent } from "./agents.ts";
import type { Choices } from "./choices.ts";
import type { TypedProviders } from "./flags.ts";
import { plainModelsOf, type ResolvedChoices, type Settings } from "./settings.ts";

export function parseProviders({ content, label }: TypedProviders): Providers {
  const { data, error } = providersSchema.safeParse(content);
  if (data) return data;
  const [{ path = [], message = "" } = {}] = error.issues;
  const place = path.length > 0 ? `, at ${quote(path.join("."))}` : "";
  throw new InputError(`In ${label}${place}: ${message.replace(/\.?$/, ".")}`);
}

function canSpeak(harness: HarnessName, spec: ModelSpec): boolean {
  return HARNESSES[harness].protocols.some((protocol) => spec.protocols.includes(protocol));
}

function inMakersHarness(choice: ModelChoice, providers: Providers): AgentSpec {
  const spec = resolveModel(choice.model, providers);
  const harness = harnessOfMaker(spec.family) as ModelHarness;
  return modelAgent(canSpeak(harness, spec) ? harness : "builtin", choice);
}

/** Checks the providers, and gives each model its harness. A provider that is given again replaces the stored one. */
export function resolveModels({ providerMap, ...choices }: Choices, stored: Settings | undefined): ResolvedChoices {
  const providers = { ...stored?.providers, ...(providerMap && parseProviders(providerMap)) };
  const agents = choices.agents?.map((agent) =>
    agent.harness === "maker" ? inMakersHarness(agent, providers) : agent,
  );
  return { ...choices, agents, providers };
}

/** Refuses a model that is unknown, or that its harness can't reach. It reads no key. */
export function checkModelsFit(settings: Settings): void {
  for (const id of plainModelsOf(settings)) resolvePlainModel(id, settings.providers);
  for (const agent of settings.agents) {
    if (agent.harness === "baseline" || agent.model === undefined) continue;
    const { effort } = agent;
    if (effort !== undefined && !EFFORTS.some((known) => known === effort))
      throw unknownName("effort", effort, EFFORTS);
    const spec = resolveModel(agent.model, settings.providers);
    if (canSpeak(agent.harness, spec)) continue;
    const spoken = HARNESSES[agent.harness].protocols.join(" or ");
    throw new InputError(
      `${agent.harness} speaks the ${spoken} protocol, and ${spec.provider} only ${spec.protocols.join(" and ")}. Use ${quote(`builtin:${agent.model}`, 300)}.`,
    );
  }
}
