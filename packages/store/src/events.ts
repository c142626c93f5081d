import type { LogEvent } from "@legwork/core";
import { asc, eq, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { events, tries } from "./schema.ts";

/** The try has ended, or another has taken its place, so it may write nothing more. */
export class StaleTryError extends Error {
  override readonly name = "StaleTryError";
  override readonly message = "This try is no longer the attempt's current one.";
}

/** Adds all of the events to a current try's log, or none. */
export async function appendEvents(db: Db, tryId: number, added: readonly LogEvent[]): Promise<void> {
  if (added.length === 0) return;
  const numbers = sql.param(added.map((event) => event.seq));
  const bodies = sql.param(added.map((event) => JSON.stringify(event)));
  const { count } = await db.execute(sql`
    insert into ${events} (try_id, seq, body)
    select current.id, added.seq, added.body
    from (select id from ${tries} where id = ${tryId} and outcome is null for share) as current,
      unnest(${numbers}::integer[], ${bodies}::text[]) as added (seq, body)`);
  if (count === 0) throw new StaleTryError();
}

export async function eventsOf(db: Db, tryId: number): Promise<LogEvent[]> {
  const rows = await db
    .select({ body: events.body })
    .from(events)
    .where(eq(events.tryId, tryId))
    .orderBy(asc(events.seq));
  return rows.map((row) => JSON.parse(row.body));
}
