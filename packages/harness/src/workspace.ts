import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";

/** A socket's whole path has about 100 bytes. */
const MAX_TEMP_BYTES = 60;

/**
 * Waits for its stdin to close, which happens however we die. Then it ends the last process group that it was told of,
 * and removes the folder, even one that the agent made read-only.
 */
const GUARD = `
trap '' INT TERM HUP
while read -r line; do group=$line; done
[ -z "$group" ] || kill -s KILL -- "-$group"
rm -rf -- "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf -- "$1"; }`;

/** The folders of one try. They are all inside `root`, which only this user can enter. */
export interface Workspace {
  root: string;
  /** Where the agent starts. */
  folder: string;
  /** First on the agent's PATH. */
  bin: string;
  home: string;
  temp: string;
  /** Names the process group to end if this process dies, or that there is none any more. */
  guard(group: number | undefined): void;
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

export function createWorkspace(request: string): Workspace {
  const root = mkdtempSync(join(shortTempFolder(), "legwork-"));
  const guard = execa("/bin/sh", ["-c", GUARD, "legwork-guard", root], {
    cwd: "/",
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` },
    extendEnv: false,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    reject: false,
  });
  const workspace: Workspace = {
    root,
    folder: join(root, "work"),
    bin: join(root, "bin"),
    home: join(root, "home"),
    temp: join(root, "tmp"),
    guard: (group) => void guard.stdin.write(`${group ?? ""}\n`),
    async remove() {
      guard.stdin.end();
      await guard;
    },
  };
  try {
    for (const folder of [workspace.bin, workspace.home, workspace.temp]) mkdirSync(folder);
    layOutWorkspace(workspace.folder, request);
    return workspace;
  } catch (error) {
    void workspace.remove();
    throw error;
  }
}
