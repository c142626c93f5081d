import { setTimeout as sleep } from "node:timers/promises";
import type { Task } from "@legwork/attempt";
import { HaltError } from "@legwork/core";
import { type AttemptRow, attemptsOf, giveUpGrading, type Progress, progressOf, type Store } from "@legwork/store";
import pLimit from "p-limit";
import { gradeStored } from "../grade-stored.ts";
import { BudgetError } from "../models/stored-spend.ts";
import { causeOf } from "../tell-failure.ts";
import type { AgentSpec } from "./agents.ts";
import { BudgetGate } from "./budget-gate.ts";
import { FailedStarts } from "./failed-starts.ts";
import type { Plan } from "./plan.ts";
import { playTry } from "./play-try.ts";
import { type Delivery, queueName, type Stage, SweepQueue } from "./queue.ts";
import type { Rooms } from "./room-agent.ts";
import { namesModel } from "./settings.ts";
import { variantOf } from "./variants.ts";
import { gradingOf } from "./voices-and-readers.ts";

export interface Watcher {
  update(progress: Progress): void;
  warn(message: string): void;
}

const SPARE_SECONDS = 600;
const LOOK_EVERY_MS = 100;

/** Follows the sweep in the database until nothing is left to do, which it says, or until `isOver`. */
async function follow(store: Store, sweepId: number, watcher: Watcher, isOver: () => boolean): Promise<boolean> {
  while (!isOver()) {
    const started = performance.now();
    // An outage that lasts loses the sweep its lock, which stops it.
    const progress = await progressOf(store.db, sweepId).catch((error) => watcher.warn(causeOf(error)));
    if (progress) watcher.update(progress);
    if (progress && progress.graded + progress.awaitingRuling + progress.faulted >= progress.total) return true;
    // Counting a large sweep takes a while, so it is done less often.
    await sleep(Math.min(2000, Math.max(LOOK_EVERY_MS, 10 * (performance.now() - started))));
  }
  return false;
}

/** Queues and runs what is unfinished, until that is done or `halt` fires. The caller holds the sweep's lock. */
export async function workSweep(
  store: Store,
  sweepId: number,
  { settings, tasks, rooms }: Plan & { rooms: Rooms | undefined },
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
  // Waits on a rate limit count toward no cap, so with models only a lapsed heartbeat ends a job.
  const longestJobSeconds = namesModel(settings)
    ? Number.POSITIVE_INFINITY
    : (queues.play.size + 1) * maxMinutes * 60 + SPARE_SECONDS;
  const queue = new SweepQueue(store, sweepId, longestJobSeconds, watcher.warn);
  const gate = new BudgetGate(db, sweepId, settings);
  const starts = new FailedStarts();
  const toGrade = new Set(unfinished.filter(({ status }) => status === "ungraded").map(({ id }) => id));

  /** At the budget no more tries begin, but those under way have been paid for, and go on while it lets them. */
  function stop(error: HaltError): void {
    if (error instanceof BudgetError) gate.close(error);
    else halt.abort(error);
    if (!stopping.aborted && toGrade.size > 1)
      watcher.warn("The budget is reached. The work under way will end first.");
  }

  async function play(attempt: AttemptRow, task: Task, delivery: Delivery): Promise<void> {
    const agent = settings.agents.find((each) => each.name === attempt.agent) as AgentSpec;
    const queueGrading = queue.add.bind(queue, "grade", [attempt]);
    const setup = { db, attempt, task, agent, settings, rooms, starts, stopping, stop, queueGrading };
    const playOnce = async (): Promise<void> => {
      if (stopping.aborted) return;
      // It is added beforehand, since its grading may be over before `playTry` returns.
      toGrade.add(attempt.id);
      let isSealed = false;
      try {
        isSealed = await playTry(setup, delivery);
      } finally {
        if (!isSealed) toGrade.delete(attempt.id);
      }
    };
    await slots(() => gate.admit(agent, playOnce));
    queue.wake(queueName("grade", attempt));
  }

  async function grade(attempt: AttemptRow, task: Task, { isLast, signal }: Delivery): Promise<void> {
    try {
      const payer = { db, sweepId, attemptId: attempt.id, signal: AbortSignal.any([stopping, signal]) };
      await gradeStored(db, attempt.id, variantOf(task, attempt.seed), await gradingOf(settings, payer));
    } catch (error) {
      if (stopping.aborted) return;
      if (error instanceof HaltError) stop(error);
      else if (isLast) await giveUpGrading(db, attempt.id, causeOf(error));
      else throw error;
    }
    toGrade.delete(attempt.id);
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
    const isDrained = (): boolean => gate.closedBy !== undefined && toGrade.size === 0;
    const isDone = await follow(store, sweepId, watcher, () => stopping.aborted || isDrained());
    if (!isDone) halt.abort(gate.closedBy);
  } catch (error) {
    halt.abort(error);
  } finally {
    await queue.stop();
  }
}
