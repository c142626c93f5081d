import { and, asc, between, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { attempts, grades, sweeps, tries } from "./schema.ts";
import { type Spending, spendingOf, spendingOfSweep } from "./spending.ts";

export type AttemptRow = typeof attempts.$inferSelect & {
  /** Null for a play. */
  sweep: string | null;
  /** Null unless it is graded. */
  reward: number | null;
  /** Null unless it awaits a ruling. */
  rewardLow: number | null;
  rewardHigh: number | null;
  readers: string[] | null;
  /** How the agent ended. Null until the log is sealed. */
  ending: string | null;
  /** Like `ending`, these are the sealed try's. */
  unenforced: string[] | null;
  usedLogin: boolean | null;
  versions: Record<string, string> | null;
  /** Counts from 1. */
  tryNumber: number | null;
  spending: Spending;
};

function selectAttempts(db: Db, where: SQL): Promise<Omit<AttemptRow, "spending">[]> {
  const { reward, rewardLow, rewardHigh, readers } = grades;
  const { unenforced, usedLogin, versions } = tries;
  const sealed = { ending: tries.reason, unenforced, usedLogin, versions, tryNumber: tries.number };
  return db
    .select({ ...getTableColumns(attempts), sweep: sweeps.name, reward, rewardLow, rewardHigh, readers, ...sealed })
    .from(attempts)
    .leftJoin(sweeps, eq(sweeps.id, attempts.sweepId))
    .leftJoin(grades, eq(grades.id, attempts.gradeId))
    .leftJoin(tries, and(eq(tries.attemptId, attempts.id), sql`${tries.outcome} = 'sealed'`))
    .where(where)
    .orderBy(asc(attempts.position));
}

/** In the order in which they were added. */
export async function attemptsOf(db: Db, sweepId: number): Promise<AttemptRow[]> {
  const rows = await selectAttempts(db, eq(attempts.sweepId, sweepId));
  const spent = await spendingOfSweep(db, sweepId);
  return rows.map((row) => ({ ...row, spending: spent.get(row.id) ?? {} }));
}

export async function getAttempt(db: Db, id: string): Promise<AttemptRow> {
  const [attempt] = await selectAttempts(db, eq(attempts.id, id));
  if (!attempt) throw new Error(`The attempt ${id} is not in the database.`);
  return { ...attempt, spending: await spendingOf(db, id) };
}

/** Up to `limit` ids that begin with these hexadecimal digits. */
export async function attemptIdsFrom(db: Db, prefix: string, limit: number): Promise<string[]> {
  if (!/^[0-9a-f]{1,16}$/.test(prefix)) return [];
  // The range lets the index do the work, in any collation.
  const within = between(attempts.id, prefix.padEnd(16, "0"), prefix.padEnd(16, "f"));
  const rows = await db
    .select({ id: attempts.id })
    .from(attempts)
    .where(and(within, sql`starts_with(${attempts.id}, ${prefix})`))
    .limit(limit);
  return rows.map((row) => row.id);
}
