import { constants } from "node:os";
import { HaltError, newId } from "@legwork/core";
import {
  type AttemptRow,
  attemptsOf,
  beginSweep,
  type Db,
  type Lock,
  openExistingStore,
  openStore,
  type Store,
} from "@legwork/store";
import { storeLocation } from "../database.ts";
import { readerWarnings } from "../grading/reader-warnings.ts";
import { BudgetError } from "../models/stored-spend.ts";
import { printDryRun } from "../print/dry-run.ts";
import { printJson, printText } from "../print/output.ts";
import { summaryText, sweepJson } from "../print/sweep.ts";
import { shellWord } from "../shell-word.ts";
import { causeOf, oneLine } from "../tell-failure.ts";
import type { Choices } from "./choices.ts";
import { dropHint } from "./drop.ts";
import { isFinished, type Plan, planSweep } from "./plan.ts";
import { preflight } from "./preflight.ts";
import { showProgress } from "./progress.ts";
import type { Rooms } from "./room-agent.ts";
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

async function printResults(db: Db, name: string, attempts: AttemptRow[], asJson: boolean): Promise<void> {
  const warnings = await readerWarnings(db, attempts);
  if (!asJson) return printText(summaryText(name, attempts, warnings));
  printJson(sweepJson(name, attempts));
  for (const warning of warnings) console.error(`Warning: ${oneLine(warning)}`);
}

/** Says what to do next, and gives the exit code. */
function closingWords(name: string, attempts: readonly AttemptRow[], resume: string, asJson: boolean): number {
  const areAllGraded = attempts.every(({ status }) => status === "graded");
  if (!attempts.every(isFinished)) console.error(`Some attempts have no score. Try them again with: ${resume}`);
  if (asJson && attempts.some(({ status }) => status === "awaiting-ruling")) {
    console.error(`Some attempts await a ruling. Clear them with: legwork splits ${shellWord(name)}`);
  }
  if (areAllGraded && !asJson) console.error(`List the attempts with: legwork results ${shellWord(name)}`);
  return areAllGraded ? 0 : 1;
}

/** Gives the exit code. */
async function carryOut(
  store: Store,
  lock: Lock,
  plan: Plan & { rooms: Rooms | undefined },
  asJson: boolean,
): Promise<number> {
  const halt = new AbortController();
  let stoppedCode = 1;
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      stoppedCode = 128 + constants.signals[signal];
      halt.abort(new Error(`Stopped by ${signal}.`));
    });
  }
  lock.lost.addEventListener("abort", () => halt.abort(lock.lost.reason));

  const sweep = await beginSweep(store.db, plan.name, plan.settings, plan.added, plan.dropped);
  const total = plan.stored.length + plan.added.length;
  const done = plan.stored.filter(isFinished).length;
  console.error(`Sweep ${plan.name}: ${total - done} of ${total} attempts to run.`);
  const progress = showProgress();
  await workSweep(store, sweep.id, plan, progress, halt).finally(progress.stop);

  const resume = `legwork sweep --name ${shellWord(plan.name)}`;
  const { aborted, reason } = halt.signal;
  let hint = "";
  // A sweep that halted of itself still shows what it has.
  if (!aborted || reason instanceof HaltError) {
    const attempts = await attemptsOf(store.db, sweep.id);
    await printResults(store.db, plan.name, attempts, asJson);
    if (!aborted) return closingWords(plan.name, attempts, resume, asJson) || Number(plan.broken.length > 0);
    hint = dropHint(causeOf(reason), plan.settings.agents, attempts);
  }
  const more = reason instanceof BudgetError ? " --budget MORE" : "";
  console.error(`${causeOf(reason).replace(/(?<!\.")\.?$/, ".")}${hint} Resume with: ${resume}${more}`);
  return stoppedCode;
}

/** Gives the exit code. Nothing is created until the whole plan has been checked. */
export async function runSweep(choices: Choices, asJson: boolean): Promise<number> {
  const name = choices.name ?? freshName();
  let store = choices.name === undefined ? undefined : await openExistingStore(storeLocation());
  try {
    const draft = await planSweep(name, choices, store?.db);
    for (const cause of draft.broken) console.error(`Left out: ${cause}`);
    if (choices.isDryRun) {
      await printDryRun(draft, asJson);
      return 0;
    }
    const rooms = await preflight(draft);
    store ??= await openStore(storeLocation());
    const lock = await takeSweep(store, name);
    // Another command may have added to the sweep before the lock was ours.
    const plan = choices.name === undefined ? draft : await planSweep(name, choices, store.db);
    const isAsChecked = plan.toPlay.every((agent) => draft.toPlay.some(({ name }) => name === agent.name));
    return await carryOut(store, lock, { ...plan, rooms: isAsChecked ? rooms : await preflight(plan) }, asJson);
  } finally {
    await store?.close();
  }
}
