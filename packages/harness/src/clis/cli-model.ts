import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError, type Model, type ModelRequest, NoReplyError, quote } from "@legwork/core";
import type { Gateway, ModelSpec, Spend } from "@legwork/models";
import { claudeCode } from "../harnesses/claude-code.ts";
import { binOf, type Reading } from "../harnesses/cli.ts";
import { codex } from "../harnesses/codex.ts";
import { runCli } from "../harnesses/run-cli.ts";
import type { Room, Sandbox } from "../sandbox.ts";
import { shortTempFolder } from "../workspace.ts";
import { claudeWithNoTools, codexWithNoTools } from "./no-tools.ts";

const CLIS = {
  "claude-code": { ...claudeCode, launch: claudeWithNoTools },
  codex: { ...codex, launch: codexWithNoTools },
};
/** Claude Code asks again, with fewer features, when a provider refuses a request. */
const CAPS = { maxMinutes: 15, maxTurns: 8 };

export type ModelCli = keyof typeof CLIS;

export interface CliModelOptions {
  spend: Spend;
  effort?: string | undefined;
  signal?: AbortSignal | undefined;
  /** Where the provider's key is read. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Called for each question. */
  room(): Promise<{ sandbox: Sandbox; clis: string | undefined }>;
}

/** Claude Code's flag for a schema works by offering a tool, so the schema is given in words. */
function withSchema({ system, schema }: ModelRequest): string {
  if (!schema) return system;
  return `${system}\n\nReply with one JSON object and nothing else. It must fit this JSON Schema:\n${JSON.stringify(schema)}`;
}

async function converse(name: ModelCli, room: Room, spec: ModelSpec, gateway: Gateway, request: ModelRequest) {
  const { home, gatewayUrl: url = "" } = room.inside;
  // The gateway sets the effort.
  const access = { name: spec.name, protocols: spec.protocols, effort: undefined, token: gateway.token, url };
  const launch = CLIS[name].launch({ ...request, system: withSchema(request), access, bin: binOf(room), home });
  const readings: Reading[] = [];
  const reason = await runCli(room, launch, CLIS[name], (reading) => readings.push(reading), gateway.ended);
  return { reason, readings };
}

function replyIn(readings: readonly Reading[]): string {
  const isReply = (reading: Reading) => reading.kind === "message" && reading.role === "assistant";
  return readings
    .flatMap((reading) => (isReply(reading) && "text" in reading ? [reading.text] : []))
    .join("\n")
    .trim();
}

async function ask(name: ModelCli, spec: ModelSpec, options: CliModelOptions, request: ModelRequest): Promise<string> {
  const { room: findRoom, ...metering } = options;
  const { sandbox, clis } = await findRoom();
  const { openGateway } = await import("@legwork/models");
  await using cleanUp = new AsyncDisposableStack();
  const folder = await mkdtemp(join(shortTempFolder(), "legwork-"));
  cleanUp.defer(() => rm(folder, { recursive: true, force: true }));
  const model = `${name}:${spec.id}`;
  const noReply = new NoReplyError(
    `${model} gave no whole reply: it was cut off, empty, a refusal or a call to a tool.`,
  );
  // One answer is all that a question gets. A CLI that asks for more is mending one that wasn't whole.
  const reserve: Spend["reserve"] = (...call) =>
    gateway.answered() > 0 ? Promise.reject(noReply) : options.spend.reserve(...call);
  const gateway: Gateway = openGateway({ ...metering, spend: { reserve }, model: spec, caps: CAPS });
  cleanUp.defer(() => gateway.close());
  const socket = join(folder, "gateway.sock");
  await gateway.listen(socket);
  // There is no world, so both doors lead to the gateway.
  const doors = { world: socket, gateway: socket };
  const room = await sandbox.open({ request: "", network: "none", doors, laptop: () => "", clis });
  cleanUp.defer(() => room.close());

  const { reason, readings } = await converse(name, room, spec, gateway, request);
  await gateway.close();
  options.signal?.throwIfAborted();
  const outcome = gateway.outcome();
  if (outcome && "fault" in outcome) throw outcome.fault;
  const reply = replyIn(readings);
  if (reason === "finished" && !outcome && reply && !readings.some(({ kind }) => kind === "model-error")) {
    return request.schema ? (/^```(?:json)?\s*\n(.*)\n```$/s.exec(reply)?.[1] ?? reply) : reply;
  }
  if (gateway.answered() > 0 && ["finished", "exit 1"].includes(reason)) throw noReply;
  const refusal = gateway.lastRefusal();
  if (refusal && gateway.refusedFor() === "text") throw new NoReplyError(refusal);
  const said = readings.flatMap((reading) => ("text" in reading ? [reading.text.trim()] : [])).at(-1);
  throw new Error(`${model} failed: ${quote(outcome?.cap ?? refusal ?? said ?? reason, 300)}`);
}

/** A model behind a CLI that has no tools, for people and readers. Each question gets a fresh room with no network. */
export function cliModel(name: ModelCli, spec: ModelSpec, options: CliModelOptions): Model {
  const { protocols } = CLIS[name];
  if (!protocols.some((protocol) => spec.protocols.includes(protocol))) {
    throw new InputError(
      `${name} speaks the ${protocols[0]} protocol, which ${quote(spec.id)} doesn't. Leave out "${name}:" to use its API.`,
    );
  }
  return { name: `${name}:${spec.id}`, ask: (request) => ask(name, spec, options, request) };
}
