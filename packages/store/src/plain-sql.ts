import type { Sql } from "postgres";

/** SQL as text with numbered values, which is how a queue library wants its database. */
export interface PlainSql {
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** Drizzle turns off the driver's own encoding of dates and JSON, on the pool that they share. */
function encoded(value: unknown): never {
  if (value instanceof Date) return value.toISOString() as never;
  const isJson = typeof value === "object" && value !== null && !Array.isArray(value);
  return (isJson ? JSON.stringify(value) : (value ?? null)) as never;
}

/** A script may hold its own BEGIN and COMMIT, so it needs a connection to itself, and must leave that clean. */
async function runScript(client: Sql, text: string): Promise<unknown[]> {
  const connection = await client.reserve();
  try {
    return (await connection.unsafe(text)).flat();
  } catch (error) {
    // If this fails too then the connection is gone, and the first error says why.
    await connection.unsafe("rollback").catch(() => {});
    throw error;
  } finally {
    connection.release();
  }
}

export function plainSql(client: Sql): PlainSql {
  return {
    async executeSql(text, values = []) {
      return {
        rows: values.length > 0 ? await client.unsafe(text, values.map(encoded)) : await runScript(client, text),
      };
    },
  };
}
