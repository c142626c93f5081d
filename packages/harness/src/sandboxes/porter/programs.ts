// Starts and ends programs in a room. It runs inside, so it imports nothing but Node.
import { execFileSync, spawn } from "node:child_process";
import { accessSync, closeSync, constants, openSync, readSync, rmSync, statSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { delimiter, join, resolve } from "node:path";
import type { LaunchBody, Send } from "./wire.ts";

const STOP_GRACE_MS = 1000;
const CHUNK_BYTES = 65_536;
/** The most that a pipe can hold. A child in the background may go on filling it for ever. */
const MAX_LAST_CHUNKS = 16;

export function canStart(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function interpreterOf(path: string): string | undefined {
  try {
    const start = Buffer.alloc(256);
    const file = openSync(path, "r");
    readSync(file, start);
    closeSync(file);
    return /^#![ \t]*(?:\/usr\/bin\/env[ \t]+(?=[\w.+][\w.+-]*\n))?([^\s\0]+)/.exec(start.toString())?.[1];
  } catch {
    return undefined;
  }
}

/** The program or its interpreter, if this room lacks it. */
export function whatIsMissing({ program, env }: LaunchBody): string | undefined {
  const find = (name: string): string | undefined =>
    (name.includes("/") ? [""] : (env.PATH ?? "").split(delimiter)).map((dir) => resolve(dir, name)).find(canStart);
  const path = find(program);
  if (!path) return program;
  const interpreter = interpreterOf(path);
  return interpreter && !find(interpreter) ? interpreter : undefined;
}

/** False if the group has ended. macOS says EPERM when only zombies are left. */
export function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

/** Node's own pipes are sockets, on which `echo >/dev/stderr` fails. */
function openPipe(path: string, give: (chunk: Buffer) => void): { writer: number; finish(): void } {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  const reader = new Socket({ fd, writable: false }).on("error", () => {}).on("data", give);
  reader.on("data", () => {
    if (!process.stdout.writableNeedDrain) return;
    reader.pause();
    process.stdout.once("drain", () => reader.resume());
  });
  /** Gives what is still in the pipe. Later output is read and dropped, so that its writer lives on. */
  function finish(): void {
    while (reader.read() !== null);
    reader.removeAllListeners("data").resume();
    try {
      for (let chunks = 0; chunks < MAX_LAST_CHUNKS && !reader.destroyed; chunks += 1) {
        const chunk = Buffer.alloc(CHUNK_BYTES);
        const bytes = readSync(fd, chunk);
        if (bytes === 0) return;
        give(chunk.subarray(0, bytes));
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
  return { writer, finish };
}

export interface Started {
  group: number | undefined;
  stop(): void;
  /** How it ended. All its output has been sent by then. */
  ended: Promise<string>;
}

export function startProgram(id: number, launch: LaunchBody, scratch: string, send: Send): Started {
  const streams = launch.mergeOutput ? (["stdout"] as const) : (["stdout", "stderr"] as const);
  const pathOf = (stream: string): string => join(scratch, `${id}.${stream}`);
  execFileSync("mkfifo", streams.map(pathOf), { stdio: "ignore", cwd: "/" });
  writeFileSync(pathOf("stdin"), launch.stdin, { flag: "wx" });
  const input = openSync(pathOf("stdin"), "r");
  const pipes = streams.map((stream) => openPipe(pathOf(stream), (chunk) => send(stream, id, chunk)));
  const writers = pipes.map((pipe) => pipe.writer);
  try {
    for (const stream of ["stdin", ...streams]) rmSync(pathOf(stream));
    const child = spawn(launch.program, launch.args, {
      env: launch.env,
      stdio: [input, writers[0], writers.at(-1)],
      detached: true,
    });
    const group = child.pid;
    let grace: NodeJS.Timeout | undefined;
    const ended = new Promise<string>((settle, reject) => {
      child.on("error", reject).on("exit", (code, signal) => {
        clearTimeout(grace);
        if (grace && group) signalGroup(group, "SIGKILL");
        for (const pipe of pipes) pipe.finish();
        settle(signal ? `signal ${signal}` : code === 0 ? "finished" : `exit ${code}`);
      });
    });
    const stop = (): void => {
      if (!group) return;
      signalGroup(group, "SIGTERM");
      grace ??= setTimeout(() => signalGroup(group, "SIGKILL"), STOP_GRACE_MS);
    };
    return { group, stop, ended };
  } finally {
    for (const fd of [input, ...writers]) closeSync(fd);
  }
}
