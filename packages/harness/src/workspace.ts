import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";

/** A socket's whole path has about 100 bytes. */
const MAX_TEMP_BYTES = 60;

/**
 * Waits for its stdin to close, which happens however we die. Then it ends the process groups that it was last told
 * of, runs its last command, and removes the folder, even one that the agent made read-only.
 */
const GUARD = `
trap '' INT TERM HUP
root=$1; shift
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
"$@"
rm -rf -- "$root" || { sleep 1; find "$root" -type d -exec chmod u+rwx {} ';'; rm -rf -- "$root"; }`;

/** The folders of one try. They are all inside `root`, which only this user can enter. */
export interface Workspace {
  root: string;
  /** Where the agent starts. */
  folder: string;
  /** Our own files, which a sandbox shows read-only. */
  kit: string;
  /** In `kit`, and first on the agent's PATH. */
  bin: string;
  home: string;
  temp: string;
  /** For the sockets and pipes inside the room. */
  run: string;
  /** Names all the process groups to end if this process dies. */
  guard(groups: readonly number[]): void;
  remove(): Promise<void>;
}

/** The folder for temporary files, unless its path leaves no room for a socket's. */
export function shortTempFolder(): string {
  const preferred = realpathSync(tmpdir());
  return Buffer.byteLength(preferred) <= MAX_TEMP_BYTES ? preferred : realpathSync("/tmp");
}

/** Gives a folder what every agent starts with. */
export function layOutWorkspace(folder: string, request: string): void {
  mkdirSync(join(folder, "output"), { recursive: true });
  writeFileSync(join(folder, "request.md"), request, { flag: "wx" });
}

/** Run as the workspace is removed, even after this process has died. */
export interface LastCommand {
  argv: readonly string[];
  env: Readonly<Record<string, string | undefined>>;
}

export function createWorkspace(request: string, last?: LastCommand): Workspace {
  const root = mkdtempSync(join(shortTempFolder(), "legwork-"));
  const guard = execa("/bin/sh", ["-c", GUARD, "legwork-guard", root, ...(last?.argv ?? [])], {
    cwd: "/",
    env: { ...last?.env, PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` },
    extendEnv: false,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    reject: false,
  });
  const workspace: Workspace = {
    root,
    folder: join(root, "work"),
    kit: join(root, "kit"),
    bin: join(root, "kit/bin"),
    home: join(root, "home"),
    temp: join(root, "tmp"),
    run: join(root, "run"),
    guard: (groups) => void guard.stdin.write(`${groups.join(" ")}\n`),
    async remove() {
      guard.stdin.end();
      await guard;
    },
  };
  try {
    for (const folder of [workspace.kit, workspace.bin, workspace.home, workspace.temp, workspace.run])
      mkdirSync(folder);
    layOutWorkspace(workspace.folder, request);
    return workspace;
  } catch (error) {
    void workspace.remove();
    throw error;
  }
}
