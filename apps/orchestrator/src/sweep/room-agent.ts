import { join } from "node:path";
import type { Agent, Deliverable } from "@legwork/attempt";
import { newToken, quote } from "@legwork/core";
import {
  createWorkspace,
  HARNESSES,
  type HarnessJob,
  type Login,
  readLogin,
  type Sandbox,
  Steps,
  scrubLogin,
} from "@legwork/harness";
import { COST_CAP, TIME_CAP, TURN_CAP } from "@legwork/report";
import { laptopScript } from "../laptop-script.ts";
import { storedSpend } from "../models/stored-spend.ts";
import { readDeliverable } from "../read-deliverable.ts";
import { serveWorld } from "../serve-world.ts";
import type { RoomAgent } from "./agents.ts";
import { networkOf, type Settings, usesLogin } from "./settings.ts";
import { timeCap } from "./time-cap.ts";
import { type TryContext, underCaps } from "./try-context.ts";

/** Where a sweep's agents run, as found before it began. */
export interface Rooms {
  sandbox: Sandbox;
  tools: Record<string, string>;
  clis: string | undefined;
  /** Folders that hold answers. */
  hidden: readonly string[];
}

type Job = Pick<HarnessJob, "request" | "room" | "record">;

/** The room is halted as the harness ends, so nothing left in the background can act once the caps are off. */
function runHarness({ harness }: RoomAgent, job: HarnessJob): Promise<string> {
  return HARNESSES[harness].play(job).finally(() => job.room.halt());
}

async function loginOf(agent: RoomAgent, settings: Settings): Promise<Login | undefined> {
  if (agent.model === undefined || !usesLogin(agent, settings)) return undefined;
  const { resolveModel } = await import("@legwork/models/specs");
  return readLogin(agent.harness, { name: resolveModel(agent.model, settings.providers).name, effort: agent.effort });
}

/** No gateway sees its calls, so only its time can be capped. */
async function playUnmetered(
  agent: RoomAgent,
  job: Job,
  login: Login | undefined,
  context: TryContext,
): Promise<string> {
  context.conditions.usedLogin = login !== undefined;
  // With no network, there is no model that it could call.
  if (networkOf(context.settings) === "open") context.conditions.unenforced = [TURN_CAP, COST_CAP];
  const reason = await underCaps(context, timeCap(context.settings.maxMinutes), (stop) =>
    runHarness(agent, { ...job, model: undefined, login, stop }),
  );
  const hasActed = context
    .transcript?.()
    .some((step) => step.kind === "tool-call" || (step.kind === "message" && step.role === "assistant"));
  if (login && !hasActed) throw new Error(`The agent ended (${reason}) without one answer from ${agent.model}.`);
  context.start = "made";
  return reason;
}

async function playMetered(
  agent: RoomAgent,
  id: string,
  job: Job,
  socket: string,
  context: TryContext,
): Promise<string> {
  const { openGateway, resolveModel } = await import("@legwork/models");
  const { maxMinutes, maxTurns, maxCostUsd, providers } = context.settings;
  const { effort } = agent;
  const spec = resolveModel(id, providers);
  const spend = storedSpend(context.payer);
  const gateway = openGateway({
    model: spec,
    effort,
    caps: { maxMinutes, maxTurns, maxCostUsd },
    spend,
    signal: context.cancel,
  });
  const model = {
    name: spec.name,
    protocols: spec.protocols,
    effort,
    token: gateway.token,
    fetch: gateway.fetch,
    answered: gateway.answered,
    refusedFor: gateway.refusedFor,
  };
  context.conditions.unenforced = [...gateway.unenforced];

  const play = async (stop: AbortSignal): Promise<string> => {
    await gateway.listen(socket);
    return runHarness(agent, { ...job, model, stop });
  };
  const reason = await underCaps(context, gateway, play).finally(() => {
    if (gateway.answered() > 0) context.start = "made";
    else if ("fault" in (gateway.outcome() ?? {})) context.start = "outage";
  });
  const refusal = gateway.lastRefusal();
  // A program of the user's may choose not to call its model.
  const isIdleAtCap = reason === TIME_CAP && gateway.turns() === 0;
  if (agent.harness === "command" && !refusal && (reason === "finished" || isIdleAtCap)) context.start = "made";
  if (context.start === "made") return reason;
  throw new Error(
    `The agent ended (${reason}) without one answer from ${id}${refusal ? `: ${quote(refusal, 300)}` : "."}`,
  );
}

function withoutLogin({ text, note }: Deliverable, login: Login | undefined): Deliverable {
  return { text: text !== null && login ? scrubLogin(login, text) : text, note };
}

/** A harness in a sandbox, with a door to its world and one to its model. What it has written when it ends is its report. */
export function roomAgent(agent: RoomAgent, { sandbox, tools, clis, hidden }: Rooms, context: TryContext): Agent {
  const harness = HARNESSES[agent.harness];
  return async (world, request) => {
    const login = await loginOf(agent, context.settings);
    const metered = login ? undefined : agent.model;
    const steps = new Steps();
    context.transcript = () => steps.list();
    context.start = "failed";
    await using undo = new AsyncDisposableStack();

    // A workspace is removed however this process dies, so the sockets go in one.
    const sockets = undo.adopt(createWorkspace(""), (workspace) => workspace.remove());
    const doors = { world: join(sockets.root, "world.sock"), gateway: join(sockets.root, "model.sock") };
    const token = newToken();
    const server = await serveWorld(world, doors.world, token);
    undo.defer(() => server.close().closeAllConnections());
    const room = await sandbox.open({
      request,
      network: networkOf(context.settings),
      doors: metered ? doors : { world: doors.world },
      laptop: (inside) => laptopScript({ ...inside, token }),
      program: agent.harness === "command" ? agent.program : undefined,
      clis: harness.needsClis ? clis : undefined,
      hidden,
    });
    undo.defer(() => room.close());
    context.conditions.versions = { [harness.name]: await harness.version(room), ...tools };

    const job = { request, room, record: steps.record };
    const reason = await (metered
      ? playMetered(agent, metered, job, doors.gateway, context)
      : playUnmetered(agent, job, login, context));
    return { reason, deliverable: withoutLogin(await readDeliverable(room.folder), login) };
  };
}
