import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { Transcript } from "./transcript.ts";
import type { Workspace } from "./workspace.ts";

export interface CommandRun {
  /** As `finished`, `exit 3` or `signal SIGSEGV`. `stopped` means that `stop` fired first. */
  reason: string;
  transcript: string;
}

const STOP_GRACE_MS = 1000;
/** A child that left the process group can hold the pipe open for ever. */
const LAST_OUTPUT_MS = 500;
/** The rest of our environment may hold keys, the database's address or a seed. */
const PASSED_ON = /^(LANG|LANGUAGE|LC_[A-Z]+|TZ|USER|LOGNAME)$/;

function environmentFor({ bin, folder, home, temp }: Workspace): Record<string, string | undefined> {
  const passed = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
  const PATH = [bin, process.env.PATH ?? "/usr/bin:/bin"].join(delimiter);
  return { ...passed, PATH, PWD: folder, HOME: home, TMPDIR: temp, TERM: "dumb" };
}

function signalGroup(group: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-group, signal);
  } catch (error) {
    // The group has ended. macOS says EPERM when only zombies are left.
    if (!["ESRCH", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

/** Node's own pipes are sockets, on which `echo >/dev/stderr` fails. One real pipe also keeps both streams in order. */
async function openPipe(path: string): Promise<{ reader: Socket; writer: number }> {
  await execa("mkfifo", [path]);
  const reader = new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
  return { reader, writer: openSync(path, constants.O_WRONLY) };
}

async function runToExit(program: string, workspace: Workspace, output: number, stop: AbortSignal): Promise<string> {
  if (stop.aborted) return "stopped";
  const input = openSync(join(workspace.folder, "request.md"), "r");
  const subprocess = execa(program, {
    cwd: workspace.folder,
    env: environmentFor(workspace),
    extendEnv: false,
    // execa takes any descriptor, though its types allow only the first few.
    stdio: [input, output, output] as unknown as [0, 1, 2],
    detached: true,
    reject: false,
  });
  closeSync(input);
  const group = subprocess.pid;
  if (group === undefined) throw new Error(`The agent could not be started: ${(await subprocess).originalMessage}`);
  workspace.guard([group]);

  let grace: NodeJS.Timeout | undefined;
  const end = (): void => {
    signalGroup(group, "SIGTERM");
    grace = setTimeout(() => signalGroup(group, "SIGKILL"), STOP_GRACE_MS);
  };
  stop.addEventListener("abort", end);
  const { exitCode, signal } = await subprocess;
  stop.removeEventListener("abort", end);
  clearTimeout(grace);
  signalGroup(group, "SIGKILL");
  workspace.guard([]);

  if (grace) return "stopped";
  if (signal) return `signal ${signal}`;
  return exitCode === 0 ? "finished" : `exit ${exitCode}`;
}

/** Runs a program as an agent, and ends its process group with it. Only a failure to start it is thrown. */
export async function runCommand(program: string, workspace: Workspace, stop: AbortSignal): Promise<CommandRun> {
  const transcript = new Transcript();
  const { reader, writer } = await openPipe(join(workspace.root, "output.pipe"));
  // An error is followed by "close", and costs only the end of the transcript.
  const drained = new Promise((resolve) => reader.on("error", () => {}).on("close", resolve));
  reader.on("data", (chunk: Buffer) => transcript.add(chunk));
  try {
    const reason = await runToExit(program, workspace, writer, stop).finally(() => closeSync(writer));
    await Promise.race([drained, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    return { reason, transcript: transcript.text() };
  } finally {
    reader.destroy();
  }
}
