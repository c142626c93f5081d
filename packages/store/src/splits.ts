import { storableText } from "@legwork/core";
import { asc, eq, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { attempts, sweeps } from "./schema.ts";
import { gradeSplits, splits } from "./schema-readers.ts";

export type SplitRow = typeof splits.$inferSelect;
export type SplitState = typeof gradeSplits.$inferSelect.state;

/** A split as one grade met it. */
export interface MetSplit<Answers = unknown> {
  split: SplitRow;
  state: SplitState;
  stake: number;
  answers: Answers;
}

export async function keepSplits(db: Db, rows: readonly SplitRow[]): Promise<void> {
  if (rows.length === 0) return;
  // In one order, so that two graders that share splits can't deadlock.
  const values = rows
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map((row) => ({ ...row, text: storableText(row.text), record: row.record && storableText(row.record) }));
  await db.insert(splits).values(values).onConflictDoNothing();
}

export async function addSplits(db: Db, gradeId: number, met: readonly MetSplit[]): Promise<void> {
  if (met.length === 0) return;
  await keepSplits(
    db,
    met.map(({ split }) => split),
  );
  const values = met.map(({ split, state, stake, answers }) => {
    return { gradeId, splitId: split.id, state, stake, answers: JSON.stringify(answers) };
  });
  await db.insert(gradeSplits).values(values);
}

/** Each split that the sweep's standing grades met, once for each attempt. */
export async function splitsMetIn<Answers>(
  db: Db,
  sweepId: number,
): Promise<(Omit<MetSplit<Answers>, "split"> & { splitId: string; attemptId: string })[]> {
  const { splitId, state, stake, answers } = gradeSplits;
  const rows = await db
    .select({ splitId, state, stake, answers, attemptId: attempts.id })
    .from(attempts)
    .innerJoin(gradeSplits, eq(gradeSplits.gradeId, attempts.gradeId))
    .where(eq(attempts.sweepId, sweepId))
    .orderBy(asc(attempts.position));
  return rows.map((row) => ({ ...row, answers: JSON.parse(row.answers) }));
}

export function getSplits(db: Db, ids: readonly string[]): Promise<SplitRow[]> {
  return db
    .select()
    .from(splits)
    .where(sql`${splits.id} = any(${sql.param(ids)}::text[])`);
}

/** Up to two ids that begin with these hexadecimal digits. */
export async function splitIdsFrom(db: Db, prefix: string): Promise<string[]> {
  if (!/^[0-9a-f]{1,64}$/.test(prefix)) return [];
  const rows = await db
    .select({ id: splits.id })
    .from(splits)
    .where(sql`${splits.id} between ${prefix} and ${prefix.padEnd(64, "f")} and starts_with(${splits.id}, ${prefix})`)
    .limit(2);
  return rows.map((row) => row.id);
}

/** The attempts, in any sweep, whose standing grade met one of these splits. */
export function attemptsMeeting(db: Db, ids: readonly string[]): Promise<{ id: string; sweep: string }[]> {
  return db
    .select({ id: attempts.id, sweep: sweeps.name })
    .from(gradeSplits)
    .innerJoin(attempts, eq(attempts.gradeId, gradeSplits.gradeId))
    .innerJoin(sweeps, eq(sweeps.id, attempts.sweepId))
    .where(sql`${gradeSplits.splitId} = any(${sql.param(ids)}::text[])`)
    .groupBy(attempts.id, sweeps.name)
    .orderBy(asc(attempts.position));
}
