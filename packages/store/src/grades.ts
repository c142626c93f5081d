import { storableText } from "@legwork/core";
import { and, eq, isNull } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { attempts, grades } from "./schema.ts";
import type { Try } from "./tries.ts";

/** The fields of a grade that have columns. All of it is stored. */
export interface StorableGrade {
  reward: number;
  madeBy: { request: string; checks: string; readers: string[] };
}

/**
 * Adds a grade to a sealed try, and makes it the one that stands. It does nothing unless the grade that stands is
 * `replaces`, so two graders that race store one grade between them.
 */
export function addGrade(db: Db, sealed: Try, grade: StorableGrade, replaces: number | null = null): Promise<void> {
  const own = eq(attempts.id, sealed.attemptId);
  const { request: requestHash, checks: checksHash, readers } = grade.madeBy;
  return db.transaction(async (tx) => {
    if (sealed.outcome !== "sealed") throw new Error("Only a sealed log can be graded.");
    const [standing] = await tx.select({ gradeId: attempts.gradeId }).from(attempts).where(own).for("no key update");
    if (standing?.gradeId !== replaces) return;
    const [added] = await tx
      .insert(grades)
      .values({ tryId: sealed.id, reward: grade.reward, readers, requestHash, checksHash, body: JSON.stringify(grade) })
      .returning({ id: grades.id });
    await tx.update(attempts).set({ status: "graded", gradeId: added?.id, fault: null }).where(own);
  });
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
