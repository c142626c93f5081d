import { hostname } from "node:os";
import { type LogEvent, storableText } from "@legwork/core";
import { and, asc, eq, inArray, isNull, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { appendEvents, StaleTryError } from "./events.ts";
import { attempts, deliverables, type Outcome, transcripts, tries } from "./schema.ts";

export type Try = typeof tries.$inferSelect;

export interface StoredDeliverable {
  text: string | null;
  note: string | null;
}

/** What a try leaves behind, however it ends. */
export interface Remains {
  reason: string;
  /** The part of the log that has not been appended yet. */
  events?: readonly LogEvent[];
  /** A harness's steps, or else what a program printed. */
  transcript?: readonly object[] | string | undefined;
  conditions?: Partial<Pick<Try, "unenforced" | "usedLogin" | "versions">>;
}

const UNPLAYED = inArray(attempts.status, ["queued", "running"]);

async function loseOpenTry(db: Db, attemptId: string): Promise<void> {
  await db
    .update(tries)
    .set({ outcome: "lost", endedAt: sql`now()` })
    .where(and(eq(tries.attemptId, attemptId), isNull(tries.outcome)));
}

/** Begins the attempt's next try, in the place of any that is open. Gives nothing if the attempt needs no more. */
export function beginTry(db: Db, attemptId: string): Promise<Try | undefined> {
  return db.transaction(async (tx) => {
    const { count } = await tx
      .update(attempts)
      .set({ status: "running" })
      .where(and(eq(attempts.id, attemptId), UNPLAYED));
    if (count === 0) return undefined;
    await loseOpenTry(tx, attemptId);
    const number = sql`(select count(*) + 1 from ${tries} where attempt_id = ${attemptId})`;
    const worker = `${hostname()}:${process.pid}`;
    const [begun] = await tx.insert(tries).values({ attemptId, number, worker }).returning();
    return begun;
  });
}

/** Every writer takes the attempt's row before the try's, so that none can deadlock with another. */
async function endTry(
  tx: Db,
  { id: tryId, attemptId }: Try,
  outcome: Outcome,
  { reason, events = [], transcript, conditions }: Remains,
  change: Partial<typeof attempts.$inferInsert>,
): Promise<void> {
  await tx.update(attempts).set(change).where(eq(attempts.id, attemptId));
  await appendEvents(tx, tryId, events);
  const { count } = await tx
    .update(tries)
    .set({ ...conditions, outcome, reason: storableText(reason), endedAt: sql`now()` })
    .where(and(eq(tries.id, tryId), isNull(tries.outcome)));
  if (count === 0) throw new StaleTryError();
  if (typeof transcript === "string") {
    await tx.insert(transcripts).values({ tryId, format: "output", body: storableText(transcript) });
  } else if (transcript) {
    await tx.insert(transcripts).values({ tryId, format: "steps", body: JSON.stringify(transcript) });
  }
}

/** Stores a try's result, if it is still the current one. `alongside` is part of the same transaction. */
export function sealTry(
  db: Db,
  current: Try,
  result: Remains & { fingerprint: string; deliverable: StoredDeliverable },
  alongside?: (tx: Db) => Promise<unknown>,
): Promise<void> {
  return db.transaction(async (tx) => {
    await endTry(tx, current, "sealed", result, { status: "ungraded", fingerprint: result.fingerprint });
    await tx.insert(deliverables).values({ tryId: current.id, ...result.deliverable });
    await alongside?.(tx);
  });
}

/** Ends a try that has no result, and queues its attempt again. */
export function dropTry(db: Db, current: Try, outcome: "fault" | "interrupted", remains: Remains): Promise<void> {
  return db.transaction((tx) => endTry(tx, current, outcome, remains, { status: "queued" }));
}

/** Ends a try on a fault, as the attempt's last. */
export function failTry(db: Db, current: Try, remains: Remains): Promise<void> {
  const change = { status: "failed", fault: storableText(remains.reason) } as const;
  return db.transaction((tx) => endTry(tx, current, "fault", remains, change));
}

/** Oldest first. Only the last can be open or sealed. */
export function triesOf(db: Db, attemptId: string): Promise<Try[]> {
  return db.select().from(tries).where(eq(tries.attemptId, attemptId)).orderBy(asc(tries.number));
}

export async function deliverableOf(db: Db, tryId: number): Promise<StoredDeliverable | undefined> {
  const { text, note } = deliverables;
  const [deliverable] = await db.select({ text, note }).from(deliverables).where(eq(deliverables.tryId, tryId));
  return deliverable;
}

/** As it was stored: a list of steps, or what a program printed. */
export async function transcriptOf<Step>(db: Db, tryId: number): Promise<Step[] | string | undefined> {
  const [transcript] = await db.select().from(transcripts).where(eq(transcripts.tryId, tryId));
  return transcript?.format === "steps" ? JSON.parse(transcript.body) : transcript?.body;
}
