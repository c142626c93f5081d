import { setTimeout as sleep } from "node:timers/promises";
import { HaltError } from "@legwork/core";
import { readKey, scrub } from "../key.ts";
import { costUsd, NO_USAGE, worstCaseUsd } from "../prices.ts";
import type { Environment } from "../resolve-model.ts";
import type { Spend, Usage } from "../spend.ts";
import { backoffMs } from "./backoff.ts";
import { callSize } from "./call-size.ts";
import { type Asked, type Judgement, judgeReply } from "./judge-reply.ts";
import { post } from "./post.ts";
import { takeSlot } from "./slots.ts";

/** Hears where a call's time goes. */
export interface Watcher {
  /** It is queuing or backing off. */
  waiting(): void;
  asking(): void;
  /** Some of the reply has come. */
  progress(): void;
  /** The request since `asking` came to nothing, through the provider's fault. */
  failed(fault: string): void;
}

export interface Call extends Asked {
  headers: Headers;
  worstCaseUsd: number | null;
  spend: Spend;
  env: Environment;
  watcher: Watcher;
  /** No request is sent after this. One that is under way is still read to its end, for its cost. */
  stop: AbortSignal;
  /** Cuts off a request that is under way. */
  cut: AbortSignal;
}

/** What goes back to the client: an answer, or a refusal. It holds no key. */
export interface Reply extends Judgement {
  status: number;
  text: string;
}

/** Asks the provider until it answers or refuses. Every request is reserved for and recorded. */
export async function callModel(call: Call, isPlain = false): Promise<Reply> {
  const { model, watcher, stop } = call;
  const key = readKey(model, call.env);
  let waitingSince = performance.now();
  let isKeyGood = false;
  for (let tries = 1; ; tries += 1) {
    const { reply, headers } = await askOnce(call, key, waitingSince);
    if (reply.kind === "halt") throw new HaltError(`${model.id} ${reply.fault}.`);
    if (reply.kind === "forbidden" && !isKeyGood) {
      isKeyGood = !isPlain && (await callModel(plainCall(call), true)).kind === "answer";
      if (!isKeyGood) throw new HaltError(`${model.id} ${reply.fault}. Check that the key may use this model.`);
      waitingSince = performance.now();
      continue;
    }
    if (reply.kind !== "retry") return reply;
    stop.throwIfAborted();
    if (tries > model.patience.retries) {
      throw new Error(`${model.id} ${reply.fault}. It failed ${tries === 1 ? "once" : `${tries} times in a row`}.`);
    }
    waitingSince = performance.now();
    watcher.waiting();
    await sleep(backoffMs(tries, headers, model.patience), undefined, { signal: stop }).catch(() => {
      stop.throwIfAborted();
    });
  }
}

/** A request that the sender had no hand in. If it is answered, a 403 was not about the key. */
function plainCall(call: Call): Call {
  const { model, dialect } = call;
  const body = { ...dialect.plainRequest, model: model.name };
  const sent = { headers: new Headers(), body: JSON.stringify(body) };
  return { ...call, ...sent, worstCaseUsd: worstCaseUsd(model, callSize(body)) };
}

async function askOnce(call: Call, key: string | undefined, waitingSince: number) {
  const { model, dialect, watcher, stop } = call;
  watcher.waiting();
  const freeSlot = await takeSlot(model, stop);
  try {
    const settle = await call.spend.reserve(model.id, call.worstCaseUsd);
    const startedAt = performance.now();
    const record = ({ usage, toolCalls, fault }: Pick<Judgement, "usage" | "toolCalls" | "fault">) =>
      settle({
        usage: usage && plainUsage(usage),
        toolCalls,
        costUsd: usage && costUsd(model, usage),
        durationMs: Math.round(performance.now() - startedAt),
        waitedMs: Math.round(startedAt - waitingSince),
        fault,
      });
    if (stop.aborted) await record({ usage: NO_USAGE, toolCalls: 0, fault: "was not asked, as the caller had gone" });
    stop.throwIfAborted();

    watcher.asking();
    const received = await post({
      url: model.url + dialect.path,
      headers: dialect.headers(call.headers, key),
      body: call.body,
      stallSeconds: model.patience.stallSeconds,
      signal: call.cut,
      onProgress: watcher.progress,
    });
    const text = scrub(received.text, key);
    const judgement = judgeReply({ ...received, text }, call);
    if (judgement.kind === "retry" && !call.cut.aborted) watcher.failed(`${model.id} ${judgement.fault}.`);
    await record(judgement);
    const reply: Reply = { ...judgement, status: statusFor(judgement, received.status), text };
    return { reply, headers: received.headers };
  } finally {
    freeSlot();
  }
}

/** A client would misread a refusal that came as a 200, retry a 5xx, and take a 403 for the end of its try. */
function statusFor({ kind, isStream }: Judgement, status = 400): number {
  if (kind === "answer" || isStream) return 200;
  return status > 403 && status < 500 ? status : 400;
}

function plainUsage({ inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens }: Usage): Usage {
  return { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens };
}
