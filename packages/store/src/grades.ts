import { storableText } from "@legwork/core";
import { and, eq, isNull, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { attempts, grades, sweeps } from "./schema.ts";
import { addSplits, type MetSplit } from "./splits.ts";
import type { Try } from "./tries.ts";

/** The fields of a grade that have columns. All of it is stored. */
export interface StorableGrade {
  /** Null while it awaits a ruling, and then it has a range. */
  reward: number | null;
  range?: { low: number; high: number } | null;
  madeBy: { request: string; checks: string; readers: string[] };
}

/**
 * Adds a grade to a sealed try, and makes it the one that stands. It does nothing unless the grade that stands is
 * `replaces`, so two graders that race store one grade between them. Says whether it was added.
 */
export function addGrade(
  db: Db,
  sealed: Try,
  grade: StorableGrade,
  replaces: number | null = null,
  met: readonly MetSplit[] = [],
): Promise<boolean> {
  const own = eq(attempts.id, sealed.attemptId);
  const { reward, range, madeBy } = grade;
  const { request: requestHash, checks: checksHash, readers } = madeBy;
  const columns = { reward, rewardLow: range?.low, rewardHigh: range?.high, readers, requestHash, checksHash };
  return db.transaction(async (tx) => {
    if (sealed.outcome !== "sealed") throw new Error("Only a sealed log can be graded.");
    const [standing] = await tx.select({ gradeId: attempts.gradeId }).from(attempts).where(own).for("no key update");
    if (standing?.gradeId !== replaces) return false;
    const [{ id: gradeId }] = (await tx
      .insert(grades)
      .values({ tryId: sealed.id, ...columns, body: JSON.stringify(grade) })
      .returning({ id: grades.id })) as [{ id: number }];
    await addSplits(tx, gradeId, met);
    const status = reward === null ? "awaiting-ruling" : "graded";
    await tx.update(attempts).set({ status, gradeId, fault: null }).where(own);
    return true;
  });
}

/** Changes how a sweep grades from now on, so that resuming it mixes no readers. The caller holds its lock. */
export async function setSweepGrading(db: Db, sweepId: number, changes: object): Promise<void> {
  const settings = sql`${sweeps.settings} || ${JSON.stringify(changes)}::text::jsonb`;
  await db.update(sweeps).set({ settings }).where(eq(sweeps.id, sweepId));
}

/** Records why an attempt stays ungraded. */
export async function giveUpGrading(db: Db, attemptId: string, fault: string): Promise<void> {
  await db
    .update(attempts)
    .set({ fault: storableText(fault) })
    .where(and(eq(attempts.id, attemptId), isNull(attempts.gradeId)));
}

/** The grade as it was given to `addGrade`. */
export async function getGrade<Grade extends StorableGrade>(db: Db, id: number): Promise<Grade> {
  const [grade] = await db.select({ body: grades.body }).from(grades).where(eq(grades.id, id));
  if (!grade) throw new Error(`The grade ${id} is not in the database.`);
  return JSON.parse(grade.body);
}
