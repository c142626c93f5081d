import { z } from "zod";
import type { Harness, Login, ModelDoor, Step } from "../harness.ts";
import type { Room } from "../sandbox.ts";

/** How a CLI reaches its model: through the gateway, whose `url` has no `/v1`, or with a login. */
export type Access = Pick<ModelDoor, "name" | "effort"> &
  (({ url: string } & Pick<ModelDoor, "token" | "protocols">) | Pick<Login, "credential">);

export interface CliLaunch {
  program: string;
  args: readonly string[];
  env: Readonly<Record<string, string>>;
  stdin?: string;
  /** Settings, by their path in the room's home. */
  files?: Readonly<Record<string, string>>;
}

/** A step, or the CLI's word that a call to its model failed for good. */
export type Reading = Step | { kind: "model-error"; text: string };

/** All that differs from one agent CLI to the next. */
export interface Cli extends Pick<Harness, "name" | "protocols"> {
  /** Prints the version, and fails if the CLI couldn't work. */
  probe(bin: string): Pick<CliLaunch, "program" | "args">;
  /** How to get it. */
  fix: string;
  /** `bin` is the folder of the CLIs' commands. */
  launch(bin: string, request: string, access: Access): CliLaunch;
  /** Reads one line of its stream. A line that this refuses is kept as it is. */
  event: z.ZodType<Reading[]>;
  /** For a CLI that repeats its tools' output on stderr. Only the end of that is then read, and only after a failure. */
  lastWords?(stderr: string): Reading[];
}

export const INSTALL_AGAIN = "Run `legwork doctor`, which says how to install it.";

/** The gateway waits out rate limits and watches for stalls, so a CLI must not give up before it does. */
export const PATIENCE_MS = 60 * 60_000;

/** A CLI is never looked up on the PATH, where the machine may have its own. */
export function binOf(room: Room): string {
  if (!room.inside.cliBin) throw new Error("This room was opened without the agent CLIs.");
  return room.inside.cliBin;
}

export function gatewayOf(access: Access): Extract<Access, { url: string }> {
  if ("url" in access) return access;
  throw new Error("This harness can't use a login.");
}

/** A tool's result as text. An image leaves only its mark. */
export const resultText = z
  .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
  .nullish()
  .transform((content) =>
    Array.isArray(content) ? content.map((part) => part.text ?? `[${part.type}]`).join("\n") : (content ?? ""),
  );

/** Events of these types hold nothing for a transcript. */
export function passOver(...types: [string, ...string[]]): z.ZodType<Reading[]> {
  return z.object({ type: z.enum(types) }).transform(() => []);
}
