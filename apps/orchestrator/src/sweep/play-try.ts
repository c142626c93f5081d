import { once } from "node:events";
import {
  type Agent,
  baselineAgent,
  fingerprintOf,
  missingDeliverable,
  playAttempt,
  type Task,
  type Variant,
} from "@legwork/attempt";
import { TIME_CAP } from "@legwork/report";
import { type AttemptRow, beginTry, type Db, dropTry, failTry, sealTry } from "@legwork/store";
import { Closed } from "@legwork/world-service";
import { offlinePeople } from "../offline-people.ts";
import { causeOf } from "../tell-failure.ts";
import type { AgentSpec } from "./agents.ts";
import { commandAgent } from "./command-agent.ts";
import { LogWriter } from "./log-writer.ts";
import type { Delivery } from "./queue.ts";
import { variantOf } from "./variants.ts";

export interface TrySetup {
  db: Db;
  attempt: AttemptRow;
  task: Task;
  agent: AgentSpec;
  maxMinutes: number;
  /** Fires when the whole sweep is to stop. */
  stopping: AbortSignal;
  /** Runs in the transaction that seals the log. */
  queueGrading(tx: Db): Promise<void>;
}

function stoppableBaseline(task: Task, name: string, variant: Variant, stop: AbortSignal): Agent {
  const baseline = task.baselines.find((each) => each.name === name);
  if (!baseline) throw new Error(`${task.name} no longer has the baseline "${name}".`);
  const stopped = once(stop, "abort").then(() => ({ reason: "stopped", deliverable: missingDeliverable() }));
  return (world, request) => Promise.race([baselineAgent(baseline, variant)(world, request), stopped]);
}

/** An agent that is stopped for time is graded on what it did. One stopped for any other reason has no result. */
function capped(agentFor: (stop: AbortSignal) => Agent, maxMinutes: number, cancel: AbortSignal): Agent {
  return async (world, request) => {
    cancel.throwIfAborted();
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, maxMinutes * 60_000);
    cancel.addEventListener("abort", abort);
    try {
      const ending = await agentFor(stop.signal)(world, request);
      if (ending.reason !== "stopped") return ending;
      cancel.throwIfAborted();
      return { ...ending, reason: TIME_CAP };
    } finally {
      clearTimeout(timer);
      cancel.removeEventListener("abort", abort);
    }
  };
}

/** One try, from a fresh world to a sealed log. It throws if the attempt should be tried again. */
export async function playTry(setup: TrySetup, { isLast, signal }: Delivery): Promise<void> {
  const { db, attempt, task, agent, stopping } = setup;
  const current = await beginTry(db, attempt.id);
  if (!current) return;
  const log = new LogWriter(db, current.id);
  let transcript: string | undefined;
  const keepTranscript = (text: string): void => {
    transcript = text;
  };
  try {
    const variant = variantOf(task, attempt.seed);
    const agentFor = (stop: AbortSignal): Agent =>
      agent.harness === "command"
        ? commandAgent(agent.program, stop, keepTranscript)
        : stoppableBaseline(task, agent.name, variant, stop);
    const player = capped(agentFor, setup.maxMinutes, AbortSignal.any([stopping, signal]));
    const world = { people: offlinePeople, commit: log.commit };
    const { events, deliverable } = await playAttempt(variant, attempt.version, player, world);
    const reason = events.findLast(Closed.is)?.reason ?? "";
    const result = { reason, deliverable, transcript, fingerprint: fingerprintOf(variant) };
    await sealTry(db, current, { ...result, events: await log.rest() }, setup.queueGrading);
  } catch (error) {
    const remains = { reason: causeOf(error), events: await log.rest(), transcript };
    if (stopping.aborted) return dropTry(db, current, "interrupted", remains);
    if (isLast) return failTry(db, current, remains);
    await dropTry(db, current, "fault", remains);
    throw error;
  }
}
