import type { LogEvent } from "@legwork/core";
import { appendEvents, type Db } from "@legwork/store";

const WRITE_EVERY_MS = 1000;

/** Stores a running try's events in batches. A killed try loses at most its last second, and is played again anyway. */
export class LogWriter {
  readonly #pending: LogEvent[] = [];
  readonly #timer: NodeJS.Timeout;
  #writing: Promise<void> | undefined;

  constructor(db: Db, tryId: number) {
    this.#timer = setInterval(() => {
      const batch = [...this.#pending];
      this.#writing ??= appendEvents(db, tryId, batch)
        .then(() => void this.#pending.splice(0, batch.length))
        // What wasn't written stays pending. If the trouble lasts, ending the try reports it.
        .catch(() => {})
        .finally(() => {
          this.#writing = undefined;
        });
    }, WRITE_EVERY_MS);
  }

  readonly commit = async (events: readonly LogEvent[]): Promise<void> => {
    this.#pending.push(...events);
  };

  /** Stops writing, and gives the events that are still to be stored. */
  async rest(): Promise<readonly LogEvent[]> {
    clearInterval(this.#timer);
    await this.#writing;
    return this.#pending;
  }
}
