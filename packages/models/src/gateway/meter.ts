import { costUsd, NO_USAGE, worstCaseUsd } from "../prices.ts";
import type { Environment, ModelSpec } from "../resolve-model.ts";
import type { Spend } from "../spend.ts";
import { callModel, type Reply } from "../upstream/call-model.ts";
import { callSize } from "../upstream/call-size.ts";
import { type RefusedFor, refusedFor } from "../upstream/judge-reply.ts";
import { CostCap } from "./cost-cap.ts";
import type { Confined } from "./routes.ts";
import { TimeCap } from "./time-cap.ts";

export type Cap = "time cap" | "turn cap" | "cost cap";

/** A cap that is left out isn't enforced. */
export interface Caps {
  maxMinutes?: number | null;
  maxTurns?: number | null;
  maxCostUsd?: number | null;
}

export interface MeterOptions {
  model: ModelSpec;
  caps: Caps;
  spend: Spend;
  env: Environment;
  /** Fires when the try is over. */
  stop: AbortSignal;
  /** Fires when requests that are still under way should be cut off. */
  cut: AbortSignal;
  onCap(cap: Cap): void;
}

const BYTES_PER_TOKEN = 4;

/** Holds one try's calls to its caps. */
export class Meter {
  turns = 0;
  answered = 0;
  lastRefusal: string | undefined;
  refusedFor: RefusedFor | undefined;
  /** The provider's fault in the newest turn, unless that turn has since been answered or refused. */
  openFault: string | undefined;
  readonly clock: TimeCap;
  readonly #cost: CostCap;
  readonly #options: MeterOptions;

  constructor(options: MeterOptions) {
    const { maxMinutes, maxCostUsd } = options.caps;
    this.#options = options;
    this.#cost = new CostCap((options.model.isPriced ? maxCostUsd : null) ?? Number.POSITIVE_INFINITY);
    this.clock = new TimeCap((maxMinutes ?? Number.POSITIVE_INFINITY) * 60_000, () => options.onCap("time cap"));
  }

  /** Takes one turn. Gives nothing if the try is over or the client has gone, and throws on a fault. */
  async ask(request: Confined): Promise<Reply | undefined> {
    const { model, caps, onCap } = this.#options;
    const stop = AbortSignal.any([this.#options.stop, request.signal]);
    this.clock.check();
    if (!stop.aborted && this.turns >= (caps.maxTurns ?? Number.POSITIVE_INFINITY)) onCap("turn cap");
    if (stop.aborted) return undefined;
    const turn = ++this.turns;
    this.openFault = undefined;

    const size = callSize(request.body);
    const worstCase = worstCaseUsd(model, size);
    const charge = await this.#cost.admit(worstCase ?? 0);
    if (!charge) {
      this.turns -= 1;
      onCap("cost cap");
      return undefined;
    }
    // A request that failed is paid for, but isn't the agent's doing, so it doesn't count towards the cap.
    let chargedUsd = 0;
    try {
      const reply = await this.#call(request, turn, worstCase, stop);
      chargedUsd = costUsd(model, reply.usage ?? guessUsage(size, reply)) ?? 0;
      if (turn === this.turns) this.openFault = undefined;
      if (reply.kind === "answer") this.answered += 1;
      else this.lastRefusal = `${model.id} ${reply.fault}.`;
      this.refusedFor = reply.kind === "answer" ? undefined : refusedFor(reply);
      return reply;
    } catch (error) {
      if (stop.aborted && error === stop.reason) return undefined;
      throw error;
    } finally {
      charge(chargedUsd);
    }
  }

  async #call(request: Confined, turn: number, worstCase: number | null, stop: AbortSignal): Promise<Reply> {
    const { model, spend, env, cut } = this.#options;
    const clock = this.clock.watch();
    // A call that nobody is waiting for must not hold the clock.
    stop.addEventListener("abort", clock.end);
    try {
      return await callModel({
        model,
        dialect: request.dialect,
        headers: request.headers,
        body: JSON.stringify(request.body),
        hasAnswered: this.answered > 0,
        worstCaseUsd: worstCase,
        spend,
        env,
        stop,
        cut,
        watcher: {
          ...clock,
          failed: (fault) => {
            if (turn === this.turns) this.openFault = fault;
            clock.failed(fault);
          },
        },
      });
    } finally {
      stop.removeEventListener("abort", clock.end);
      clock.end();
    }
  }
}

/** For the cap alone, where a provider answers without its usage. The recorded cost stays unknown. */
function guessUsage(size: ReturnType<typeof callSize>, reply: Reply) {
  const outputTokens = reply.isStream ? reply.text.split("\ndata:").length : reply.text.length / BYTES_PER_TOKEN;
  return {
    ...NO_USAGE,
    inputTokens: Math.ceil(size.inputTokens / BYTES_PER_TOKEN),
    outputTokens: Math.min(Math.ceil(outputTokens), size.outputTokens),
  };
}
