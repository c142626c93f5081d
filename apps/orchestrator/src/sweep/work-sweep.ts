import { setTimeout as sleep } from "node:timers/promises";
import type { Task } from "@legwork/attempt";
import { type AttemptRow, attemptsOf, giveUpGrading, type Progress, progressOf, type Store } from "@legwork/store";
import pLimit from "p-limit";
import { gradeStored } from "../grade-stored.ts";
import { causeOf } from "../tell-failure.ts";
import type { AgentSpec } from "./agents.ts";
import type { Plan } from "./plan.ts";
import { playTry } from "./play-try.ts";
import { type Delivery, queueName, type Stage, SweepQueue } from "./queue.ts";
import { variantOf } from "./variants.ts";

export interface Watcher {
  update(progress: Progress): void;
  warn(message: string): void;
}

const SPARE_SECONDS = 600;
const LOOK_EVERY_MS = 100;

/** Follows the sweep in the database until nothing is left to do. */
async function follow(store: Store, sweepId: number, watcher: Watcher, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    const started = performance.now();
    // An outage that lasts loses the sweep its lock, which stops it.
    const progress = await progressOf(store.db, sweepId).catch((error) => watcher.warn(causeOf(error)));
    if (progress) watcher.update(progress);
    if (progress && progress.graded + progress.faulted >= progress.total) return;
    // Counting a large sweep takes a while, so it is done less often.
    await sleep(Math.min(2000, Math.max(LOOK_EVERY_MS, 10 * (performance.now() - started))));
  }
}

/** Queues and runs what is unfinished, until that is done or `halt` fires. The caller holds the sweep's lock. */
export async function workSweep(
  store: Store,
  sweepId: number,
  { settings, tasks }: Plan,
  watcher: Watcher,
  halt: AbortController,
): Promise<void> {
  const { db } = store;
  const { concurrency, maxMinutes } = settings;
  const stopping = halt.signal;
  const unfinished = (await attemptsOf(db, sweepId)).filter(
    ({ status }) => status === "queued" || status === "ungraded",
  );
  if (unfinished.length === 0) return;
  const byId = new Map(unfinished.map((attempt) => [attempt.id, attempt]));
  const queuesOf = (stage: Stage): Map<string, AttemptRow[]> =>
    Map.groupBy(unfinished, (each) => queueName(stage, each));
  const queues = { play: queuesOf("play"), grade: queuesOf("grade") };

  // The queues share the slots, so a job may wait out one attempt from each before its own begins.
  const slots = pLimit(concurrency);
  const longestJobSeconds = (queues.play.size + 1) * maxMinutes * 60 + SPARE_SECONDS;
  const queue = new SweepQueue(store, sweepId, longestJobSeconds, watcher.warn);

  async function play(attempt: AttemptRow, task: Task, delivery: Delivery): Promise<void> {
    const agent = settings.agents.find((each) => each.name === attempt.agent) as AgentSpec;
    const queueGrading = queue.add.bind(queue, "grade", [attempt]);
    const setup = { db, attempt, task, agent, maxMinutes, stopping, queueGrading };
    await slots(() => (stopping.aborted ? undefined : playTry(setup, delivery)));
    queue.wake(queueName("grade", attempt));
  }

  async function grade(attempt: AttemptRow, task: Task, { isLast }: Delivery): Promise<void> {
    try {
      await gradeStored(db, attempt.id, variantOf(task, attempt.seed));
    } catch (error) {
      if (!isLast) throw error;
      await giveUpGrading(db, attempt.id, causeOf(error));
    }
  }

  async function handle(stage: Stage, delivery: Delivery): Promise<void> {
    const attempt = byId.get(delivery.attemptId);
    if (!attempt || stopping.aborted) return;
    await { play, grade }[stage](attempt, tasks.get(attempt.task) as Task, delivery).catch((error) => {
      // Not even the fault could be stored, so the attempt would be waited for in vain.
      if (delivery.isLast) halt.abort(error);
      throw error;
    });
  }

  try {
    await queue.start([...queues.play.keys(), ...queues.grade.keys()]);
    await queue.remove(unfinished);
    for (const [stage, status] of [
      ["grade", "ungraded"],
      ["play", "queued"],
    ] as const) {
      await queue.add(
        stage,
        unfinished.filter((attempt) => attempt.status === status),
      );
      for (const [name, own] of queues[stage]) {
        await queue.work(name, Math.min(concurrency, own.length), (delivery) => handle(stage, delivery));
      }
    }
    await follow(store, sweepId, watcher, stopping);
  } catch (error) {
    halt.abort(error);
  } finally {
    await queue.stop();
  }
}
