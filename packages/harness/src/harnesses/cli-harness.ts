import { InputError, quote } from "@legwork/core";
import type { Harness, HarnessJob } from "../harness.ts";
import type { Room } from "../sandbox.ts";
import { Transcript } from "../transcript.ts";
import { type Access, binOf, type Cli, type Reading } from "./cli.ts";
import { scrubLogin } from "./login.ts";
import { afterRefusal, CONTEXT_FULL, isContextFull } from "./model-error.ts";
import { runCli } from "./run-cli.ts";
import { mapTexts } from "./steps.ts";

const PROBE_MS = 120_000;

function accessOf(cli: Cli, { model, login, room }: HarnessJob): Access {
  if (login) return login;
  const url = room.inside.gatewayUrl;
  if (!model || !url) throw new Error(`${cli.name} needs a model, and a room with a gateway.`);
  return { name: model.name, effort: model.effort, protocols: model.protocols, token: model.token, url };
}

async function versionOf(cli: Cli, room: Room): Promise<string> {
  const printed = { stdout: new Transcript(2000), stderr: new Transcript(2000) };
  const reason = await room
    .run(
      { ...cli.probe(binOf(room)), onOutput: (chunk, stream) => printed[stream].add(chunk) },
      AbortSignal.timeout(PROBE_MS),
    )
    .catch((error: Error) => error.message);
  if (reason === "stopped") throw new Error(`${cli.name} took too long to give its version.`);
  const version = /\d+\.\d+\.\d+[\w.+-]*/.exec(`${printed.stdout.text()}\n${printed.stderr.text()}`)?.[0];
  if (reason === "finished" && version) return version;
  const cause = printed.stderr.text().trim().split("\n").at(-1) || reason;
  throw new InputError(`${cli.name} can't run in this sandbox: ${quote(cause, 200)}. ${cli.fix}`);
}

async function play(cli: Cli, job: HarnessJob): Promise<string> {
  const { request, login } = job;
  let hasActed = false;
  let modelError: string | undefined;
  let lastOutput = "";
  const scrub = (text: string): string => (login ? scrubLogin(login, text) : text);
  const onReading = (reading: Reading): void => {
    const step = mapTexts(
      reading.kind === "model-error" ? { kind: "output", text: `${reading.text}\n` } : reading,
      scrub,
    );
    if (reading.kind === "model-error") modelError = scrub(reading.text);
    if (step.kind === "output") lastOutput = `${lastOutput}${step.text}`.slice(-300);
    else if (step.kind !== "message" || step.role === "assistant") [hasActed, modelError] = [true, undefined];
    job.record(step);
  };

  const launch = cli.launch(binOf(job.room), request, accessOf(cli, job));
  job.record({ kind: "message", role: "user", text: request });
  const reason = await runCli(job.room, launch, cli, onReading, job.stop);
  if (reason === "stopped") return reason;
  // An agent can kill its harness before a word is printed, so the gateway's count decides too.
  if (!hasActed && !job.model?.answered()) {
    const said = quote((modelError ?? lastOutput).trim(), 300);
    throw new Error(`${cli.name} ended (${reason}) before its model had answered: ${said}`);
  }
  if (modelError === undefined) return reason;
  if (isContextFull(modelError)) return CONTEXT_FULL;
  // With a login, no gateway is there to tell an outage from a refusal.
  if (login) throw new Error(`${cli.name} lost its model: ${quote(modelError, 300)}`);
  return afterRefusal(cli.name, job, modelError);
}

export function cliHarness(cli: Cli): Harness {
  return {
    name: cli.name,
    protocols: cli.protocols,
    needsClis: true,
    version: (room) => versionOf(cli, room),
    play: (job) => play(cli, job),
  };
}
