import { statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@legwork/core";
import { drizzle } from "drizzle-orm/postgres-js";
import type { Sql } from "postgres";
import { type Address, connect, type Db, greet } from "./connect.ts";
import { attachLocalServer } from "./local-server/index.ts";
import { DATA_FOLDER, quotePath } from "./local-server/server-folder.ts";
import { Lock } from "./lock.ts";
import { migrate, schemaState } from "./migrate.ts";
import { type PlainSql, plainSql } from "./plain-sql.ts";

export interface StoreLocation {
  /** Without it, the local server of `home` is used. */
  url: string | undefined;
  home: string;
}

export interface Store {
  db: Db;
  plainSql: PlainSql;
  /** A lock that is not yet taken. Closing the store releases it. */
  lock(name: string): Lock;
  close(): Promise<void>;
}

async function locate({ url, home }: StoreLocation): Promise<{ address: Address; release(): Promise<void> }> {
  if (url !== undefined) return { address: url, release: async () => {} };
  const { release, ...address } = await attachLocalServer(home);
  return { address, release };
}

/** Connects, and hands over the store if `prepare` says that it is ready. Otherwise nothing is left open. */
async function open(
  location: StoreLocation,
  prepare: (client: Sql, address: Address) => Promise<boolean>,
): Promise<Store | undefined> {
  const { address, release } = await locate(location);
  const client = connect(address, { idle_timeout: 60 });
  const locks: Lock[] = [];
  const store: Store = {
    db: drizzle(client),
    plainSql: plainSql(client),
    lock(name) {
      const lock = new Lock(address, name);
      locks.push(lock);
      return lock;
    },
    async close() {
      // The locks go last, so that their next holder never sees a write of ours still in flight.
      await client.end({ timeout: 2 });
      await Promise.all(locks.map((lock) => lock.release()));
      await release();
    },
  };
  let isReady = false;
  try {
    await greet(client, address);
    isReady = await prepare(client, address);
    return isReady ? store : undefined;
  } finally {
    if (!isReady) await store.close();
  }
}

/** Opens the database, creating or upgrading its tables if need be. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const store = await open(location, async (client, address) => {
    if ((await schemaState(client)) !== "current") await migrate(client, address);
    return true;
  });
  return store as Store;
}

/** Only a missing folder means that nothing is stored. One that can't be looked into may hold anything. */
function hasLocalData(home: string): boolean {
  try {
    statSync(join(home, "postgres", DATA_FOLDER));
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return false;
    const fix =
      code === "EACCES"
        ? "Run as the user who owns it, or set another LEGWORK_HOME"
        : "Set LEGWORK_HOME to a folder you can read";
    throw new InputError(`Can't read the home ${quotePath(home)} (${code}). ${fix}.`);
  }
}

/** The same for a look-up: where nothing has been stored yet, it creates nothing and gives nothing. */
export async function openExistingStore(location: StoreLocation): Promise<Store | undefined> {
  if (location.url === undefined && !hasLocalData(location.home)) return undefined;
  return open(location, async (client, address) => {
    const state = await schemaState(client);
    if (state === "behind") await migrate(client, address);
    return state !== "empty";
  });
}
