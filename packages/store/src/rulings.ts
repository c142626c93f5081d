import { storableText } from "@legwork/core";
import { asc, eq, sql } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { rulings, splits } from "./schema-readers.ts";

export type NewRuling = Omit<typeof rulings.$inferSelect, "id" | "createdAt">;
export type StoredRuling = Omit<NewRuling, "splitId"> & { id: number; at: string };

/** Writers take the split's row first, so that a ruling's number gives its place among that split's. */
async function lockSplit(tx: Db, id: string): Promise<void> {
  await tx.select({ id: splits.id }).from(splits).where(eq(splits.id, id)).for("no key update");
}

async function insert(tx: Db, { reason, author, quotation, ...rest }: NewRuling): Promise<void> {
  const texts = { reason: storableText(reason), author: storableText(author) };
  await tx.insert(rulings).values({ ...rest, ...texts, quotation: quotation && storableText(quotation) });
}

/** Adds all or none. Each supersedes any earlier ruling on its split. */
export function addRulings(db: Db, added: readonly NewRuling[]): Promise<void> {
  return db.transaction(async (tx) => {
    for (const ruling of added.toSorted((a, b) => a.splitId.localeCompare(b.splitId))) {
      await lockSplit(tx, ruling.splitId);
      await insert(tx, ruling);
    }
  });
}

/** Adds a ruling unless its split has one, so that a model never overrules a person who was quicker. */
export function addFirstRuling(db: Db, ruling: NewRuling): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSplit(tx, ruling.splitId);
    if ((await rulingsOn(tx, [ruling.splitId])).size === 0) await insert(tx, ruling);
  });
}

/** Every ruling on these splits, oldest first, by the split's id. */
export async function rulingsOn(db: Db, ids: readonly string[]): Promise<Map<string, StoredRuling[]>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .select()
    .from(rulings)
    .where(sql`${rulings.splitId} = any(${sql.param(ids)}::text[])`)
    .orderBy(asc(rulings.id));
  return new Map(
    [...Map.groupBy(rows, (row) => row.splitId)].map(([id, own]) => [
      id,
      own.map(({ splitId, createdAt, ...ruling }) => ({ ...ruling, at: createdAt.toISOString() })),
    ]),
  );
}

export async function standingRulings(db: Db, ids: readonly string[]): Promise<Map<string, StoredRuling>> {
  return new Map([...(await rulingsOn(db, ids))].map(([id, own]) => [id, own.at(-1) as StoredRuling]));
}
