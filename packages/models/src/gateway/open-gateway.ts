import { once, setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { newToken } from "@legwork/core";
import { DIALECTS } from "../dialects/index.ts";
import type { Environment, ModelSpec } from "../resolve-model.ts";
import type { Spend } from "../spend.ts";
import { countTokens } from "../upstream/count-tokens.ts";
import type { RefusedFor } from "../upstream/judge-reply.ts";
import { type Cap, type Caps, Meter } from "./meter.ts";
import { type Outgoing, ownError, respond } from "./respond.ts";
import { type Confined, gatewayRoutes } from "./routes.ts";

export type Outcome = { cap: Cap } | { fault: Error };

export interface GatewayOptions {
  model: ModelSpec;
  /** Replaces whatever effort the client asks for. */
  effort?: string | undefined;
  caps: Caps;
  spend: Spend;
  /** Ends the try with its reason as the fault. */
  signal?: AbortSignal | undefined;
  /** Where the key is read from. */
  env?: Environment | undefined;
  keepAliveSeconds?: number;
  /** How long `close` waits for requests that are under way, to learn what they cost. */
  graceSeconds?: number;
}

/** One try's way to its model. */
export interface Gateway {
  /** Stands in for the key. */
  token: string;
  /** Any host name will do in the URL. */
  fetch: typeof fetch;
  listen(socketPath: string): Promise<void>;
  /** Fires at a cap or a fault. */
  ended: AbortSignal;
  /** Final once `close` has returned. */
  outcome(): Outcome | undefined;
  /** The agent's requests for a reply. The gateway's own retries aren't turns. */
  turns(): number;
  /** The turns that got a whole answer. An agent with none never started. */
  answered(): number;
  /** Why a request was last turned away as the sender's own mistake, here or by the provider. */
  lastRefusal(): string | undefined;
  /** What the last request was refused for. Nothing if it was answered. */
  refusedFor(): RefusedFor | undefined;
  /** The caps that were set but can't be held: that on cost, if the model has no price. */
  unenforced: readonly Cap[];
  /** Stops the time cap for a wait that isn't the agent's doing, until what it gives is called. */
  pauseClock(): () => void;
  /** Returns once every call has been recorded. */
  close(): Promise<void>;
}

const GRACE_SECONDS = 60;

/** The time cap runs from here. */
export function openGateway(options: GatewayOptions): Gateway {
  const { model, effort, caps, spend, signal, env = process.env } = options;
  const { keepAliveSeconds = 15, graceSeconds } = options;
  const token = newToken();
  const [ended, stop, cut] = [new AbortController(), new AbortController(), new AbortController()];
  setMaxListeners(0, cut.signal);
  const underWay = new Set<Promise<unknown>>();
  let outcome: Outcome | undefined;
  let closing: Promise<void> | undefined;

  const onCap = (cap: Cap) => {
    if (!closing) end({ cap });
  };
  const meter = new Meter({ model, caps, spend, env, onCap, stop: stop.signal, cut: cut.signal });

  function end(how: Outcome): void {
    outcome ??= how;
    meter.clock.stop();
    ended.abort("cap" in outcome ? new Error(outcome.cap) : outcome.fault);
    stop.abort();
  }
  const fail = (error: unknown) => end({ fault: error instanceof Error ? error : new Error(String(error)) });
  const interrupt = () => {
    fail(signal?.reason);
    cut.abort();
  };
  if (signal?.aborted) interrupt();
  signal?.addEventListener("abort", interrupt);

  /** The agent is told of a cap, but nothing about a fault. A 403 is what no client retries. */
  const over = ({ dialect }: Pick<Confined, "dialect">) =>
    ownError(dialect, 403, `This try is over${outcome && "cap" in outcome ? `: it reached its ${outcome.cap}` : ""}.`);

  async function ask(request: Confined): Promise<Outgoing> {
    const asking = meter.ask(request).catch(fail);
    underWay.add(asking);
    const reply = await asking;
    underWay.delete(asking);
    return reply && !stop.signal.aborted ? reply : over(request);
  }

  async function count(request: Confined): Promise<Outgoing> {
    const until = AbortSignal.any([stop.signal, request.signal]);
    const tokens = await countTokens(model, { ...request, env, signal: until }).catch((error) => {
      if (!until.aborted) fail(error);
    });
    if (tokens === undefined) return ownError(request.dialect, 400, "The provider gave no count.");
    return { status: 200, text: JSON.stringify({ input_tokens: tokens }), isStream: false, error: undefined };
  }

  const refused = (why: string) => {
    meter.lastRefusal = why;
    meter.refusedFor = "form";
  };
  const app = gatewayRoutes({ token, model, effort, keepAliveMs: keepAliveSeconds * 1000, ask, count, refused });
  app.onError((error) => {
    fail(error);
    return respond(over({ dialect: DIALECTS.messages }));
  });
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  async function close(): Promise<void> {
    meter.clock.stop();
    stop.abort();
    server.close();
    server.closeAllConnections();
    // With no outcome yet, the agent may have given up on a stall, which takes this long to show.
    const seconds = graceSeconds ?? (outcome ? GRACE_SECONDS : model.patience.stallSeconds + GRACE_SECONDS);
    const grace = setTimeout(() => cut.abort(), outcome && "fault" in outcome ? 0 : seconds * 1000);
    await Promise.all(underWay);
    clearTimeout(grace);
    signal?.removeEventListener("abort", interrupt);
    // A harness that gave up on a failing provider must not be graded as if its model had chosen to stop.
    if (meter.openFault) outcome ??= { fault: new Error(`${meter.openFault} The agent ended without an answer.`) };
  }

  return {
    token,
    fetch: (input, init) => fetchFrom(app.fetch, new Request(input, init)),
    async listen(socketPath) {
      await once(server.listen(socketPath), "listening");
    },
    ended: ended.signal,
    outcome: () => outcome,
    turns: () => meter.turns,
    answered: () => meter.answered,
    lastRefusal: () => meter.lastRefusal,
    refusedFor: () => meter.refusedFor,
    unenforced: caps.maxCostUsd != null && !model.isPriced ? ["cost cap"] : [],
    pauseClock() {
      const pause = meter.clock.watch();
      pause.waiting();
      return pause.end;
    },
    close: () => (closing ??= close()),
  };
}

/** Like `fetch`, it rejects as soon as the caller gives up. */
function fetchFrom(handle: (request: Request) => Response | Promise<Response>, request: Request): Promise<Response> {
  return new Promise((resolve, reject) => {
    request.signal.throwIfAborted();
    request.signal.addEventListener("abort", () => reject(request.signal.reason), { once: true });
    Promise.resolve(handle(request)).then(resolve, reject);
  });
}
