import { once } from "node:events";
import { existsSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import type { Server } from "node:http";
import { connect } from "node:net";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { LogEvent } from "@legwork/core";
import { appendEvents, failTry, findPlay, getAttempt, type Lock, type Play, type Store } from "@legwork/store";
import { serveWorld } from "../serve-world.ts";
import { causeOf } from "../tell-failure.ts";
import type { HostFile } from "./host-file.ts";
import { playLock, restorePlay, tryOfPlay, variantOfPlay } from "./restore-play.ts";

const LOOK_EVERY_MS = 100;
const WAIT_FOR_LOCK_MS = 60_000;
const LAST_REPLY_MS = 10_000;

async function isListening(socket: string): Promise<boolean> {
  const probe = connect(socket);
  const isConnected = await once(probe, "connect").then(
    () => true,
    () => false,
  );
  probe.destroy();
  return isConnected;
}

/** False if another host serves the play. One that is only starting or leaving, or a `finish`, is waited for. */
async function becomeHost(lock: Lock, socket: string): Promise<boolean> {
  const deadline = performance.now() + WAIT_FOR_LOCK_MS;
  while (!(await lock.tryTake())) {
    if (await isListening(socket)) return false;
    if (performance.now() > deadline) throw new Error("Another process holds this attempt, and doesn't answer.");
    await sleep(LOOK_EVERY_MS);
  }
  return true;
}

/** The folder is in a shared place and outlives no host for long, so it may be gone, stale or someone else's. */
function claimSocket(socket: string): void {
  mkdirSync(dirname(socket), { recursive: true, mode: 0o700 });
  const stats = lstatSync(dirname(socket));
  if (!stats.isDirectory() || stats.uid !== process.geteuid?.()) {
    throw new Error(`${dirname(socket)} belongs to another user. Have it removed.`);
  }
  rmSync(socket, { force: true });
}

/** Serves until it is idle, `mustStop` says so, or its socket is removed, which is how `finish` asks it to leave. */
async function serveUntilDone(server: Server, file: HostFile, mustStop: () => boolean): Promise<void> {
  let lastUsed = performance.now();
  server.on("request", () => {
    lastUsed = performance.now();
  });
  const isIdle = (): boolean => performance.now() - lastUsed > file.idleSeconds * 1000;
  while (!isIdle() && !mustStop() && existsSync(file.socket)) await sleep(LOOK_EVERY_MS);
  // Newcomers now wake the next host, while anyone who had already connected still gets a reply.
  rmSync(dirname(file.socket), { recursive: true, force: true });
  await sleep(LOOK_EVERY_MS);
  const timer = setTimeout(() => server.closeAllConnections(), LAST_REPLY_MS);
  await once(server.close(), "close");
  clearTimeout(timer);
}

/** Brings a play back from its log and serves it, committing each command before its reply. */
export async function hostPlay(store: Store, file: HostFile, sayReady: () => void): Promise<void> {
  const { db } = store;
  const lock = playLock(store, file.attemptId);
  if (!(await becomeHost(lock, file.socket))) return sayReady();
  const attempt = await getAttempt(db, file.attemptId);
  if (attempt.status === "failed") throw new Error("This attempt has ended on a fault, through no mistake of yours.");
  if (attempt.status !== "running") throw new Error("This attempt has ended, so the laptop takes no more commands.");
  const play = (await findPlay(db, attempt.id)) as Play;
  const only = await tryOfPlay(db, attempt.id);

  let isStoreDown = false;
  const commit = (events: readonly LogEvent[]): Promise<void> =>
    appendEvents(db, only.id, events).catch((error) => {
      isStoreDown = true;
      throw error;
    });
  const world = await restorePlay(db, only, await variantOfPlay(attempt, play), commit);
  claimSocket(file.socket);
  const server = await serveWorld(world, file.socket, file.token);
  let isTerminated = false;
  process.once("SIGTERM", () => {
    isTerminated = true;
  });
  sayReady();
  await serveUntilDone(server, file, () => {
    return isTerminated || lock.lost.aborted || world.fault !== undefined || !existsSync(play.hostFile);
  });
  // A command that couldn't be stored never happened, and can be given again. A crash of the task would only repeat.
  if (world.fault && !isStoreDown) await failTry(db, only, { reason: causeOf(world.fault) });
}
