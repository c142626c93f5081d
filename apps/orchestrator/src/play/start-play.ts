import { lstatSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { DELIVERABLE_PATH, fingerprintOf, openWorld, requestOf, type Variant } from "@legwork/attempt";
import { InputError, newId, quote } from "@legwork/core";
import { layOutWorkspace } from "@legwork/harness";
import { beginPlay, type Store } from "@legwork/store";
import { checkIds } from "../check-usable.ts";
import { writeLaptop } from "../laptop-script.ts";
import { loadTask, taskSource } from "../load-task.ts";
import { offlinePeople } from "../offline-people.ts";
import { checkedSeed, randomSeed } from "../sweep/seeds.ts";
import { type HostFile, hostFilePath, startHost, writeHostFile } from "./host-file.ts";

/** A play that has been checked, and of which nothing is written yet. */
export interface PlayPlan {
  source: string;
  variant: Variant;
  version: string;
  request: string;
  idleSeconds: number;
}

const PLAYER = { agent: "play", harness: "play", repeat: 1, people: "offline", sandbox: "none", network: "open" };

function idleSeconds(): number {
  const typed = process.env.LEGWORK_IDLE_SECONDS || "600";
  if (Number.isFinite(Number(typed)) && Number(typed) > 0) return Number(typed);
  throw new InputError(`LEGWORK_IDLE_SECONDS is ${quote(typed)}. Set it to a number above 0, or unset it.`);
}

export async function planPlay(nameOrPath: string, chosen: { seed?: string; version?: string }): Promise<PlayPlan> {
  const task = await loadTask(nameOrPath);
  const variant = task.variant(checkedSeed(chosen.seed ?? randomSeed()));
  checkIds(task, variant);
  const version = chosen.version ?? task.versions[0] ?? "";
  const request = requestOf(variant, version);
  return { source: taskSource(nameOrPath), variant, version, request, idleSeconds: idleSeconds() };
}

function explainFolder(folder: string, error: unknown): InputError {
  const { code } = error as NodeJS.ErrnoException;
  return new InputError(`Can't use ${quote(folder, 500)} (${code}). Give --dir a new folder that you can write to.`);
}

/** A report that is already there would be graded as the new player's. */
export function checkFolderIsFree(folder: string): void {
  if (folder === "") throw new InputError("The value of --dir is empty. Give a new folder.");
  let taken: string | undefined;
  try {
    const names = ["laptop", "request.md", DELIVERABLE_PATH];
    taken = names.find((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  } catch (error) {
    throw explainFolder(resolve(folder), error);
  }
  if (taken) throw new InputError(`${quote(resolve(folder), 500)} already has ${taken}. Give --dir a new folder.`);
}

/** Gives the folder's real path. Of two plays that race for one folder, only the first can write its request. */
function claimFolder(folder: string, request: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    layOutWorkspace(folder, request);
    return realpathSync(folder);
  } catch (error) {
    throw explainFolder(resolve(folder), error);
  }
}

/** Lays out the folder, stores the attempt and starts its host. */
export async function startPlay(store: Store, plan: PlayPlan, folder: string): Promise<{ id: string; dir: string }> {
  const { variant, version } = plan;
  const { task, revision, seed } = variant;
  const { events } = await openWorld(variant, version, { people: offlinePeople });
  const id = newId();
  const hostFile = hostFilePath(id);
  const workspace = claimFolder(folder, plan.request);
  let host: HostFile;
  try {
    host = writeHostFile(id, plan.idleSeconds);
    writeLaptop(join(workspace, "laptop"), { socket: host.socket, token: host.token, workspace, hostFile });
    const attempt = { id, task, revision, fingerprint: fingerprintOf(variant), version, seed, ...PLAYER };
    await beginPlay(store.db, attempt, { taskSource: plan.source, workspace, hostFile }, events);
  } catch (error) {
    for (const path of [join(workspace, "request.md"), join(workspace, "laptop"), hostFile])
      rmSync(path, { force: true });
    throw error;
  }
  await startHost(host);
  return { id, dir: resolve(folder) };
}
