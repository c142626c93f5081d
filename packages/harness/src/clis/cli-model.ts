import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError, type Model, type ModelRequest, quote } from "@legwork/core";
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
/** One call is all that a question needs. A CLI that goes on is mending a reply that was cut off, or a call to a tool. */
const CAPS = { maxMinutes: 15, maxTurns: 1, maxCostUsd: null };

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
  const reason = await runCli(room, launch, CLIS[name].event, (reading) => readings.push(reading), gateway.ended);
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
  const gateway = openGateway({ ...metering, model: spec, caps: CAPS });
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
  const said =
    readings.findLast(({ kind }) => kind === "model-error") ?? readings.findLast(({ kind }) => kind === "output");
  const cause = outcome?.cap === "turn cap" ? "it was cut off, empty or a tool call" : outcome?.cap;
  throw new Error(
    `${name}:${spec.id} gave no whole reply: ${cause ?? quote(said && "text" in said ? said.text.trim() : reason, 300)}`,
  );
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
