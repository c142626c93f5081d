import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { stripTypeScriptTypes } from "node:module";
import { basename, dirname, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOM_LOST, type Room, type RoomPlan } from "../sandbox.ts";
import type { Workspace } from "../workspace.ts";
import { PorterLine } from "./porter-line.ts";

/** A workspace's folders, as programs in the room see them. */
export type Places = Pick<Workspace, "folder" | "kit" | "home" | "temp" | "run">;

export const SEALED_PLACES: Places = {
  folder: "/work",
  kit: "/legwork",
  home: "/home/agent",
  temp: "/tmp",
  run: "/run/legwork",
};

/** What sets one sandbox's room apart from another's. */
export interface Walls {
  places: Places;
  program: string | undefined;
  cliBin: string | undefined;
  /** The system's part of the PATH. */
  path: string;
  env: Record<string, string | undefined>;
  /** Starts Node in the room's folder, with these arguments. */
  start(nodeArgs: string[]): ChildProcessWithoutNullStreams;
  /** Told of the room's process groups, by their numbers inside it. */
  onGroups?(groups: number[]): void;
  /** Ends every process in the room, and waits for that. */
  end(): Promise<void>;
  /** Whether a room that ended by itself was ended from outside. */
  wasOutage(child: ChildProcess): Promise<boolean> | boolean;
}

export const SEALED_ENV = { LANG: "C.UTF-8", USER: "agent", LOGNAME: "agent", SHELL: "/bin/bash" };
export const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";
const LAST_WORDS_MS = 1000;
let porterFiles: [name: string, text: string][] | undefined;

function writePorter(kit: string): void {
  porterFiles ??= ["porter", "programs", "wire"].map((name) => {
    const source = readFileSync(new URL(`porter/${name}${extname(import.meta.url)}`, import.meta.url), "utf8");
    return [`${name}.mjs`, stripTypeScriptTypes(source).replace(/\.[jt]s";/g, '.mjs";')];
  });
  for (const [name, text] of porterFiles) writeFileSync(join(kit, name), text);
}

/** Copies an agent's program into a sealed room, since a mount would show where it came from. Gives its path there. */
export function bringProgram({ kit }: Workspace, program: string | undefined): string | undefined {
  if (program === undefined) return undefined;
  const name = join("program", basename(program));
  mkdirSync(join(kit, "program"));
  copyFileSync(program, join(kit, name));
  chmodSync(join(kit, name), 0o755);
  return join(SEALED_PLACES.kit, name);
}

/** Gives the path of a `passwd` file that knows only the agent. */
export function writePasswd({ root }: Workspace, uid: number, gid: number): string {
  writeFileSync(join(root, "passwd"), `agent:x:${uid}:${gid}::${SEALED_PLACES.home}:/bin/bash\n`);
  return join(root, "passwd");
}

/** In a session of its own, so that Ctrl-C reaches us first and isn't taken for the agent's doing. */
export function spawnApart(
  program: string,
  args: string[],
  env: Walls["env"],
  cwd = "/",
): ChildProcessWithoutNullStreams {
  return spawn(program, args, { env, cwd, detached: true });
}

async function enter(plan: RoomPlan, workspace: Workspace, walls: Walls): Promise<Room> {
  const { places, program, cliBin } = walls;
  const child = walls.start([join(places.kit, "porter.mjs"), places.run, ...(plan.doors.gateway ? ["gateway"] : [])]);
  let complaint = "";
  child.stderr.on("data", (chunk: Buffer) => {
    complaint = `${complaint}${chunk}`.slice(-2000);
  });
  child.on("error", (error) => {
    complaint = error.message;
  });
  const exited = new Promise((resolve) => child.on("close", resolve));
  const line = new PorterLine(child, plan.doors, (groups) => walls.onGroups?.(groups));
  child.on("exit", () => setTimeout(() => line.cut(), LAST_WORDS_MS).unref());

  let isHalted = false;
  const ended = line.whenCut.then(async () => {
    if (!isHalted) await Promise.race([exited, sleep(LAST_WORDS_MS, undefined, { ref: false })]);
    const wasOutage = !isHalted && (await walls.wasOutage(child));
    await walls.end();
    child.kill("SIGKILL");
    for (const stream of child.stdio) stream?.destroy();
    return { wasOutage };
  });
  // Whoever waits for the room to end is told of a failure.
  ended.catch(() => {});
  async function halt(): Promise<void> {
    isHalted = true;
    line.cut();
    await ended;
  }

  const port = await Promise.race([line.ready, ended]);
  if (typeof port !== "number") {
    throw new Error(`The sandbox did not start: ${complaint.trim().replace(/\s*\n\s*/g, " ") || "it gave no answer"}`);
  }
  const PATH = [join(places.kit, "bin"), ...(cliBin ? [cliBin] : []), walls.path].join(":");
  const env = { ...walls.env, PATH, PWD: places.folder, HOME: places.home, TMPDIR: places.temp, TERM: "dumb" };
  const gatewayUrl = plan.doors.gateway && `http://127.0.0.1:${port}`;
  return {
    inside: { folder: places.folder, home: places.home, program, gatewayUrl, cliBin },
    folder: workspace.folder,
    async writeHomeFile(relativePath, text) {
      const path = join(workspace.home, relativePath);
      if (!path.startsWith(`${workspace.home}/`)) throw new Error(`${relativePath} is outside the room's home.`);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    },
    async run(launch, stop) {
      const ending = await line.run(launch, { ...env, ...launch.env }, stop);
      if (ending !== ROOM_LOST) return ending;
      if (isHalted) return "stopped";
      if ((await ended).wasOutage) throw new Error("The sandbox was ended from outside.");
      return ending;
    },
    halt,
    close: () => halt().finally(workspace.remove),
  };
}

/** Fits out a workspace and starts the porter in it. From here on the room owns the workspace. */
export async function openRoom(
  plan: RoomPlan,
  workspace: Workspace,
  build: () => Promise<Walls> | Walls,
): Promise<Room> {
  try {
    const walls = await build();
    const laptop = plan.laptop({ socket: join(walls.places.run, "world.sock"), workspace: walls.places.folder });
    writeFileSync(join(workspace.bin, "laptop"), laptop, { mode: 0o755 });
    writePorter(workspace.kit);
    return await enter(plan, workspace, walls);
  } catch (error) {
    await workspace.remove();
    throw error;
  }
}
