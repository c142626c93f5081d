import type { Watcher } from "../upstream/call-model.ts";

/** The longest delay that a timer takes. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * An agent's clock. It stands still while the agent has nothing under way but calls that must wait, and gives back
 * the time of a request that failed. So a provider's bad day never shows as an agent's slowness.
 */
export class TimeCap {
  #leftMs: number;
  #countedTo = performance.now();
  #refundedTo = 0;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;
  readonly #calls = new Map<symbol, "waiting" | "asking">();
  readonly #onReached: () => void;

  constructor(limitMs: number, onReached: () => void) {
    this.#leftMs = limitMs;
    this.#onReached = onReached;
    this.#change();
  }

  /** Follows one call, until `end`. */
  watch(): Watcher & { end(): void } {
    const call = Symbol();
    let askedAt = 0;
    let hasEnded = false;
    const become = (state: "waiting" | "asking") => {
      if (!hasEnded) this.#change(() => this.#calls.set(call, state));
    };
    return {
      waiting: () => become("waiting"),
      asking: () => {
        askedAt = performance.now();
        become("asking");
      },
      progress: () => {
        if (!hasEnded) this.check();
      },
      failed: () => {
        if (hasEnded) return;
        this.#change(() => {
          this.#leftMs += this.#countedTo - Math.max(askedAt, this.#refundedTo);
          this.#refundedTo = this.#countedTo;
          this.#calls.set(call, "waiting");
        });
      },
      end: () => {
        hasEnded = true;
        this.#change(() => {
          // The agent had the use of this stretch, whatever became of its other calls.
          if (this.#calls.get(call) === "asking") this.#refundedTo = this.#countedTo;
          this.#calls.delete(call);
        });
      },
    };
  }

  /** Fires if the time is up, without waiting to see whether a silent request has stalled. */
  check(): void {
    this.#count();
    if (this.#leftMs > 0 || this.#isStopped) return;
    this.stop();
    this.#onReached();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  get #isAsking(): boolean {
    return this.#calls.values().some((state) => state === "asking");
  }

  #count(): void {
    const now = performance.now();
    if (this.#calls.size === 0 || this.#isAsking) this.#leftMs -= now - this.#countedTo;
    this.#countedTo = now;
  }

  #change(apply?: () => void): void {
    this.#count();
    apply?.();
    clearTimeout(this.#timer);
    // While a request is out, its next sign of life does the checking.
    if (this.#isAsking) return;
    if (this.#leftMs <= 0) this.check();
    if (this.#isStopped || this.#calls.size > 0) return;
    this.#timer = setTimeout(() => this.#change(), Math.min(Math.ceil(this.#leftMs), MAX_TIMER_MS)).unref();
  }
}
