import { InputError } from "@legwork/core";
import type { Sandbox, SandboxName } from "../sandbox.ts";
import { bwrap } from "./bwrap.ts";
import { container } from "./container.ts";
import { none } from "./none.ts";

export { buildImage, type Engine, imageName } from "./image.ts";
export { missingPdfReader } from "./try-room.ts";

export const SANDBOXES: Record<SandboxName, Sandbox> = {
  bwrap,
  docker: container("docker"),
  podman: container("podman"),
  none,
};

/** In the order in which they are tried. `none` has to be asked for. */
export const DEFAULT_SANDBOXES = ["bwrap", "docker", "podman"] as const;

export async function firstWorkingSandbox(): Promise<Sandbox> {
  const problems: string[] = [];
  for (const sandbox of DEFAULT_SANDBOXES.map((name) => SANDBOXES[name])) {
    const problem = await sandbox.problem();
    if (!problem) return sandbox;
    problems.push(`[${sandbox.name}] ${problem}`);
  }
  throw new InputError(`No sandbox works here. Mend one, or pass --sandbox none to do without. ${problems.join(" ")}`);
}
