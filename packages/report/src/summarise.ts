import type { Result } from "./result.ts";

export interface Tally {
  /** Of the graded attempts alone, and null if there are none. A missing score is never a zero. */
  mean: number | null;
  graded: number;
  total: number;
}

export interface TaskSummary {
  task: string;
  revision: number;
  versions: string[];
  /** In order of first appearance, with a tally for each of `versions`. */
  rows: { agent: string; tallies: Tally[] }[];
}

export function tally(results: readonly Pick<Result, "reward">[]): Tally {
  const rewards = results.flatMap((result) => result.reward ?? []);
  const sum = rewards.reduce((total, reward) => total + reward, 0);
  return { mean: rewards.length > 0 ? sum / rewards.length : null, graded: rewards.length, total: results.length };
}

function summariseTask(results: readonly Result[]): TaskSummary {
  const { task, revision } = results[0] as Result;
  const versions = [...new Set(results.map((result) => result.version))];
  const rows = [...Map.groupBy(results, (result) => result.agent)].map(([agent, own]) => ({
    agent,
    tallies: versions.map((version) => tally(own.filter((result) => result.version === version))),
  }));
  return { task, revision, versions, rows };
}

/** Agent × version, for each task. Two revisions of a task are never pooled. */
export function summarise(results: readonly Result[]): TaskSummary[] {
  const groups = Map.groupBy(results, ({ task, revision }) => `${revision} ${task}`);
  return [...groups.values()].map(summariseTask);
}
