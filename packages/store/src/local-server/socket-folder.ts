import { randomBytes } from "node:crypto";
import { lstatSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@legwork/core";
import { readIfPresent } from "./read-if-present.ts";
import { ADDRESS_FILE, identityOf } from "./server-folder.ts";

export const KEEPER_SOCKET = "keeper";

/** A socket's path has about 100 bytes, which is why sockets can't live in the home. */
const MAX_FOLDER_BYTES = 80;
const FOLDER_NAME = /^\/.*\/legwork-pg-[0-9a-f]{16}$/;

/** Where this server's sockets are, if it has such a folder now. */
export function findSocketFolder(serverFolder: string): string | undefined {
  const recorded = recordedFolder(serverFolder);
  return recorded !== undefined && isPrivate(recorded) ? recorded : undefined;
}

/** Makes the socket folder, under its earlier name if possible, so that a restart leaves users' `host` good. */
export function claimSocketFolder(serverFolder: string): string {
  const name = `legwork-pg-${randomBytes(8).toString("hex")}`;
  const choices = [recordedFolder(serverFolder), join("/tmp", name), join(tmpdir(), name)];
  const claimed = choices.find((choice) => choice !== undefined && tryToMake(choice));
  if (claimed === undefined) {
    throw new InputError("Postgres needs a folder for its socket, and /tmp is closed. Set TMPDIR to a short path.");
  }
  const file = join(serverFolder, ADDRESS_FILE);
  writeFileSync(`${file}.new`, `${identityOf(serverFolder)}\n${claimed}\n`);
  renameSync(`${file}.new`, file);
  return claimed;
}

/** A copied home carries the original's address, which the identity gives away. */
function recordedFolder(serverFolder: string): string | undefined {
  const [identity, folder = ""] = readIfPresent(join(serverFolder, ADDRESS_FILE)).split("\n");
  return identity === identityOf(serverFolder) && FOLDER_NAME.test(folder) ? folder : undefined;
}

function tryToMake(folder: string): boolean {
  if (Buffer.byteLength(folder) > MAX_FOLDER_BYTES) return false;
  try {
    mkdirSync(folder, { mode: 0o700 });
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EEXIST" && isPrivate(folder);
  }
}

/** Anyone may take a free name in /tmp, so a folder there counts only if it is ours alone. */
function isPrivate(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  return stats?.isDirectory() === true && stats.uid === process.geteuid?.() && (stats.mode & 0o077) === 0;
}
