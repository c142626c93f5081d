import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { link } from "node:fs/promises";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import type { Room, RoomPlan, Sandbox } from "../sandbox.ts";
import { createWorkspace, type Workspace } from "../workspace.ts";
import { systemMounts } from "./bwrap-mounts.ts";
import { findProgram } from "./find-program.ts";
import { bringProgram, openRoom, SEALED_ENV, SEALED_PLACES, SYSTEM_PATH, writePasswd } from "./open-room.ts";
import { signalGroup } from "./porter/programs.ts";
import { toolsInside, whyNoRoom } from "./try-room.ts";

const NODE = `${SEALED_PLACES.kit}/bin/node`;
const CLIS = "/opt/clis";
const MAX_END_MS = 10_000;
let help: Promise<{ stdout: string }> | undefined;

function readOrNothing(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** A mount shows its source's path to those inside, so these come by hard link where the file system allows. */
async function programMounts({ root, bin }: Workspace, clis: string | undefined): Promise<string[]> {
  const mounts: string[] = [];
  await link(process.execPath, join(bin, "node")).catch(() => {
    writeFileSync(join(bin, "node"), "");
    mounts.push("--ro-bind", process.execPath, NODE);
  });
  if (!clis) return mounts;
  const { failed } = await execa("cp", ["-al", realpathSync(clis), join(root, "clis")], { reject: false });
  return [...mounts, "--ro-bind", failed ? clis : join(root, "clis"), CLIS];
}

async function options(bwrap: string, plan: RoomPlan, workspace: Workspace): Promise<string[]> {
  const own = (name: string, content: string): string[] => {
    writeFileSync(join(workspace.root, name), content);
    return ["--ro-bind", join(workspace.root, name), `/etc/${name}`];
  };
  mkdirSync(join(workspace.root, "shm"));
  help ??= execa(bwrap, ["--help"], { reject: false });
  return [
    ...["--unshare-all", "--unshare-user", ...(plan.network === "open" ? ["--share-net"] : [])],
    ...((await help).stdout.includes("--disable-userns") ? ["--disable-userns"] : []),
    ...["--die-with-parent", "--new-session", "--cap-drop", "ALL", "--uid", "1000", "--gid", "1000"],
    ...["--hostname", "laptop", "--setenv", "PATH", SYSTEM_PATH, "--chdir", SEALED_PLACES.folder],
    ...systemMounts(plan),
    ...["--ro-bind", writePasswd(workspace, 1000, 1000), "/etc/passwd"],
    ...own("group", "agent:x:1000:\n"),
    ...own("hosts", "127.0.0.1 localhost laptop\n::1 localhost\n"),
    ...(["folder", "home", "temp", "run"] as const).flatMap((name) => ["--bind", workspace[name], SEALED_PLACES[name]]),
    ...["--ro-bind", workspace.kit, SEALED_PLACES.kit, ...(await programMounts(workspace, plan.clis))],
    ...["--proc", "/proc", "--dev", "/dev", "--bind", join(workspace.root, "shm"), "/dev/shm"],
    // When we are root, the agent owns the kernel's settings in /proc/sys. The other two would be kept in memory.
    ...["/proc", "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
  ];
}

/** The room's first process is the last to go. */
async function endAll(first: number): Promise<void> {
  const isAlive = (): boolean => /^\d+ \(bwrap\) [^ZX]/.test(readOrNothing(`/proc/${first}/stat`));
  if (isAlive()) signalGroup(first, "SIGKILL");
  for (let waited = 0; isAlive() && waited < MAX_END_MS; waited += 5) await sleep(5);
}

function open(plan: RoomPlan): Promise<Room> {
  const workspace = createWorkspace(plan.request);
  return openRoom(plan, workspace, async () => {
    const bwrap = findProgram("bwrap") ?? "bwrap";
    const secretArgs = `${(await options(bwrap, plan, workspace)).join("\0")}\0`;
    const first = Promise.withResolvers<number | undefined>();
    let outer: ChildProcessWithoutNullStreams | undefined;
    return {
      places: SEALED_PLACES,
      program: bringProgram(workspace, plan.program),
      cliBin: plan.clis && `${CLIS}/node_modules/.bin`,
      path: SYSTEM_PATH,
      env: SEALED_ENV,
      start(args) {
        // bwrap is process 1 inside, where its command line and environment can be read.
        outer = spawn(bwrap, ["--args", "3", "--info-fd", "4", NODE, ...args], {
          argv0: "bwrap",
          env: {},
          cwd: "/",
          detached: true,
          stdio: ["pipe", "pipe", "pipe", "pipe", "pipe"],
        });
        (outer.stdio[3] as Writable).on("error", () => {}).end(secretArgs);
        const info = text(outer.stdio[4] as Readable).catch(() => "");
        first.resolve(info.then((json) => Number(/"child-pid": *(\d+)/.exec(json)?.[1]) || undefined));
        void first.promise.then((pid) => pid && workspace.guard([pid]));
        return outer;
      },
      async end() {
        outer?.kill("SIGKILL");
        const pid = await first.promise;
        if (pid) await endAll(pid);
        workspace.guard([]);
      },
      // Nothing inside can signal the bwrap that stays outside.
      wasOutage: (child) => child.signalCode !== null,
    };
  });
}

/** The fix for a room that would not start. */
export function bwrapFix(why: string, isAppArmorStrict: boolean): string {
  if (/shared libraries|execvp/.test(why)) {
    return "This Node needs files outside the system's folders. Use the build from nodejs.org, or --sandbox docker.";
  }
  if (isAppArmorStrict) {
    return "AppArmor denies it user namespaces, as on Ubuntu 24.04. Run: echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap";
  }
  return "It needs user namespaces, which most containers deny. Allow them (sysctl user.max_user_namespaces), or use --sandbox docker.";
}

export const bwrap: Sandbox = {
  name: "bwrap",
  async problem() {
    if (process.platform !== "linux") return "bubblewrap runs only on Linux. Use Docker or Podman.";
    if (!findProgram("bwrap")) return "bubblewrap is not installed. Run: sudo apt install bubblewrap poppler-utils";
    const why = await whyNoRoom(open);
    const isAppArmorStrict = readOrNothing("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").trim() === "1";
    return why && `${why}. ${bwrapFix(why, isAppArmorStrict)}`;
  },
  tools: toolsInside(open),
  open,
};
