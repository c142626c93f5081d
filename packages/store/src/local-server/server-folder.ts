import { chmodSync, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, quote } from "@legwork/core";

export const PORT = 5432;
export const USER = "legwork";
export const DATABASE = "postgres";

/** What the server's folder holds. The keeper works inside that folder, so it follows a home that is moved. */
export const DATA_FOLDER = "data";
export const LOCK_FILE = "keeper.lock";
export const LOG_FILE = "server.log";
export const ADDRESS_FILE = "address";

/** Postgres cuts paths at 1,024 bytes, and adds names of its own to ours. */
const MAX_HOME_BYTES = 900;

/** Makes the folder under `home` that holds all the server's files, closed to other users. */
export function prepareServerFolder(home: string): string {
  if (Buffer.byteLength(resolve(home)) > MAX_HOME_BYTES) {
    throw new InputError(`Postgres can't use a path of over ${MAX_HOME_BYTES} bytes. Set a shorter LEGWORK_HOME.`);
  }
  const folder = join(resolve(home), "postgres");
  try {
    mkdirSync(home, { recursive: true });
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`Can't make ${quotePath(folder)} (${code}). Set LEGWORK_HOME to a folder you can write to.`);
  }
  const { uid, mode } = statSync(folder);
  if (uid !== process.geteuid?.()) {
    throw new InputError(
      `${quotePath(folder)} belongs to user ${uid}. Run as that user, take it over with chown -R, or set another LEGWORK_HOME.`,
    );
  }
  if ((mode & 0o777) !== 0o700) chmodSync(folder, 0o700);
  return folder;
}

/** Names the folder itself and not its path: a move keeps the identity, and a copy gets its own. */
export function identityOf(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `legwork-${dev}-${ino}`;
}

export function quotePath(path: string): string {
  return quote(path, 1024);
}
