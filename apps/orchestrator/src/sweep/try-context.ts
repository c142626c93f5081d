import type { Step } from "@legwork/harness";
import type { Try } from "@legwork/store";
import type { Payer } from "../models/stored-spend.ts";
import type { Start } from "./failed-starts.ts";
import type { Settings } from "./settings.ts";
import type { Caps } from "./time-cap.ts";

/** What one try gives its agent, and what the agent leaves for the try to store. */
export interface TryContext {
  settings: Settings;
  payer: Payer;
  /** Fires when the try can no longer be scored: the sweep is stopping, or the world has failed. */
  cancel: AbortSignal;
  /** Set once the agent's time is running. */
  caps?: Caps;
  transcript?: () => Step[];
  conditions: Partial<Pick<Try, "unenforced" | "usedLogin" | "versions">>;
  start?: Start;
}

/**
 * Runs an agent under its caps, and gives its ending. One that is stopped at a cap is graded on what it did. After a
 * fault, whatever the agent made of it, this throws.
 */
export async function underCaps(
  context: TryContext,
  caps: Caps,
  play: (stop: AbortSignal) => Promise<string>,
): Promise<string> {
  const { cancel } = context;
  context.caps = caps;
  const [played] = await Promise.allSettled([cancel.aborted ? "stopped" : play(AbortSignal.any([cancel, caps.ended]))]);
  const wasCancelled = cancel.aborted;
  await caps.close();
  if (wasCancelled) throw cancel.reason;
  const outcome = caps.outcome();
  if (outcome && "fault" in outcome) throw outcome.fault;
  if (outcome) return outcome.cap;
  if (played.status === "rejected") throw played.reason;
  return played.value;
}
