import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { InputError } from "@legwork/core";
import { type Account, type Command, chooseAccount } from "./account.ts";
import { findBinaries } from "./binaries.ts";
import { readIfPresent } from "./read-if-present.ts";
import { DATA_FOLDER, quotePath, USER } from "./server-folder.ts";

const DRAFT_PREFIX = "unfinished-";

/** A fixed locale keeps messages in the words that we look for, and Postgres on macOS won't start without one. */
export const POSTGRES_ENVIRONMENT = { ...process.env, LC_ALL: "C", TZ: "UTC" };

/** Readies the cluster in the current folder, creating it if there is none. Returns the command that serves it. */
export async function prepareCluster(): Promise<Command> {
  const here = fs.realpathSync.native(".");
  const major = clusterVersion(here);
  const binaries = findBinaries(major);
  const postgres = join(binaries, "postgres");
  const account = chooseAccount(here, postgres);
  removeDrafts();
  if (major === undefined) await createCluster(join(binaries, "initdb"), account);
  handOver(DATA_FOLDER, account);
  return account.command(postgres);
}

function clusterVersion(here: string): number | undefined {
  if (!fs.existsSync(DATA_FOLDER) || fs.readdirSync(DATA_FOLDER).length === 0) return undefined;
  const major = Number.parseInt(readIfPresent(join(DATA_FOLDER, "PG_VERSION")), 10);
  if (major > 0) return major;
  throw new InputError(
    `${quotePath(join(here, DATA_FOLDER))} is not a whole Postgres cluster. Restore it, or move it away to start afresh.`,
  );
}

/** The cluster gets its real name only when it is whole, so a killed initdb leaves nothing that looks like data. */
async function createCluster(initdb: string, account: Account): Promise<void> {
  const draft = `${DRAFT_PREFIX}${randomUUID().slice(0, 8)}`;
  fs.mkdirSync(draft);
  handOver(draft, account);
  const [program, ...prefix] = account.command(initdb);
  // No password is needed, because only our own user can enter the socket's folder.
  const options = ["-D", draft, "-U", USER, "--auth-local=trust", "--auth-host=reject", "-E", "UTF8", "--locale=C"];
  try {
    await promisify(execFile)(program, [...prefix, ...options], { env: POSTGRES_ENVIRONMENT });
  } catch (error) {
    const { stderr, signal, message } = error as Error & { stderr?: string; signal?: string };
    const cause = signal ? `initdb got ${signal}` : (stderr || message).split("\n")[0];
    throw new Error(`Can't create the local database: ${cause}. Try again, or set DATABASE_URL.`);
  }
  fs.renameSync(draft, DATA_FOLDER);
  const folder = fs.openSync(".", "r");
  fs.fsyncSync(folder);
  fs.closeSync(folder);
}

function removeDrafts(): void {
  for (const name of fs.readdirSync(".").filter((entry) => entry.startsWith(DRAFT_PREFIX))) {
    try {
      fs.rmSync(name, { recursive: true, force: true });
    } catch (error) {
      // The initdb of a killed keeper may still be writing there. The next start clears it.
      console.error(`Left ${name} in place: ${(error as Error).message}`);
    }
  }
}

/** Postgres insists on owning its data and on a closed folder, and copying can change both. */
function handOver(folder: string, { uid, gid }: Account): void {
  fs.chmodSync(folder, 0o700);
  if (fs.statSync(folder).uid === uid) return;
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true });
  for (const entry of entries) fs.lchownSync(join(entry.parentPath, entry.name), uid, gid);
  // The folder comes last, so that a handover that is cut short is done again.
  fs.chownSync(folder, uid, gid);
}
