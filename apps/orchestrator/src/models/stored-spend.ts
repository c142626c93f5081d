import { setTimeout as sleep } from "node:timers/promises";
import { HaltError } from "@legwork/core";
import type { SandboxName } from "@legwork/harness";
import type { ModelCall, Spend } from "@legwork/models";
import { chargesOf, type Db, type Reservation, type Role, reserveCall, settleCall } from "@legwork/store";
import { usdText } from "../print/usd.ts";

/** Whose calls these are. With no `db` they aren't recorded, and with no `sweepId` there is no budget. */
export interface Payer {
  db?: Db;
  sweepId?: number | null;
  budgetUsd?: number | null;
  attemptId?: string;
  tryId?: number;
  role: Role;
  signal?: AbortSignal;
  /** Is told of each call once it has ended. */
  onCall?(call: ModelCall): void;
  /** Where a CLI that serves as the model runs. By default, the first sandbox that works. */
  sandbox?: SandboxName | null;
}

/** The sweep's budget can't cover a call. Other calls, if they are smaller, may still go through. */
export class BudgetError extends HaltError {}

const LOOK_EVERY_MS = 200;
const SETTLE_PAUSES_MS = [250, 1000, 4000];

async function reserve(db: Db, call: Reservation, { sweepId, budgetUsd = null, signal }: Payer): Promise<number> {
  if (budgetUsd !== null && call.reservedUsd === null) {
    throw new HaltError(`The price of ${call.model} is unknown, so the budget can't be kept. Give it under providers.`);
  }
  const neededUsd = call.reservedUsd ?? 0;
  // A second refusal with nothing changed ends the wait, even if rounding says that the call should fit.
  let idleAtUsd: number | undefined;
  for (;;) {
    const id = await reserveCall(db, call, budgetUsd);
    if (id !== undefined) return id;
    if (typeof sweepId !== "number" || budgetUsd === null) throw new Error("The sweep is no longer in the database.");
    const { chargedUsd, inFlightUsd } = await chargesOf(db, sweepId);
    const spentUsd = chargedUsd - inFlightUsd;
    if (spentUsd + neededUsd > budgetUsd || chargedUsd === idleAtUsd) {
      throw new BudgetError(
        `The budget of ${usdText(budgetUsd)} is reached: ${usdText(spentUsd)} is spent, and a call to ${call.model} could cost ${usdText(neededUsd)}.`,
      );
    }
    idleAtUsd = inFlightUsd === 0 ? chargedUsd : undefined;
    await sleep(LOOK_EVERY_MS, undefined, { signal });
  }
}

/** The answer is paid for, so it isn't thrown away if the database is down. Its row stays at the worst case. */
async function settle(db: Db, id: number, call: ModelCall): Promise<void> {
  for (const pauseMs of [0, ...SETTLE_PAUSES_MS]) {
    if (pauseMs > 0) await sleep(pauseMs);
    const isStored = await settleCall(db, id, call).then(
      () => true,
      () => false,
    );
    if (isStored) return;
  }
}

/** Spend in the database. A call that only other calls' reservations keep out of the budget waits for them. */
export function storedSpend(payer: Payer): Spend {
  const { db, sweepId, attemptId, tryId, role } = payer;
  return {
    async reserve(model, reservedUsd) {
      if (!db) return async () => {};
      const id = await reserve(db, { sweepId, attemptId, tryId, role, model, reservedUsd }, payer);
      return (call) => {
        payer.onCall?.(call);
        return settle(db, id, call);
      };
    },
  };
}
