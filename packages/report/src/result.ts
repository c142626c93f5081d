/** What a summary needs to know of one attempt. */
export interface Result {
  task: string;
  revision: number;
  version: string;
  agent: string;
  status: string;
  /** Null unless it is graded. */
  reward: number | null;
  people: string;
  /** Null unless it is graded. */
  readers: readonly string[] | null;
  sandbox: string;
  /** How the agent ended. Null until it has. */
  ending: string | null;
}

/** The ending of an agent that was stopped for time. */
export const TIME_CAP = "time cap";
