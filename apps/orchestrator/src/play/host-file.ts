import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { newId, newToken } from "@legwork/core";
import { shortTempFolder } from "@legwork/harness";
import { execa } from "execa";
import { z } from "zod";
import { storeLocation } from "../database.ts";

/** All that starting a play's host takes. It may hold the database's password, so it is kept out of the workspace. */
const hostFile = z.strictObject({
  attemptId: z.string(),
  socket: z.string(),
  token: z.string(),
  idleSeconds: z.number(),
  program: z.string(),
  args: z.array(z.string()),
  env: z.record(z.string(), z.string()),
});

export type HostFile = z.infer<typeof hostFile>;

const HOST_NEEDS =
  /^(PATH|HOME|DATABASE_URL|CONDA_PREFIX|NODE_COMPILE_CACHE|NODE_EXTRA_CA_CERTS|LEGWORK_\w+|PG[A-Z_]+)$/;

export function hostFilePath(attemptId: string): string {
  return join(storeLocation().home, "plays", `${attemptId}.json`);
}

export function writeHostFile(attemptId: string, idleSeconds: number): HostFile {
  const path = hostFilePath(attemptId);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => HOST_NEEDS.test(name)));
  const content: HostFile = {
    attemptId,
    socket: join(shortTempFolder(), `legwork-${newId()}`, "world.sock"),
    token: newToken(),
    idleSeconds,
    program: process.execPath,
    args: [fileURLToPath(import.meta.resolve("./host.ts")), path],
    env: { ...env, LEGWORK_HOME: storeLocation().home },
  };
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, JSON.stringify(content), { mode: 0o600, flag: "wx" });
  return content;
}

/** Gives nothing once the attempt has ended. */
export function readHostFile(path: string): HostFile | undefined {
  try {
    return hostFile.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** Starts the host as `laptop` does, and waits for its first line: an empty one once it listens, or else why it can't. */
export async function startHost({ program, args, env }: HostFile): Promise<void> {
  const options = { env, extendEnv: false, cwd: "/", detached: true, buffer: false, reject: false } as const;
  const host = execa(program, args, { ...options, stdio: ["ignore", "pipe", "ignore"] });
  const ended = host.then(() => ["The host ended as it started."]);
  const [line] = await Promise.race([once(host.stdout.setEncoding("utf8"), "data"), ended]);
  host.stdout.destroy();
  host.nodeChildProcess.unref();
  if (line.trim()) throw new Error(line.trim());
}
