import { InputError } from "@legwork/core";
import type { PgDatabase } from "drizzle-orm/pg-core";
import type { PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import postgres, { type Options, type Sql } from "postgres";

/** The pool, or a transaction. */
export type Db = PgDatabase<PostgresJsQueryResultHKT>;

/** A URL, or the local server's socket. */
export type Address = string | { host: string; port: number; user: string; database: string };

const CONNECT_TIMEOUT_SECONDS = 5;
const MALFORMED =
  "DATABASE_URL is malformed. Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any / ? or % in the password percent-encoded.";

// Neither the URL nor the driver's words are ever repeated: in a mistyped URL, any part may be the password.
const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: "the connection was refused",
  ENOENT: "there is no socket there",
  ENOTFOUND: "its host is unknown",
  EAI_AGAIN: "its host could not be looked up",
  CONNECT_TIMEOUT: `it gave no answer in ${CONNECT_TIMEOUT_SECONDS} seconds`,
  "28P01": "the password was refused",
  "28000": "the user was refused",
  "3D000": "the server has no database of that name",
  "53300": "the server has too many connections",
};

export function connect(address: Address, options: Options<Record<string, never>> = {}): Sql {
  const all = { connect_timeout: CONNECT_TIMEOUT_SECONDS, onnotice: () => {}, ...options };
  if (typeof address !== "string") return postgres({ ...address, ssl: false, ...all });
  if (!/^postgres(ql)?:\/\/[^/?]*(\/[^@?]*)?(\?.*)?$/.test(address)) throw new InputError(MALFORMED);
  try {
    return postgres(address, all);
  } catch {
    throw new InputError(MALFORMED);
  }
}

/** Makes the first connection, and explains its failure. */
export async function greet(client: Sql, address: Address): Promise<void> {
  const [row] = await client`select current_setting('server_encoding') as encoding`.catch((error) => {
    if (typeof address !== "string") throw error;
    if (error.code === "ERR_SOCKET_BAD_PORT") throw new InputError(MALFORMED);
    const cause = CAUSES[error.code] ?? `error ${error.code ?? error.name}`;
    throw new InputError(
      `Can't reach the database in DATABASE_URL: ${cause}. Correct it, or unset it to use a local database.`,
    );
  });
  if (row?.encoding !== "UTF8" && row?.encoding !== "SQL_ASCII") {
    throw new InputError(`The database's encoding is ${row?.encoding}, which can't hold all text. Use one in UTF8.`);
  }
}
