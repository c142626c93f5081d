import { spawn, spawnSync } from "node:child_process";
import { existsSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { POSTGRES_ENVIRONMENT, prepareCluster } from "./cluster.ts";
import { readIfPresent } from "./read-if-present.ts";
import { DATA_FOLDER, identityOf, LOG_FILE, PORT, quotePath } from "./server-folder.ts";

const PID_FILE = join(DATA_FOLDER, "postmaster.pid");
const START_TIMEOUT_MS = 100_000;
const CLEAN_STOP_TIMEOUT_MS = 60_000;
const POLL_MS = 5;
const RETRY_MS = 100;

/** What Postgres says while the children of a killed server are still on their way out. */
const PASSING_FAILURE = /pre-existing shared memory block|lock file .* already exists/;

interface Launch {
  hasEnded: boolean;
  ended: Promise<void>;
  logOffset: number;
}

/** The Postgres server of the current folder, whether this process started it or a keeper that was killed did. */
export class Postmaster {
  readonly #identity = identityOf(".");
  readonly #socketFolder: string;
  readonly #socket: string;
  #starting: Promise<void> | undefined;
  #launch: Launch | undefined;
  #pid: number | undefined;

  constructor(socketFolder: string) {
    this.#socketFolder = socketFolder;
    this.#socket = join(socketFolder, `.s.PGSQL.${PORT}`);
  }

  /** Resolves when the server takes connections. Callers that overlap share one start. */
  ensureRunning(): Promise<void> {
    this.#starting ??= this.#start().finally(() => {
      this.#starting = undefined;
    });
    return this.#starting;
  }

  async stop(): Promise<void> {
    await Promise.allSettled([this.#starting]);
    // If nobody ever asked for the server, this is the first look for one that a killed keeper left.
    if (this.#pid === undefined) this.#status();
    await this.#shutDown();
  }

  async #start(): Promise<void> {
    const found = this.#status();
    if (found === "ready" && existsSync(this.#socket)) return;
    // A server whose socket or pid file was deleted is of no use, and would block the next.
    if (found !== "busy") await this.#shutDown();
    const deadline = performance.now() + START_TIMEOUT_MS;
    let launch: Launch | undefined;
    for (let status = this.#status(); status !== "ready"; status = this.#status()) {
      if (performance.now() > deadline) throw startFailure("it took too long");
      if (launch?.hasEnded) {
        const cause = fatalLineSince(launch.logOffset);
        if (!PASSING_FAILURE.test(cause)) throw startFailure(cause);
        launch = undefined;
        await sleep(RETRY_MS);
      } else if (status === "absent" && !launch) {
        launch = await this.#spawn();
      } else {
        await sleep(POLL_MS);
      }
    }
  }

  async #spawn(): Promise<Launch> {
    const [program, ...prefix] = await prepareCluster();
    // Postgres believes a lock file whose pid has been reused, and we know better. Its own check of shared memory
    // still keeps it from starting beside the children of an earlier server.
    if (this.#status() === "absent")
      for (const file of [PID_FILE, `${this.#socket}.lock`]) rmSync(file, { force: true });
    const settings = {
      cluster_name: this.#identity,
      listen_addresses: "",
      port: PORT,
      unix_socket_directories: `"${this.#socketFolder}"`,
      unix_socket_permissions: "0700",
      max_connections: 300,
      log_checkpoints: "off",
    };
    const options = Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
    const logOffset = readIfPresent(LOG_FILE).length;
    const child = spawn(program, [...prefix, "-D", DATA_FOLDER, ...options], {
      env: POSTGRES_ENVIRONMENT,
      stdio: ["ignore", "inherit", "inherit"],
    });
    child.on("error", (error) => console.error(`FATAL: ${error.message}`));
    const launch: Launch = { hasEnded: false, ended: new Promise((resolve) => child.on("close", resolve)), logOffset };
    child.on("close", () => {
      launch.hasEnded = true;
    });
    this.#launch = launch;
    this.#pid = child.pid;
    return launch;
  }

  async #shutDown(): Promise<void> {
    const pid = this.#pid;
    if (pid === undefined || !this.#isOurs(pid)) return;
    // SIGINT is a clean stop. SIGQUIT skips the checkpoint, and the next start recovers from the write-ahead log.
    signal(pid, "SIGINT");
    const timer = setTimeout(() => signal(pid, "SIGQUIT"), CLEAN_STOP_TIMEOUT_MS);
    while (this.#isOurs(pid)) await sleep(POLL_MS);
    clearTimeout(timer);
    await this.#launch?.ended;
  }

  /** Also notes the server's pid, so that it can be stopped even after its folder is deleted. */
  #status(): "absent" | "busy" | "ready" {
    const lines = readIfPresent(PID_FILE).trimEnd().split("\n");
    const pid = Number(lines[0]);
    if (!Number.isInteger(pid) || pid <= 0 || !this.#isOurs(pid)) return "absent";
    this.#pid = pid;
    return lines.at(-1) === "ready" ? "ready" : "busy";
  }

  /** A pid proves nothing: it may have been reused, or belong to the server of the home that this was copied from. */
  #isOurs(pid: number): boolean {
    return commandLineOf(pid).includes(` cluster_name=${this.#identity} `);
  }
}

function commandLineOf(pid: number): string {
  if (process.platform === "linux") return readIfPresent(`/proc/${pid}/cmdline`).replaceAll("\0", " ");
  const { stdout, error } = spawnSync("/bin/ps", ["-ww", "-o", "args=", "-p", String(pid)], { encoding: "utf8" });
  if (error) throw error;
  return stdout;
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

function fatalLineSince(logOffset: number): string {
  const lines = readIfPresent(LOG_FILE).slice(logOffset).trim().split("\n");
  const causes = lines.flatMap((line) => /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? []);
  return causes.find((cause) => PASSING_FAILURE.test(cause)) ?? causes[0] ?? (lines[0] || "it gave no reason");
}

function startFailure(cause: string): Error {
  return new Error(`The local database failed to start: ${cause}. See ${quotePath(realpathSync.native(LOG_FILE))}.`);
}
