import type { AttemptRow } from "@legwork/store";

/** What a new grade did to an attempt. */
export interface Change extends Pick<AttemptRow, "id" | "sweep" | "task" | "agent" | "version" | "seed" | "status"> {
  before: number | null;
  reward: number | null;
  range: { low: number; high: number } | null;
  isMoved: boolean;
}

export interface Regraded {
  changes: Change[];
  /** The attempts that got no new grade. Any earlier one still stands. */
  faults: { id: string; fault: string }[];
}

export function changeOf(before: AttemptRow, after: AttemptRow): Change {
  const { id, sweep, task, agent, version, seed, status, reward, rewardLow: low, rewardHigh: high } = after;
  return {
    ...{ id, sweep, task, agent, version, seed, status, before: before.reward, reward },
    range: low === null || high === null ? null : { low, high },
    isMoved: before.reward !== reward || before.rewardLow !== low || before.rewardHigh !== high,
  };
}
