import type { Result } from "./result.ts";

/** Where an agent's mean on a task would lie if all of its attempts had a score. */
export interface Bounds {
  task: string;
  agent: string;
  low: number;
  high: number;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * An agent's own text can cause a split or make a provider refuse, so leaving those attempts out could flatter it.
 * This gives the bounds for each agent that has any, unless nothing at all is known.
 */
export function boundsOf(results: readonly Result[]): Bounds[] {
  const played = results.filter(({ status }) => status !== "queued" && status !== "running");
  const groups = Map.groupBy(played, ({ task, revision, agent }) => JSON.stringify([task, revision, agent]));
  return [...groups.values()].flatMap((own) => {
    const { task, agent } = own[0] as Result;
    const low = mean(own.map(({ reward, rewardLow }) => reward ?? rewardLow ?? 0));
    const high = mean(own.map(({ reward, rewardHigh }) => reward ?? rewardHigh ?? 1));
    return own.some(({ reward }) => reward === null) && high - low < 1 ? [{ task, agent, low, high }] : [];
  });
}
