import { and, count, desc, eq, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { loseOpenCalls } from "./model-calls.ts";
import { attempts, modelCalls, sweeps, tries } from "./schema.ts";

export type Sweep = typeof sweeps.$inferSelect;

export type NewAttempt = Omit<
  typeof attempts.$inferSelect,
  "sweepId" | "position" | "status" | "fault" | "gradeId" | "createdAt" | "model" | "effort"
> &
  Pick<typeof attempts.$inferInsert, "model" | "effort">;

export interface Progress {
  total: number;
  graded: number;
  awaitingRuling: number;
  /** Given up after faults, whether in playing or in grading. */
  faulted: number;
}

/** A statement takes at most 65,535 values. */
const ROWS_AT_ONCE = 1000;

const PROGRESS = {
  total: count(attempts.id),
  graded: count(sql`case when ${attempts.status} = 'graded' then 1 end`),
  awaitingRuling: count(sql`case when ${attempts.status} = 'awaiting-ruling' then 1 end`),
  faulted: count(sql`case when ${attempts.status} in ('failed', 'ungraded') then ${attempts.fault} end`),
};

export async function findSweep(db: Db, name: string): Promise<Sweep | undefined> {
  const [sweep] = await db.select().from(sweeps).where(eq(sweeps.name, name));
  return sweep;
}

/** The one that was last run comes first. */
export function sweepNames(db: Db): Promise<string[]> {
  const rows = db.select({ name: sweeps.name }).from(sweeps).orderBy(desc(sweeps.lastRunAt));
  return rows.then((found) => found.map((sweep) => sweep.name));
}

/** The one that was last run comes first. `costUsd` is null if a call had no price, or a login bypassed the count. */
export function listSweeps(
  db: Db,
): Promise<
  (Pick<Sweep, "name" | "createdAt" | "lastRunAt"> & Progress & { tasks: string[]; costUsd: number | null })[]
> {
  const { name, createdAt, lastRunAt } = sweeps;
  const unpriced = sql`select from ${modelCalls} where sweep_id = ${sweeps.id} and reserved_usd is null`;
  const onLogin = sql`select from ${tries} t join ${attempts} a on a.id = t.attempt_id where a.sweep_id = ${sweeps.id} and t.used_login`;
  const costUsd =
    sql`case when not exists (${unpriced}) and not exists (${onLogin}) then ${sweeps.chargedUsd} end`.mapWith(Number);
  return db
    .select({
      name,
      createdAt,
      lastRunAt,
      tasks: sql<string[]>`array_agg(distinct ${attempts.task})`,
      ...PROGRESS,
      costUsd,
    })
    .from(sweeps)
    .innerJoin(attempts, eq(attempts.sweepId, sweeps.id))
    .groupBy(sweeps.id)
    .orderBy(desc(lastRunAt));
}

export async function progressOf(db: Db, sweepId: number): Promise<Progress> {
  const [progress] = await db.select(PROGRESS).from(attempts).where(eq(attempts.sweepId, sweepId));
  return progress as Progress;
}

async function requeue(db: Db, sweepId: number): Promise<void> {
  const own = eq(attempts.sweepId, sweepId);
  const ids = db.select({ id: attempts.id }).from(attempts).where(own);
  await db
    .update(attempts)
    .set({ status: "queued" })
    .where(and(own, inArray(attempts.status, ["running", "failed"])));
  await db
    .update(tries)
    .set({ outcome: "lost", endedAt: sql`now()` })
    .where(and(isNull(tries.outcome), inArray(tries.attemptId, ids)));
  await db
    .update(attempts)
    .set({ fault: null })
    .where(and(own, isNotNull(attempts.fault)));
}

/** Their calls were paid for, so those stay with the sweep. */
async function dropAgents(db: Db, sweepId: number, agents: readonly string[]): Promise<void> {
  const theirs = and(eq(attempts.sweepId, sweepId), inArray(attempts.agent, agents));
  const ids = db.select({ id: attempts.id }).from(attempts).where(theirs);
  await db.update(modelCalls).set({ attemptId: null, tryId: null }).where(inArray(modelCalls.attemptId, ids));
  await db.delete(attempts).where(theirs);
}

/**
 * Creates a sweep or reopens it, with the attempts that it lacks, in one transaction. Whatever failed or was left
 * running is queued again, so the caller must hold the sweep's lock.
 */
export function beginSweep(
  db: Db,
  name: string,
  settings: object,
  added: readonly NewAttempt[],
  droppedAgents: readonly string[] = [],
): Promise<Sweep> {
  return db.transaction(async (tx) => {
    const [sweep] = (await tx
      .insert(sweeps)
      .values({ name, settings })
      .onConflictDoUpdate({ target: sweeps.name, set: { settings, lastRunAt: sql`now()` } })
      .returning()) as [Sweep];
    if (droppedAgents.length > 0) await dropAgents(tx, sweep.id, droppedAgents);
    await requeue(tx, sweep.id);
    await loseOpenCalls(tx, sweep.id);
    for (let start = 0; start < added.length; start += ROWS_AT_ONCE) {
      const rows = added.slice(start, start + ROWS_AT_ONCE).map((attempt) => ({ ...attempt, sweepId: sweep.id }));
      await tx.insert(attempts).values(rows);
    }
    return sweep;
  });
}
