import { InputError, type Model, quote } from "@legwork/core";
import {
  cliModel,
  firstWorkingSandbox,
  HARNESSES,
  installClis,
  SANDBOXES,
  type Sandbox,
  type SandboxName,
} from "@legwork/harness";
import { apiModel, type ModelSpec, missingKey, type Providers, resolveModel } from "@legwork/models";
import { storeLocation } from "../database.ts";
import { type Payer, storedSpend } from "./stored-spend.ts";

export type { Payer } from "./stored-spend.ts";

const CLIS = ["claude-code", "codex"] as const;

/** A model for people or readers: `PROVIDER/NAME` through its API, or `CLI:PROVIDER/NAME` through that CLI. */
export interface PlainModel {
  spec: ModelSpec;
  cli: (typeof CLIS)[number] | undefined;
}

/** It reads no key. */
export function resolvePlainModel(id: string, providers: Providers): PlainModel {
  const [, prefix, rest = id] = /^([^/:]+):(.*)$/.exec(id) ?? [];
  const cli = CLIS.find((each) => each === prefix);
  if (prefix !== undefined && !cli) {
    throw new InputError(
      `${quote(id)} can't be a voice or a reader. Write PROVIDER/NAME, alone or after claude-code: or codex:.`,
    );
  }
  const spec = resolveModel(rest, providers);
  if (cli && !HARNESSES[cli].protocols.some((protocol) => spec.protocols.includes(protocol))) {
    throw new InputError(`${cli} can't speak to ${spec.provider}. Write ${quote(rest)} alone, to use its API.`);
  }
  return { spec, cli };
}

/** Throws an `InputError` unless the model is known and its key is set. */
export function checkModel(id: string, providers: Providers): void {
  const problem = missingKey(resolvePlainModel(id, providers).spec);
  if (problem) throw new InputError(problem);
}

/** The project's install of the agent CLIs, made now if need be. A container's image has its own. */
export async function clisFor(sandbox: SandboxName): Promise<string | undefined> {
  if (sandbox === "docker" || sandbox === "podman") return undefined;
  const onStart = (): void => console.error("Installing the agent CLIs. This happens once, and takes about 800 MB.");
  return installClis(storeLocation().home, { onStart });
}

type CliRoom = Promise<{ sandbox: Sandbox; clis: string | undefined }>;

const rooms = new Map<SandboxName | undefined, CliRoom>();

async function findRoom(name: SandboxName | undefined): CliRoom {
  const sandbox = name ? SANDBOXES[name] : await firstWorkingSandbox();
  return { sandbox, clis: await clisFor(sandbox.name) };
}

function roomIn(name: SandboxName | undefined): CliRoom {
  const room = rooms.get(name) ?? findRoom(name);
  rooms.set(name, room);
  return room;
}

/** A model whose calls are recorded and charged as `payer` says. Nothing is read or started until it is asked. */
export function openModel(id: string, providers: Providers, payer: Payer): Model {
  const { spec, cli } = resolvePlainModel(id, providers);
  const options = { spend: storedSpend(payer), signal: payer.signal, onWait: payer.onWait };
  return cli
    ? cliModel(cli, spec, { ...options, room: () => roomIn(payer.sandbox ?? undefined) })
    : apiModel(spec, options);
}
