/** Each token is counted in one field only. */
export interface Usage {
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** Reasoning included. */
  outputTokens: number;
}

/** One request that reached a provider. */
export interface ModelCall {
  /** Null if the provider didn't say, as when a stream is cut. */
  usage: Usage | null;
  toolCalls: number;
  /** Null if the price or the usage is unknown. */
  costUsd: number | null;
  durationMs: number;
  /** The time before it that went on backing off, or on waiting for the provider's concurrency limit. */
  waitedMs: number;
  /** Why it gave no answer, or null. */
  fault: string | null;
}

/** Where calls are paid for and recorded. */
export interface Spend {
  /**
   * Sets aside the most that a call can cost, which is null if the price is unknown, and gives the way to record it.
   * It throws a `HaltError` if the budget can't cover it.
   */
  reserve(model: string, worstCaseUsd: number | null): Promise<(call: ModelCall) => Promise<void>>;
}
