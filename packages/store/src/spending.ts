import { type AnyColumn, count, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { attempts, modelCalls, type Role, tries } from "./schema.ts";

/** The sum of one role's calls for one attempt, over all of its tries and grades. */
export interface RoleSpend {
  calls: number;
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
  toolCalls: number;
  durationMs: number;
  waitedMs: number;
  /** Null if any price is unknown. */
  costUsd: number | null;
  /** Calls whose usage never came. They have no tokens here, and count in `costUsd` at their worst case. */
  unmeteredCalls: number;
}

/** A role that made no call is left out. */
export type Spending = Partial<Record<Role, RoleSpend>>;

function total(column: AnyColumn): SQL<number> {
  return sql`coalesce(sum(${column}), 0)`.mapWith(Number);
}

async function selectSpending(db: Db, where: SQL): Promise<Map<string, Spending>> {
  const { attemptId, role, costUsd, reservedUsd } = modelCalls;
  const isUnpriced = sql`${reservedUsd} is null and coalesce(${costUsd}, 0) = 0`;
  const rows = await db
    .select({
      attemptId,
      role,
      calls: count(),
      inputTokens: total(modelCalls.inputTokens),
      cacheReadTokens: total(modelCalls.cacheReadTokens),
      cacheWriteTokens: total(modelCalls.cacheWriteTokens),
      outputTokens: total(modelCalls.outputTokens),
      toolCalls: total(modelCalls.toolCalls),
      durationMs: total(modelCalls.durationMs),
      waitedMs: total(modelCalls.waitedMs),
      costUsd: sql`case when not bool_or(${isUnpriced}) then sum(coalesce(${costUsd}, ${reservedUsd})) end`.mapWith(
        Number,
      ),
      unmeteredCalls: count(sql`case when ${modelCalls.outputTokens} is null and ${costUsd} is null then 1 end`),
    })
    .from(modelCalls)
    .where(where)
    .groupBy(attemptId, role);
  const byAttempt = new Map<string, Spending>();
  for (const { attemptId: id, role: spender, ...spend } of rows) {
    if (id !== null) byAttempt.set(id, { ...byAttempt.get(id), [spender]: spend });
  }
  return byAttempt;
}

/** By attempt id. */
export function spendingOfSweep(db: Db, sweepId: number): Promise<Map<string, Spending>> {
  const ids = db.select({ id: attempts.id }).from(attempts).where(eq(attempts.sweepId, sweepId));
  return selectSpending(db, inArray(modelCalls.attemptId, ids));
}

export async function spendingOf(db: Db, attemptId: string): Promise<Spending> {
  return (await selectSpending(db, eq(modelCalls.attemptId, attemptId))).get(attemptId) ?? {};
}

/**
 * The least and the most of the budget that one of an agent's sealed attempts took: its cost, and room for one call's
 * worst case on top. Nothing if there is none yet.
 */
export async function needsOfAgent(
  db: Db,
  sweepId: number,
  agent: string,
): Promise<{ leastUsd: number; mostUsd: number } | undefined> {
  const [row] = await db.execute<{ least: number | null; most: number }>(sql`
    select min(need)::float8 as least, max(need)::float8 as most from (
      select sum(coalesce(c.cost_usd, c.reserved_usd, 0)) + greatest(0, max(c.reserved_usd - c.cost_usd)) as need
      from ${attempts} a
      join ${tries} t on t.attempt_id = a.id and t.outcome = 'sealed'
      left join ${modelCalls} c
        on c.attempt_id = a.id and (c.try_id = t.id or c.role = 'readers') and c.settled_at is not null
      where a.sweep_id = ${sweepId} and a.agent = ${agent}
      group by a.id) as needs`);
  return row && row.least !== null ? { leastUsd: row.least, mostUsd: row.most } : undefined;
}
