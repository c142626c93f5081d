import { HaltError } from "@legwork/core";
import { causeOf } from "../tell-failure.ts";
import { MAX_TRIES } from "./queue.ts";

/** `made` once the program ran and its model, if it has one, answered. In an `outage` the provider gave nothing. */
export type Start = "made" | "failed" | "outage";

/** A broken setup is caught before any attempt has used up its tries. An outage may pass, so it is given longer. */
const LONGEST_RUN = { failed: MAX_TRIES, outage: 4 * MAX_TRIES };

/** Counts each agent's tries in a row that never got going. */
export class FailedStarts {
  readonly #runs = new Map<string, typeof LONGEST_RUN>();

  made(agent: string): void {
    this.#runs.delete(agent);
  }

  /** Gives the reason to halt the sweep, if this makes a run. */
  missed(agent: string, start: Exclude<Start, "made">, error: unknown): HaltError | undefined {
    const run = this.#runs.get(agent) ?? { failed: 0, outage: 0 };
    run[start] += 1;
    this.#runs.set(agent, run);
    if (run[start] < LONGEST_RUN[start]) return undefined;
    return new HaltError(`${agent} failed to start ${run[start]} times in a row. The last time: ${causeOf(error)}`);
  }
}
