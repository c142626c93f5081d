import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, quote, unknownName } from "@legwork/core";
import {
  type AttemptRow,
  attemptIdsFrom,
  findSweep,
  getAttempt,
  openExistingStore,
  openStore,
  type Store,
  type StoreLocation,
  type Sweep,
  sweepNames,
} from "@legwork/store";

/** The default home is beside `./legwork`, so that a command finds the same data from any folder. */
export function storeLocation(): StoreLocation {
  const home = process.env.LEGWORK_HOME || fileURLToPath(new URL("../../../.legwork", import.meta.url));
  return { url: process.env.DATABASE_URL?.trim() || undefined, home: resolve(home) };
}

export async function withStore<T>(work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(storeLocation());
  return work(store).finally(store.close);
}

/** For a look-up, which is given no store if nothing has been stored yet. */
export async function withExistingStore<T>(work: (store: Store | undefined) => Promise<T>): Promise<T> {
  const store = await openExistingStore(storeLocation());
  return work(store).finally(store?.close);
}

/** The sweep of that name, or the one that was last run. */
export async function withSweep<T>(
  name: string | undefined,
  work: (store: Store, sweep: Sweep) => Promise<T>,
): Promise<T> {
  return withExistingStore(async (store) => {
    const names = store ? await sweepNames(store.db) : [];
    const [latest] = names;
    if (!store || latest === undefined) throw new InputError('There are no sweeps yet. Run one with "legwork sweep".');
    const sweep = await findSweep(store.db, name ?? latest);
    if (!sweep) throw unknownName("sweep", name ?? latest, names);
    return work(store, sweep);
  });
}

/** The attempt whose id begins with what was typed. */
export async function withAttempt<T>(
  typed: string,
  work: (store: Store, attempt: AttemptRow) => Promise<T>,
): Promise<T> {
  return withExistingStore(async (store) => {
    const [id, other] = store ? await attemptIdsFrom(store.db, typed.toLowerCase(), 2) : [];
    if (!store || id === undefined) {
      throw new InputError(`There is no attempt ${quote(typed)}. Give an id that "legwork results" or "play" printed.`);
    }
    if (other) throw new InputError(`${quote(typed)} begins both ${id} and ${other}. Give more of the id.`);
    return work(store, await getAttempt(store.db, id));
  });
}
