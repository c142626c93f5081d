import { storableText } from "@legwork/core";
import { and, eq, isNull, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { modelCalls, sweeps } from "./schema.ts";

type Row = typeof modelCalls.$inferInsert;

export type Reservation = Pick<Row, "sweepId" | "attemptId" | "tryId" | "role" | "model"> & {
  reservedUsd: number | null;
};

export interface Settlement {
  usage: Pick<Row, "inputTokens" | "cacheReadTokens" | "cacheWriteTokens" | "outputTokens"> | null;
  toolCalls: number;
  costUsd: number | null;
  durationMs: number;
  waitedMs: number;
  fault: string | null;
}

export interface Charges {
  /** Every call at its cost, or at its worst case while that is unknown. */
  chargedUsd: number;
  /** The part of that which is held for calls under way. Most of it will come back. */
  inFlightUsd: number;
}

/** No call lasts this long, so an older one that is still open has lost its process. */
const LONGEST_CALL = sql`interval '1 hour'`;
const CHARGE = sql`coalesce(${modelCalls.costUsd}, ${modelCalls.reservedUsd}, 0)`;

/** Gives the call's id, or nothing if its worst case would take the sweep past `budgetUsd`. */
export function reserveCall(db: Db, call: Reservation, budgetUsd: number | null): Promise<number | undefined> {
  return db.transaction(async (tx) => {
    if (typeof call.sweepId === "number") {
      const chargedUsd = sql`${sweeps.chargedUsd} + round(${String(call.reservedUsd ?? 0)}::numeric, 12)`;
      const fits = budgetUsd === null ? undefined : sql`${chargedUsd} <= ${String(budgetUsd)}::numeric`;
      const own = and(eq(sweeps.id, call.sweepId), fits);
      const { count } = await tx.update(sweeps).set({ chargedUsd }).where(own);
      if (count === 0) return undefined;
    }
    const [row] = await tx.insert(modelCalls).values(call).returning({ id: modelCalls.id });
    return row?.id;
  });
}

/** Records how a call went. One whose cost is unknown stays charged at its worst case. It is safe to repeat. */
export function settleCall(db: Db, id: number, { usage, ...call }: Settlement): Promise<void> {
  const own = eq(modelCalls.id, id);
  const values = {
    ...usage,
    toolCalls: call.toolCalls,
    costUsd: call.costUsd,
    durationMs: Math.round(call.durationMs),
    waitedMs: Math.round(call.waitedMs),
    fault: call.fault === null ? null : storableText(call.fault),
    settledAt: sql`now()`,
  };
  return db.transaction(async (tx) => {
    const charge = sql<string>`${CHARGE}::text`;
    const [before] = await tx.select({ sweepId: modelCalls.sweepId, charge }).from(modelCalls).where(own).for("update");
    const [after] = await tx.update(modelCalls).set(values).where(own).returning({ charge });
    if (!after || typeof before?.sweepId !== "number") return;
    const chargedUsd = sql`${sweeps.chargedUsd} + ${after.charge}::numeric - ${before.charge}::numeric`;
    await tx.update(sweeps).set({ chargedUsd }).where(eq(sweeps.id, before.sweepId));
  });
}

export async function chargesOf(db: Db, sweepId: number): Promise<Charges> {
  const inFlightUsd = sql`(
    select coalesce(sum(reserved_usd), 0) from ${modelCalls}
    where sweep_id = ${sweepId} and settled_at is null and started_at > now() - ${LONGEST_CALL})`.mapWith(Number);
  const [row] = await db
    .select({ chargedUsd: sweeps.chargedUsd, inFlightUsd })
    .from(sweeps)
    .where(eq(sweeps.id, sweepId));
  return row ?? { chargedUsd: 0, inFlightUsd: 0 };
}

/** Gives up on the calls that an earlier run left open. They stay charged at their worst case. */
export async function loseOpenCalls(db: Db, sweepId: number): Promise<void> {
  await db
    .update(modelCalls)
    .set({ fault: "Its process ended before it was settled.", settledAt: sql`now()` })
    .where(and(eq(modelCalls.sweepId, sweepId), isNull(modelCalls.settledAt)));
}
