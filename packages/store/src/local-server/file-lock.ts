import { spawnSync } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { InputError } from "@legwork/core";

/** From <fcntl.h> on macOS and the BSDs. Node passes it on but has no name for it. */
const O_EXLOCK = 0x20;
const OPEN_OR_CREATE = constants.O_RDWR | constants.O_CREAT;

/**
 * Takes the kernel's lock on a file and returns its descriptor, or nothing if another holds it. The lock lasts until
 * every copy of the descriptor is closed, so it can be handed to a child and can never be stale.
 */
export function tryLock(path: string): number | undefined {
  return process.platform === "linux" ? lockWithFlock(path) : lockOnOpen(path);
}

function lockWithFlock(path: string): number | undefined {
  const descriptor = openSync(path, OPEN_OR_CREATE, 0o600);
  const { status, error, stderr } = spawnSync("flock", ["-n", "3"], {
    stdio: ["ignore", "ignore", "pipe", descriptor],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` },
    encoding: "utf8",
  });
  if (status === 0) return descriptor;
  closeSync(descriptor);
  if (error)
    throw new InputError("The local database needs the flock command. Install util-linux, or set DATABASE_URL.");
  if (stderr === "") return undefined;
  throw new InputError(`Can't lock the local database (${stderr.trim()}). Put LEGWORK_HOME on a local disk.`);
}

function lockOnOpen(path: string): number | undefined {
  try {
    return openSync(path, OPEN_OR_CREATE | constants.O_NONBLOCK | O_EXLOCK, 0o600);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") return undefined;
    throw error;
  }
}
