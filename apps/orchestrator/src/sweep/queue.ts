import { type AttemptRow, type Db, type Store, sql } from "@legwork/store";
import { fromDrizzle, type JobInsert, PgBoss } from "pg-boss";
import { oneLine } from "../tell-failure.ts";

export const MAX_TRIES = 3;
const HEARTBEAT_SECONDS = 30;
const SUPERVISE_SECONDS = 10;
const LONGEST_EXPIRY_SECONDS = 14 * 24 * 3600;
const JOBS_AT_ONCE = 1000;

type Routed = Pick<AttemptRow, "id" | "task" | "revision" | "harness" | "seed">;

export type Stage = "play" | "grade";

export interface Delivery {
  attemptId: string;
  /** If this one throws, no other follows. */
  isLast: boolean;
  /** Fires if the job expires or is taken over. */
  signal: AbortSignal;
}

/** A worker can't filter on a job's content, so the name says all that a worker must have. */
export function queueName(stage: Stage, { task, revision, harness }: Routed): string {
  return stage === "play" ? `play/${task}/${revision}/${harness}` : `grade/${task}/${revision}`;
}

/** An attempt has at most one job in a queue, and it can be found without a search. */
function jobId({ id }: Routed): string {
  return id.padEnd(32, "0").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function chunks<T>(items: readonly T[]): T[][] {
  return [...Map.groupBy(items, (_, index) => Math.floor(index / JOBS_AT_ONCE)).values()];
}

/**
 * One sweep's share of the queues. All sweeps use the same queues, and priority is the one thing that a worker can
 * filter on, so each sweep has a priority of its own, the oldest highest, and takes jobs of no other.
 */
export class SweepQueue {
  readonly #boss: PgBoss;
  readonly #priority: number;
  readonly #expireInSeconds: number;
  readonly #workers = new Map<string, string[]>();

  constructor(store: Store, sweepId: number, longestJobSeconds: number, warn: (message: string) => void) {
    this.#priority = -sweepId;
    this.#expireInSeconds = Math.min(Math.ceil(longestJobSeconds), LONGEST_EXPIRY_SECONDS);
    this.#boss = new PgBoss({
      db: store.plainSql,
      schema: "legwork_queue",
      schedule: false,
      superviseIntervalSeconds: SUPERVISE_SECONDS,
      monitorIntervalSeconds: SUPERVISE_SECONDS,
    }).on("error", ({ message }) => {
      // The worker's name is dropped, so that one outage reads as one warning.
      warn(oneLine(message).replace(/ \(Queue: .*/, ""));
    });
  }

  async start(names: Iterable<string>): Promise<void> {
    await this.#boss.start({ attempts: 2 });
    for (const name of names) await this.#boss.createQueue(name);
  }

  /** Jobs are taken oldest first, and those of one statement are equally old, so each seed has its own. */
  async add(stage: Stage, attempts: readonly Routed[], tx?: Db): Promise<void> {
    const options = tx ? { db: fromDrizzle(tx, sql) } : {};
    for (const batch of Map.groupBy(attempts, (each) => `${queueName(stage, each)} ${each.seed}`).values()) {
      const jobs = batch.map((attempt) => this.#job(attempt));
      await this.#boss.insert(queueName(stage, batch[0] as Routed), jobs, options);
    }
  }

  /** Drops these attempts' jobs, whatever state an earlier run left them in. */
  async remove(attempts: readonly Routed[]): Promise<void> {
    for (const stage of ["play", "grade"] as const) {
      for (const [name, own] of Map.groupBy(attempts, (each) => queueName(stage, each))) {
        for (const ids of chunks(own.map(jobId))) await this.#boss.deleteJob(name, ids);
      }
    }
  }

  /** A handler that throws has its job delivered again, up to `MAX_TRIES` times in all. */
  async work(name: string, workers: number, handle: (delivery: Delivery) => Promise<void>): Promise<void> {
    const options = { minPriority: this.#priority, maxPriority: this.#priority, pollingIntervalSeconds: 1 };
    const ids: string[] = [];
    this.#workers.set(name, ids);
    for (let index = 0; index < workers; index += 1) {
      const id = await this.#boss.work<{ attempt: string }>(name, options, async (jobs) => {
        // Or else the worker would sleep until its next poll.
        this.#boss.notifyWorker(ids[index] ?? "");
        for (const { data, retryCount, signal } of jobs) {
          await handle({ attemptId: data.attempt, isLast: retryCount + 1 >= MAX_TRIES, signal });
        }
      });
      ids.push(id);
    }
  }

  wake(name: string): void {
    for (const id of this.#workers.get(name) ?? []) this.#boss.notifyWorker(id);
  }

  /** Takes no more jobs, and waits for the handlers, which the caller has already told to stop. */
  async stop(): Promise<void> {
    await this.#boss.stop({ graceful: true, timeout: 5000 });
  }

  #job(attempt: Routed): JobInsert {
    return {
      id: jobId(attempt),
      data: { attempt: attempt.id },
      priority: this.#priority,
      retryLimit: MAX_TRIES - 1,
      retryDelay: 1,
      heartbeatSeconds: HEARTBEAT_SECONDS,
      expireInSeconds: this.#expireInSeconds,
      retentionSeconds: 365 * 24 * 3600,
      deleteAfterSeconds: 3600,
    };
  }
}
