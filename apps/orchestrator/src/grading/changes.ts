import type { AttemptRow } from "@legwork/store";

type Range = { low: number; high: number };

/** What a new grade did to an attempt. */
export interface Change extends Pick<AttemptRow, "id" | "sweep" | "task" | "agent" | "version" | "seed" | "status"> {
  before: number | null;
  rangeBefore: Range | null;
  reward: number | null;
  range: Range | null;
  isMoved: boolean;
}

export interface Regraded {
  changes: Change[];
  /** The attempts that got no new grade. Any earlier one still stands. */
  faults: { id: string; fault: string }[];
}

function rangeOf({ rewardLow: low, rewardHigh: high }: AttemptRow): Range | null {
  return low === null || high === null ? null : { low, high };
}

export function changeOf(before: AttemptRow, after: AttemptRow): Change {
  const { id, sweep, task, agent, version, seed, status, reward, rewardLow, rewardHigh } = after;
  return {
    ...{ id, sweep, task, agent, version, seed, status },
    ...{ before: before.reward, rangeBefore: rangeOf(before), reward, range: rangeOf(after) },
    isMoved: before.reward !== reward || before.rewardLow !== rewardLow || before.rewardHigh !== rewardHigh,
  };
}
