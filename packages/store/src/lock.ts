import { setTimeout as sleep } from "node:timers/promises";
import { type Address, connect } from "./connect.ts";

const RETAKE_WITHIN_MS = 30_000;
const RETAKE_EVERY_MS = 250;

/**
 * A Postgres advisory lock on a connection of its own. It ends with its process, however that dies, so whoever takes
 * it next knows at once that the last holder is gone.
 */
export class Lock {
  readonly #name: string;
  readonly #client: ReturnType<typeof connect>;
  readonly #loss = new AbortController();
  #state: "free" | "held" | "retaking" | "released" = "free";

  constructor(address: Address, name: string) {
    this.#name = `legwork/${name}`;
    this.#client = connect(address, { max: 1, max_lifetime: null, idle_timeout: 0, onclose: () => this.#retake() });
  }

  /** Fires if the connection broke, and the lock could not be had again. */
  get lost(): AbortSignal {
    return this.#loss.signal;
  }

  /** False if another holds it. */
  async tryTake(): Promise<boolean> {
    const [row] = await this.#client`select pg_try_advisory_lock(hashtextextended(${this.#name}, 0)) as taken`;
    if (row?.taken && this.#state !== "released") this.#state = "held";
    return row?.taken === true;
  }

  /** Waits for the lock. `whileHeld` is called each time that another is found to hold it, and may throw to give up. */
  async take(whileHeld: () => void = () => {}): Promise<void> {
    while (!(await this.tryTake())) {
      whileHeld();
      await sleep(50);
    }
  }

  async release(): Promise<void> {
    this.#state = "released";
    await this.#client.end({ timeout: 1 });
  }

  /** A restart of Postgres drops every lock, and is no reason to end two hours' work. */
  async #retake(): Promise<void> {
    if (this.#state !== "held") return;
    this.#state = "retaking";
    const deadline = performance.now() + RETAKE_WITHIN_MS;
    while (this.#state === "retaking") {
      const isTaken = await this.tryTake().catch(() => undefined);
      if (isTaken) return;
      if (isTaken === false)
        return this.#loss.abort(new Error("Another command took over while the database was away."));
      if (performance.now() > deadline) return this.#loss.abort(new Error("The database has stopped answering."));
      await sleep(RETAKE_EVERY_MS);
    }
  }
}
