import { InputError, type Model, quote } from "@legwork/core";
import {
  cliModel,
  firstWorkingSandbox,
  HARNESSES,
  hasOwnClis,
  installClis,
  SANDBOXES,
  type Sandbox,
  type SandboxName,
} from "@legwork/harness";
import { type ModelSpec, missingKey, type Providers, resolveModel } from "@legwork/models/specs";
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
  if (hasOwnClis(sandbox)) return undefined;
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
  const options = { spend: storedSpend(payer), signal: payer.signal };
  if (cli) return cliModel(cli, spec, { ...options, room: () => roomIn(payer.sandbox ?? undefined) });
  return {
    name: spec.id,
    // The AI SDK is slow to load, and stored replies often leave nothing to ask.
    ask: async (request) => (await import("@legwork/models")).apiModel(spec, options).ask(request),
  };
}
