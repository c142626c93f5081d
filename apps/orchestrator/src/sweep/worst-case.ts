import type { Task, Variant } from "@legwork/attempt";
import { daysBetween } from "@legwork/core";
import { questionsOf } from "@legwork/grader";
import { resolveModel, worstCaseUsd } from "@legwork/models/specs";
import { WORST_CASE_MESSAGE } from "@legwork/persona-runtime";
import { readerCalls } from "@legwork/reader-adjudicator";
import { resolvePlainModel } from "../models/open-model.ts";
import { type AgentSpec, modelOf } from "./agents.ts";
import { isFinished, type Plan } from "./plan.ts";
import { plainModelsOf, type Settings, usesLogin } from "./settings.ts";
import { variantOf } from "./variants.ts";

/** The most that the rest of a sweep could cost with no retries, in dollars. Null where nothing bounds it. */
export interface WorstCase {
  agentsUsd: number | null;
  peopleUsd: number | null;
  readersUsd: number | null;
  /** Their sum, or what is left of the budget if that is less. */
  totalUsd: number | null;
}

type Calls = { calls: number; inputTokens: number; outputTokens: number };

function sum(costs: readonly (number | null)[]): number | null {
  return costs.reduce((total, cost) => (total === null || cost === null ? null : total + cost), 0);
}

function priceOf(id: string, { providers }: Settings, { calls, ...size }: Calls): number | null {
  const each = worstCaseUsd(resolvePlainModel(id, providers).spec, size);
  return each === null ? null : each * calls;
}

/** A login is not charged by the call, and a program with no model of ours spends none of ours. */
function agentUsd(agent: AgentSpec, settings: Settings): number | null {
  const model = modelOf(agent);
  if (model === undefined || usesLogin(agent, settings)) return 0;
  return resolveModel(model, settings.providers).isPriced ? settings.maxCostUsd : null;
}

/** Each message takes a waking hour, so the calendar bounds them. */
function peopleUsd({ calendar: { startsAt, endsAt, day } }: Variant, settings: Settings): number | null {
  if (settings.people === "offline") return 0;
  const messages = (daysBetween(startsAt.slice(0, 10), endsAt.slice(0, 10)) + 1) * (day.to - day.from);
  const steps = Object.values(WORST_CASE_MESSAGE);
  return sum(steps.map((step) => priceOf(settings.people, settings, { ...step, calls: step.calls * messages })));
}

function readersUsd({ rubric }: Variant, settings: Settings): number | null {
  const { calls, asks, ...size } = readerCalls(questionsOf(rubric));
  const ids = [
    ...plainModelsOf({ readers: settings.readers }),
    ...plainModelsOf({ adjudicator: settings.adjudicator }),
  ];
  return sum(ids.map((id) => priceOf(id, settings, { ...size, calls: calls * asks })));
}

/** A task's first seed stands for the rest. */
export function worstCaseOf({ settings, tasks, stored, added, chargedUsd }: Plan): WorstCase {
  const toPlay = [...added, ...stored.filter(({ ending }) => ending === null)];
  const toRead = [...added, ...stored.filter((attempt) => !isFinished(attempt))];
  const total = (
    attempts: readonly { task: string; agent: string }[],
    key: "task" | "agent",
    each: (name: string) => number | null,
  ) =>
    sum(
      [...Map.groupBy(attempts, (attempt) => attempt[key])].map(([name, own]) => {
        const usd = each(name);
        return usd === null ? null : usd * own.length;
      }),
    );
  const variant = (name: string): Variant => variantOf(tasks.get(name) as Task, settings.seeds[0] ?? "");
  const agent = (name: string): AgentSpec => settings.agents.find((each) => each.name === name) as AgentSpec;
  const parts = {
    agentsUsd: total(toPlay, "agent", (name) => agentUsd(agent(name), settings)),
    peopleUsd: total(toPlay, "task", (name) => peopleUsd(variant(name), settings)),
    readersUsd: total(toRead, "task", (name) => readersUsd(variant(name), settings)),
  };
  const bounds = [sum(Object.values(parts)), settings.budgetUsd && Math.max(0, settings.budgetUsd - chargedUsd)];
  const known = bounds.filter((bound) => bound !== null);
  return { ...parts, totalUsd: known.length > 0 ? Math.min(...known) : null };
}
