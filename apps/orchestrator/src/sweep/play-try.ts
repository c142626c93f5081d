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
import { HaltError } from "@legwork/core";
import { type AttemptRow, beginTry, type Db, dropTry, failTry, type Remains, sealTry } from "@legwork/store";
import { Closed } from "@legwork/world-service";
import { causeOf } from "../tell-failure.ts";
import type { AgentSpec } from "./agents.ts";
import type { FailedStarts } from "./failed-starts.ts";
import { LogWriter } from "./log-writer.ts";
import type { Delivery } from "./queue.ts";
import { type Rooms, roomAgent } from "./room-agent.ts";
import type { Settings } from "./settings.ts";
import { timeCap } from "./time-cap.ts";
import { type TryContext, underCaps } from "./try-context.ts";
import { variantOf } from "./variants.ts";
import { peopleOf } from "./voices-and-readers.ts";

export interface TrySetup {
  db: Db;
  attempt: AttemptRow;
  task: Task;
  agent: AgentSpec;
  settings: Settings;
  /** A sweep with only baselines to play has none. */
  rooms: Rooms | undefined;
  starts: FailedStarts;
  /** Fires when the whole sweep is to stop. */
  stopping: AbortSignal;
  /** Tells the sweep of a fault that trying again can't mend. */
  stop(error: HaltError): void;
  /** Runs in the transaction that seals the log. */
  queueGrading(tx: Db): Promise<void>;
}

function cappedBaseline(task: Task, name: string, variant: Variant, context: TryContext): Agent {
  const baseline = task.baselines.find((each) => each.name === name);
  if (!baseline) throw new Error(`${task.name} no longer has the baseline "${name}".`);
  return async (world, request) => {
    let deliverable = missingDeliverable();
    const play = async (): Promise<string> => {
      const ending = await baselineAgent(baseline, variant)(world, request);
      deliverable = ending.deliverable;
      return ending.reason;
    };
    const reason = await underCaps(context, timeCap(context.settings.maxMinutes), (stop) =>
      Promise.race([once(stop, "abort").then(() => "stopped"), play()]),
    );
    return { reason, deliverable };
  };
}

function playerOf({ agent, task, rooms }: TrySetup, variant: Variant, context: TryContext): Agent {
  if (agent.harness === "baseline") return cappedBaseline(task, agent.name, variant, context);
  if (!rooms) throw new Error("No sandbox was made ready.");
  return roomAgent(agent, rooms, context);
}

/**
 * One try, from a fresh world to a sealed log, and whether it got that far. It throws if the attempt should be tried
 * again. A halt uses up no try: the attempt stays queued for the resume.
 */
export async function playTry(setup: TrySetup, { isLast, signal }: Delivery): Promise<boolean> {
  const { db, attempt, task, agent, settings, starts, stopping } = setup;
  const current = await beginTry(db, attempt.id);
  if (!current) return false;
  const log = new LogWriter(db, current.id);
  const failed = new AbortController();
  const cancel = AbortSignal.any([stopping, signal, failed.signal]);
  const account = { db, sweepId: attempt.sweepId, attemptId: attempt.id, tryId: current.id, signal: cancel };
  const payer = { ...account, budgetUsd: settings.budgetUsd, role: "agent" } as const;
  const context: TryContext = { settings, payer, cancel, conditions: {} };
  const remainsOf = async (reason: string): Promise<Remains> => {
    return { reason, events: await log.rest(), transcript: context.transcript?.(), conditions: context.conditions };
  };
  let hasWorldFailed = false;
  try {
    const variant = variantOf(task, attempt.seed);
    const people = await peopleOf(settings, account, () => context.caps?.pauseClock());
    const onFault = (fault: Error): void => {
      hasWorldFailed = true;
      failed.abort(fault);
    };
    const player = playerOf(setup, variant, context);
    const { events, deliverable } = await playAttempt(variant, attempt.version, player, {
      people,
      commit: log.commit,
      onFault,
    });
    starts.made(agent.name);
    const remains = await remainsOf(events.findLast(Closed.is)?.reason ?? "");
    await sealTry(db, current, { ...remains, deliverable, fingerprint: fingerprintOf(variant) }, setup.queueGrading);
    return true;
  } catch (error) {
    const start = hasWorldFailed ? undefined : context.start;
    // Whatever the agent last asked of the people is not worth paying for now.
    failed.abort(error);
    const remains = await remainsOf(causeOf(error));
    if (start === "made") starts.made(agent.name);
    const isHalt = stopping.aborted || error instanceof HaltError;
    const run = !isHalt && start && start !== "made" ? starts.missed(agent.name, start, error) : undefined;
    const halt = error instanceof HaltError ? error : run;
    if (halt) setup.stop(halt);
    if (isLast && !isHalt && !run) await failTry(db, current, remains);
    else await dropTry(db, current, isHalt ? "interrupted" : "fault", remains);
    if (isLast || isHalt || run) return false;
    throw error;
  }
}
