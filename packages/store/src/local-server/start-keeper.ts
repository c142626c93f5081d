import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, renameSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { tryLock } from "./file-lock.ts";
import { LOCK_FILE, LOG_FILE } from "./server-folder.ts";

const MAX_LOG_BYTES = 1_000_000;

/** The keeper outlives its starter, so it gets no API key, and no PG* variable to redirect Postgres. */
const KEPT_VARIABLES = ["PATH", "TMPDIR", "CONDA_PREFIX", "LD_LIBRARY_PATH", "NODE_COMPILE_CACHE"];

/** Starts the folder's keeper and hands it the lock, unless there is one already. */
export function startKeeper(serverFolder: string): ChildProcess | undefined {
  const lock = tryLock(join(serverFolder, LOCK_FILE));
  if (lock === undefined) return undefined;
  try {
    const log = openLog(join(serverFolder, LOG_FILE));
    const script = fileURLToPath(import.meta.resolve("./keeper.ts"));
    const keeper = spawn(process.execPath, ["--disable-warning=ExperimentalWarning", script], {
      cwd: serverFolder,
      // In a session of its own, the terminal's Ctrl-C and hang-up don't reach it.
      detached: true,
      stdio: ["ignore", log, log, lock],
      env: keeperEnvironment(),
    });
    closeSync(log);
    keeper.unref();
    return keeper;
  } finally {
    closeSync(lock);
  }
}

function keeperEnvironment(): NodeJS.ProcessEnv {
  const binaries = process.env.LEGWORK_POSTGRES_BIN;
  return {
    ...Object.fromEntries(KEPT_VARIABLES.map((name) => [name, process.env[name]])),
    LEGWORK_POSTGRES_BIN: binaries && resolve(binaries),
  };
}

function openLog(path: string): number {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) renameSync(path, `${path}.old`);
  return openSync(path, "a", 0o600);
}
