import type { ChildProcess } from "node:child_process";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@legwork/core";
import type { Greeting } from "./keeper.ts";
import { LOG_FILE, quotePath } from "./server-folder.ts";
import { findSocketFolder, KEEPER_SOCKET } from "./socket-folder.ts";
import { startKeeper } from "./start-keeper.ts";

const TIMEOUT_MS = 120_000;
const POLL_MS = 25;

/** A lease is an open connection to the keeper. The kernel ends it when its holder dies, however that happens. */
export interface Lease {
  socketFolder: string;
  release(): Promise<void>;
}

interface Connection {
  socket: Socket;
  socketFolder: string;
  closed: Promise<void>;
}

export async function holdLease(serverFolder: string): Promise<Lease> {
  let isReleased = false;
  const first = await reachKeeper(serverFolder);
  let current: Promise<Connection | undefined> = Promise.resolve(first);

  // If the keeper is killed, its users start another, which takes over the running server.
  async function renewWhenLost(connection: Connection | undefined): Promise<void> {
    while (connection) {
      connection.socket.unref();
      await connection.closed;
      if (isReleased) return;
      current = reachKeeper(serverFolder).catch(warnOfLoss);
      connection = await current;
    }
  }
  void renewWhenLost(first);

  async function release(): Promise<void> {
    isReleased = true;
    const connection = await current;
    connection?.socket.ref().end();
    await connection?.closed;
  }
  return { socketFolder: first.socketFolder, release };
}

/** Nobody awaits a renewal. The holder's next query fails if the server is gone, and this says why. */
function warnOfLoss(error: Error): undefined {
  process.emitWarning(`Lost hold of the local database: ${error.message}`);
}

async function reachKeeper(serverFolder: string): Promise<Connection> {
  const deadline = performance.now() + TIMEOUT_MS;
  const log = quotePath(join(serverFolder, LOG_FILE));
  let started: ChildProcess | undefined;
  while (performance.now() < deadline) {
    const socketFolder = findSocketFolder(serverFolder);
    const connection = socketFolder && (await greet(socketFolder, deadline - performance.now()));
    if (connection) return connection;
    if (started?.exitCode) throw new Error(`The local database failed to start. See ${log}.`);
    const isOursAlive = started?.exitCode === null && started.signalCode === null;
    if (!isOursAlive) started = startKeeper(serverFolder);
    await sleep(POLL_MS);
  }
  throw new Error(`The local database didn't answer in ${TIMEOUT_MS / 1000} seconds. See ${log}.`);
}

/** Resolves once the server is ready, or with nothing if no keeper listens or it is on its way out. */
async function greet(socketFolder: string, timeoutMs: number): Promise<Connection | undefined> {
  const socket = connect(join(socketFolder, KEEPER_SOCKET)).setEncoding("utf8");
  const timer = setTimeout(() => socket.destroy(), Math.max(0, timeoutMs));
  // Any error is followed by "close", which is all that we act on.
  const closed = new Promise<void>((resolve) => socket.on("error", () => {}).on("close", () => resolve()));
  const line = await Promise.race([firstLine(socket), closed]);
  clearTimeout(timer);
  if (typeof line !== "string") return undefined;
  const greeting = JSON.parse(line) as Greeting;
  if (greeting.isReady) return { socket, socketFolder, closed };
  socket.end();
  await closed;
  throw greeting.isInputError ? new InputError(greeting.message) : new Error(greeting.message);
}

function firstLine(socket: Socket): Promise<string> {
  return new Promise((resolve) => {
    let text = "";
    socket.on("data", (chunk) => {
      text += chunk;
      if (text.endsWith("\n")) resolve(text);
    });
  });
}
