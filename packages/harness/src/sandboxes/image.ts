import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@legwork/core";
import { execa } from "execa";
import { findProgram } from "./find-program.ts";

export type Engine = "docker" | "podman";

const INFRA = fileURLToPath(new URL("../../../../infra", import.meta.url));
const SOURCES = ["agent/Dockerfile", "clis/package.json", "clis/package-lock.json"];
/** What an engine's client needs to find its server. */
const PASSED_ON = /^(PATH|HOME|USER|TMPDIR|SSH_AUTH_SOCK|DBUS_SESSION_BUS_ADDRESS|(DOCKER|CONTAINERS?|XDG)_\w+)$/;
const PROXY = /^(https?|no)_proxy$/i;

export function engineEnv(also?: RegExp): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name) || also?.test(name)));
}

/** Tagged by what it is built from, so that an image with other CLIs is never used by mistake. */
export function imageName(): string {
  const hash = createHash("sha256");
  for (const path of SOURCES.map((name) => join(INFRA, name))) if (existsSync(path)) hash.update(readFileSync(path));
  return `localhost/legwork-agent:${hash.digest("hex").slice(0, 12)}`;
}

/** Builds the agent image, with the engine's progress on stderr. Gives its name. */
export async function buildImage(engine: Engine): Promise<string> {
  const program = findProgram(engine);
  if (!program) throw new InputError(`${engine} is not installed. Install it, then build the image.`);
  const args = ["build", "--tag", imageName(), "--file", join(INFRA, "agent/Dockerfile"), INFRA];
  const options = { env: engineEnv(PROXY), extendEnv: false, stdio: ["ignore", 2, 2], reject: false } as const;
  const { failed } = await execa(program, args, options);
  if (failed) throw new Error(`${engine} could not build the agent image. Its own message is above.`);
  return imageName();
}
