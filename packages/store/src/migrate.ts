import { fileURLToPath } from "node:url";
import { InputError } from "@legwork/core";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import type { Sql } from "postgres";
import type { Address } from "./connect.ts";
import { Lock } from "./lock.ts";

const CONFIG = {
  migrationsFolder: fileURLToPath(new URL("../migrations", import.meta.url)),
  migrationsSchema: "legwork",
  migrationsTable: "migrations",
};
const UNDEFINED_TABLE = "42P01";
const NOT_ALLOWED = ["42501", "25006"];

function explainRefusal(error: Error & { code?: string; cause?: { code?: string } }): never {
  if (!NOT_ALLOWED.includes(error.cause?.code ?? error.code ?? "")) throw error;
  throw new InputError(
    'The user in DATABASE_URL may not create or use the schema "legwork". Grant it CREATE on a writable database.',
  );
}

/** How the database's tables stand to this release's. One from a newer release is refused. */
export async function schemaState(client: Sql): Promise<"empty" | "behind" | "current"> {
  const [row] = await client`select max(created_at) as stamp from legwork.migrations`.catch((error) =>
    error.code === UNDEFINED_TABLE ? [] : explainRefusal(error),
  );
  if (!row?.stamp) return "empty";
  const ours = Math.max(...readMigrationFiles(CONFIG).map((migration) => migration.folderMillis));
  if (Number(row.stamp) > ours) {
    throw new InputError("This database was written by a newer release of Legwork. Upgrade, or use another database.");
  }
  return Number(row.stamp) === ours ? "current" : "behind";
}

export async function migrate(client: Sql, address: Address): Promise<void> {
  const lock = new Lock(address, "migrations");
  try {
    await lock.take();
    if ((await schemaState(client)) !== "current") await applyMigrations(drizzle(client), CONFIG).catch(explainRefusal);
  } finally {
    await lock.release();
  }
}
