import { InputError } from "@legwork/core";
import type { Harness } from "../harness.ts";
import { prime } from "../harnesses/prime.ts";
import type { Sandbox } from "../sandbox.ts";
import { EMPTY_PLAN } from "../sandboxes/try-room.ts";
import { installedClis } from "./install-clis.ts";

/** A container's image has its own CLIs. Any other sandbox is given the project's install. */
export function hasOwnClis(sandbox: Sandbox["name"]): boolean {
  return sandbox === "docker" || sandbox === "podman";
}

/** A line for each of these harnesses whose CLI can't run in the sandbox. It installs nothing. */
export async function cliProblems(harnesses: readonly Harness[], sandbox: Sandbox, home: string): Promise<string[]> {
  const needed = [...new Set(harnesses)].filter((harness) => harness.needsClis);
  if (needed.length === 0) return [];
  const clis = hasOwnClis(sandbox.name) ? undefined : installedClis(home);
  if (!clis && !hasOwnClis(sandbox.name)) {
    // An install will bring all the others.
    return needed.some(({ name }) => name === prime.name) ? [`prime is not installed. ${prime.fix}`] : [];
  }
  const room = await sandbox.open({ ...EMPTY_PLAN, clis });
  const problems: string[] = [];
  try {
    for (const harness of needed) {
      await harness.version(room).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        problems.push(error.message);
      });
    }
  } finally {
    await room.close();
  }
  return problems;
}
