import type { LogEvent } from "@legwork/core";
import { eq } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { appendEvents } from "./events.ts";
import { attempts, plays } from "./schema.ts";
import type { NewAttempt } from "./sweeps.ts";
import { beginTry, type Try } from "./tries.ts";

export type Play = typeof plays.$inferSelect;

/** Stores an attempt that belongs to no sweep, with its one try and the opening of its log. */
export function beginPlay(
  db: Db,
  attempt: NewAttempt,
  play: Omit<Play, "attemptId">,
  opening: readonly LogEvent[],
): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.insert(attempts).values(attempt);
    await tx.insert(plays).values({ attemptId: attempt.id, ...play });
    const only = (await beginTry(tx, attempt.id)) as Try;
    await appendEvents(tx, only.id, opening);
  });
}

export async function findPlay(db: Db, attemptId: string): Promise<Play | undefined> {
  const [play] = await db.select().from(plays).where(eq(plays.attemptId, attemptId));
  return play;
}
