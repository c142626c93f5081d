import { constants } from "node:os";
import { newId } from "@legwork/core";
import { attemptsOf, beginSweep, type Lock, openExistingStore, openStore, type Store } from "@legwork/store";
import { storeLocation } from "../database.ts";
import { printDryRun } from "../print/dry-run.ts";
import { printJson, printText } from "../print/output.ts";
import { summaryText, sweepJson } from "../print/sweep.ts";
import { shellWord } from "../shell-word.ts";
import { causeOf } from "../tell-failure.ts";
import type { Choices } from "./choices.ts";
import { type Plan, planSweep } from "./plan.ts";
import { showProgress } from "./progress.ts";
import { workSweep } from "./work-sweep.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function freshName(): string {
  return `${new Date().toISOString().slice(0, 10)}-${newId().slice(0, 6)}`;
}

/** One command runs a sweep at a time. Whoever has its lock knows that any try still open has lost its process. */
async function takeSweep(store: Store, name: string): Promise<Lock> {
  const lock = store.lock(`sweep/${name}`);
  if (await lock.tryTake()) return lock;
  console.error(`Another command is running the sweep ${name}. Waiting for it to end.`);
  await lock.take();
  return lock;
}

/** Gives the exit code. */
async function carryOut(store: Store, lock: Lock, plan: Plan, asJson: boolean): Promise<number> {
  const halt = new AbortController();
  let stoppedCode = 1;
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      stoppedCode = 128 + constants.signals[signal];
      halt.abort(new Error(`Stopped by ${signal}.`));
    });
  }
  lock.lost.addEventListener("abort", () => halt.abort(lock.lost.reason));

  const sweep = await beginSweep(store.db, plan.name, plan.settings, plan.added);
  const total = plan.stored.length + plan.added.length;
  const done = plan.stored.filter((attempt) => attempt.status === "graded").length;
  console.error(`Sweep ${plan.name}: ${total - done} of ${total} attempts to run.`);
  const progress = showProgress();
  await workSweep(store, sweep.id, plan, progress, halt).finally(progress.stop);

  const resume = `legwork sweep --name ${shellWord(plan.name)}`;
  if (halt.signal.aborted) {
    console.error(`${causeOf(halt.signal.reason).replace(/\.?$/, ".")} Resume with: ${resume}`);
    return stoppedCode;
  }
  const attempts = await attemptsOf(store.db, sweep.id);
  if (asJson) printJson(sweepJson(plan.name, attempts));
  else printText(summaryText(plan.name, attempts));
  const areAllGraded = attempts.every((attempt) => attempt.status === "graded");
  if (!areAllGraded) console.error(`Some attempts have no score. Try them again with: ${resume}`);
  else if (!asJson) console.error(`List the attempts with: legwork results ${shellWord(plan.name)}`);
  return areAllGraded ? 0 : 1;
}

/** Gives the exit code. Nothing is created until the whole plan has been checked. */
export async function runSweep(choices: Choices, asJson: boolean): Promise<number> {
  const name = choices.name ?? freshName();
  let store = choices.name === undefined ? undefined : await openExistingStore(storeLocation());
  try {
    const draft = await planSweep(name, choices, store?.db);
    if (choices.isDryRun) {
      printDryRun(draft, asJson);
      return 0;
    }
    store ??= await openStore(storeLocation());
    const lock = await takeSweep(store, name);
    // Another command may have added to the sweep before the lock was ours.
    const plan = choices.name === undefined ? draft : await planSweep(name, choices, store.db);
    return await carryOut(store, lock, plan, asJson);
  } finally {
    await store?.close();
  }
}
