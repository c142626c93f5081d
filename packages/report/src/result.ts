/** What a summary needs to know of one attempt. */
export interface Result {
  task: string;
  revision: number;
  version: string;
  agent: string;
  status: string;
  /** Null unless it is graded. */
  reward: number | null;
  /** The reward's range, while it awaits a ruling. */
  rewardLow?: number | null;
  rewardHigh?: number | null;
  people: string;
  /** Null unless it is graded. */
  readers: readonly string[] | null;
  sandbox: string;
  network?: string;
  usedLogin?: boolean | null;
  /** The caps that nothing held the agent to. */
  unenforced?: readonly string[] | null;
  /** Of its harness and its sandbox's tools, by name. */
  versions?: Readonly<Record<string, string>> | null;
  /** The try that ended it, counting from 1. */
  tryNumber?: number | null;
  /** How the agent ended. Null until it has. */
  ending: string | null;
}

/** The endings of an agent that was stopped at a cap. */
export const TIME_CAP = "time cap";
export const TURN_CAP = "turn cap";
export const COST_CAP = "cost cap";
