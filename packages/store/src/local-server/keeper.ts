// The background process that runs Postgres for as long as any command is connected to it.
// It is started inside the server's folder, holding that folder's lock.
import { existsSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { InputError } from "@legwork/core";
import { Postmaster } from "./postmaster.ts";
import { claimSocketFolder, KEEPER_SOCKET } from "./socket-folder.ts";

/** The one line that the keeper sends to each user. */
export type Greeting = { isReady: true } | { isReady: false; message: string; isInputError: boolean };

const CHECK_EVERY_MS = 500;
/** The starter may die before it connects. */
const FIRST_USER_WITHIN_MS = 3000;

const socketFolder = claimSocketFolder(".");
const socketPath = join(socketFolder, KEEPER_SOCKET);
const postmaster = new Postmaster(socketFolder);
const users = new Set<Socket>();
let isClosing = false;

// Half-open, so that the last user can say that it is done and still hear when the server has stopped.
const listener = createServer({ allowHalfOpen: true }, admit);
rmSync(socketPath, { force: true });
listener.listen(socketPath);

setInterval(check, CHECK_EVERY_MS);
setTimeout(() => users.size === 0 && close(), FIRST_USER_WITHIN_MS);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, close);

async function admit(user: Socket): Promise<void> {
  users.add(user);
  user.on("end", () => dismiss(user));
  user.on("error", () => dismiss(user));
  user.resume();
  const greeting = await startServer();
  if (users.has(user) && !isClosing) user.write(`${JSON.stringify(greeting)}\n`);
}

function dismiss(user: Socket): void {
  users.delete(user);
  if (users.size > 0) user.destroy();
  else void close();
}

async function startServer(): Promise<Greeting> {
  try {
    await postmaster.ensureRunning();
    return { isReady: true };
  } catch (error) {
    const { message } = error as Error;
    console.error(message);
    return { isReady: false, message, isInputError: error instanceof InputError };
  }
}

function check(): void {
  if (isClosing || users.size === 0) return;
  // If /tmp was cleaned, nobody new can reach us. Our users will start a keeper that makes the sockets again.
  if (existsSync(socketPath)) void startServer();
  else void close();
}

/** Newcomers are turned away from here on. They start the next keeper when our exit frees the lock. */
async function close(): Promise<void> {
  if (isClosing) return;
  isClosing = true;
  listener.close();
  await postmaster.stop();
  rmSync(socketFolder, { recursive: true, force: true });
  process.exit(0);
}
