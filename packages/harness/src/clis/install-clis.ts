import { existsSync, readFileSync } from "node:fs";
import { chmod, copyFile, mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, quote, sha256 } from "@legwork/core";
import { execa } from "execa";

const PINNED = fileURLToPath(new URL("../../../../infra/clis", import.meta.url));
const MANIFESTS = ["package.json", "package-lock.json"];
const PROGRAMS = ["claude", "codex", "kimi"];
const UNFINISHED = "unfinished-";
const INSTALL_MS = 30 * 60_000;

type Environment = Readonly<Record<string, string | undefined>>;

export interface InstallOptions {
  /** Called if there is something to download. */
  onStart?(): void;
  env?: Environment;
}

const underWay = new Map<string, Promise<string>>();

/** Each set of versions has its own folder, so new pins never change the programs under a running sweep. */
function folderIn(home: string): string {
  const pins = sha256(readFileSync(join(PINNED, "package-lock.json"), "utf8")).slice(0, 12);
  return resolve(home, "clis", `${process.platform}-${process.arch}-${pins}`);
}

function isComplete(folder: string): boolean {
  return PROGRAMS.every((program) => existsSync(join(folder, "node_modules", ".bin", program)));
}

/** The folder that holds the CLIs, if they are installed. */
export function installedClis(home: string, env: Environment = process.env): string | undefined {
  const folder = env.LEGWORK_CLIS ? resolve(env.LEGWORK_CLIS) : folderIn(home);
  if (isComplete(folder)) return folder;
  if (!env.LEGWORK_CLIS) return undefined;
  throw new InputError(
    `LEGWORK_CLIS names ${quote(folder, 300)}, which lacks the agent CLIs. Unset it, or name an install of infra/clis.`,
  );
}

/** An install that was killed leaves most of a gigabyte behind. */
async function removeAbandoned(parent: string): Promise<void> {
  for (const name of (await readdir(parent)).filter((each) => each.startsWith(UNFINISHED))) {
    const changedAt = (await stat(join(parent, name)).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (Date.now() - changedAt > 2 * INSTALL_MS) await rm(join(parent, name), { recursive: true, force: true });
  }
}

async function fill(folder: string, env: Environment): Promise<void> {
  for (const name of MANIFESTS) await copyFile(join(PINNED, name), join(folder, name));
  const options = { cwd: folder, extendEnv: false, stdin: "ignore", timeout: INSTALL_MS, reject: false } as const;
  // Only Claude Code's install script is needed: it puts the binary in place.
  const flags = ["--ignore-scripts", "--include=optional", "--no-audit", "--no-fund", "--loglevel=error"];
  let result = await execa("npm", ["ci", "--prefix", folder, ...flags], { ...options, env });
  if (!result.failed) {
    result = await execa(process.execPath, ["node_modules/@anthropic-ai/claude-code/install.cjs"], {
      ...options,
      env: {},
    });
  }
  if (!result.failed && isComplete(folder)) return;
  const cause = result.stderr?.split("\n").slice(0, 3).join(" ") || result.shortMessage || "a program is missing";
  throw new InputError(
    `The agent CLIs could not be installed: ${quote(cause, 300)}. Check that npm can reach its registry, or set LEGWORK_CLIS.`,
  );
}

/** The folder appears whole, by a rename. Of two installs at once the first wins, and the other is dropped. */
async function install(folder: string, { onStart, env = process.env }: InstallOptions): Promise<string> {
  await mkdir(dirname(folder), { recursive: true });
  await removeAbandoned(dirname(folder));
  const unfinished = await mkdtemp(join(dirname(folder), UNFINISHED));
  try {
    onStart?.();
    await fill(unfinished, env);
    // A room's user may not be ours.
    await chmod(unfinished, 0o755);
    await rename(unfinished, folder).catch(() => {
      if (!isComplete(folder))
        throw new InputError(`The CLIs in ${quote(folder, 300)} are damaged. Remove that folder.`);
    });
    return folder;
  } finally {
    await rm(unfinished, { recursive: true, force: true });
  }
}

/** Gives the folder that holds the pinned CLIs, and installs them under `home` first if need be. */
export async function installClis(home: string, options: InstallOptions = {}): Promise<string> {
  const ready = installedClis(home, options.env);
  if (ready) return ready;
  const folder = folderIn(home);
  const job = underWay.get(folder) ?? install(folder, options).finally(() => underWay.delete(folder));
  underWay.set(folder, job);
  return job;
}
