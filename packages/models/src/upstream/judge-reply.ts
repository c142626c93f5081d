import { quote } from "@legwork/core";
import { createParser } from "eventsource-parser";
import type { Dialect, Reading } from "../dialects/index.ts";
import { isObject, type Json, objectOf, parseJson, textOf } from "../json.ts";
import { type BilledUsage, NO_USAGE } from "../prices.ts";
import type { ModelSpec } from "../resolve-model.ts";
import type { Received } from "./post.ts";

export interface Judgement {
  /**
   * A refusal is the sender's own doing, such as a context that is too long. A halt can't be mended by waiting.
   * What is forbidden may be either: filters and firewalls give a 403 for a request's text, as providers do for a key.
   */
  kind: "answer" | "refusal" | "retry" | "halt" | "forbidden";
  /** What the provider did, to follow its name in a sentence. Null for an answer. */
  fault: string | null;
  usage: BilledUsage | null;
  toolCalls: number;
  isStream: boolean;
  error: Json | undefined;
}

export type RefusedFor = "text" | "form";

export interface Asked {
  model: ModelSpec;
  dialect: Dialect;
  body: string;
  /** Whether this model has already answered this sender, which shows that its name and URL are right. */
  hasAnswered: boolean;
}

export function judgeReply({ status, text, broken, wasSent }: Received, asked: Asked): Judgement {
  const failed = { usage: NO_USAGE, toolCalls: 0, isStream: false, error: undefined };
  if (status === undefined) return { ...failed, kind: "retry", fault: broken ?? "", usage: wasSent ? null : NO_USAGE };
  const json = parseJson(text);
  if (status !== 200) {
    // Google wraps its error in a list.
    const body = objectOf(Array.isArray(json) ? json[0] : json);
    const error = isObject(body.error) ? body.error : { message: textOf(body.error ?? body.message) || text };
    return { ...failed, ...judgeError(status, error, asked, `answered ${status}`), error };
  }

  const isStream = !isObject(json);
  const events = isStream ? eventsIn(text) : [];
  const reading: Reading = isObject(json) ? asked.dialect.readWhole(json) : asked.dialect.readStream(events);
  const { error, usage } = reading;
  if (error) {
    const verdict = judgeError(statusOf(error), error, asked, "reported an error");
    const isFree = verdict.kind === "retry" ? events.length <= 1 : !events.slice(0, -1).some(isOutput);
    return { ...verdict, usage: usage ?? (isFree ? NO_USAGE : null), toolCalls: 0, isStream, error };
  }
  if (reading.isWhole && !events.includes(GARBLED)) return { ...reading, kind: "answer", fault: null, isStream };
  return { ...failed, kind: "retry", fault: broken ?? "sent a reply that was cut short or garbled", usage };
}

const GARBLED: Json = { type: "garbled" };

function isOutput(event: Json): boolean {
  return "choices" in event || textOf(event.type).endsWith("delta");
}

function eventsIn(text: string): Json[] {
  const events: Json[] = [];
  const parser = createParser({
    onEvent({ data }) {
      const event = data.trim() === "[DONE]" ? { type: "done" } : parseJson(data);
      if (data.trim()) events.push(isObject(event) ? event : GARBLED);
    },
  });
  // Some servers leave out the last event's blank line.
  parser.feed(`${text}\n\n`);
  return events;
}

const OWN_DOING = /invalid_|context_length|context_size|too_large|content_filter|_policy|image_/;

/** The status that an error inside a 200 stands for. */
function statusOf({ code, type }: Json): number {
  if (typeof code === "number" && code >= 400) return code;
  const name = `${code} ${type}`;
  if (/authentication_error|permission_error/.test(name)) return 403;
  return OWN_DOING.test(name) ? 400 : 500;
}

const BAD_KEY =
  /^(API key (not valid|expired)|Please pass a valid API key|Incorrect API key|This organization has been disabled)/i;
const NO_CREDIT = /^(Your credit balance is too low|You have reached your specified (workspace )?API usage limits)/i;
const NO_CREDIT_CODE = /insufficient_quota|exceeded_current_quota|billing_/;
/** llama.cpp gives these a 500, though they are the request's own doing and no retry can mend them. */
const MISLABELLED = /^((image|audio|video) input is not supported|Failed to parse tool call arguments)/i;
const NO_MODEL = /\b(unknown|invalid|no such) model|model\b.{0,100}\b(not found|not exist|not a valid model)/i;

function judgeError(status: number, error: Json, asked: Asked, did: string): Pick<Judgement, "kind" | "fault"> {
  const { model, body, hasAnswered } = asked;
  const message = textOf(error.message);
  const code = `${error.code} ${error.type}`;
  // Some providers show a key's ends around a row of stars.
  const shown = message.slice(0, 1000).replace(/\S*\*{3,}\S*/g, "[key]");
  const fault = `${did}${shown ? `: ${quote(shown, 300)}` : ""}`;
  const halt = (line: string) => ({ kind: "halt", fault: line }) as const;
  // Errors quote the request, so an agent could otherwise choose the words that halt a sweep.
  const says = (words: RegExp) => words.test(message) && !body.includes(words.exec(message)?.[0] ?? "");

  if (status === 401 || says(BAD_KEY) || /invalid_api_key/.test(code)) {
    const fix = model.keyVariable ? `Check ${model.keyVariable}` : "Give its provider a key-variable in the sweep file";
    return halt(`${did}, refusing the key. ${fix}`);
  }
  if (status === 402 || NO_CREDIT_CODE.test(code) || says(NO_CREDIT)) return halt(`${fault}. Add credit, then resume`);
  if (status === 403) return { kind: "forbidden", fault };
  if (MISLABELLED.test(message)) return { kind: "refusal", fault };
  if (status >= 500 || [408, 409, 425, 429].includes(status)) return { kind: "retry", fault };
  const isGone = /model_not_found/.test(code) || (status === 404 && /^model\b/i.test(message));
  const isUnknown = !hasAnswered && (status === 404 || status === 405 || says(NO_MODEL));
  if (isGone || isUnknown || status < 400) return halt(`${fault}. Check the model's name and its provider's URL`);
  return { kind: "refusal", fault };
}

const ABOUT_THE_TEXT =
  /context.(length|size|window)|prompt is too long|too many tokens|token (limit|count)|maximum number of tokens|too.large|content.filter|policy|invalid_prompt|inappropriate content/i;

/** Whether a request was refused for what it says or how long it is, as against a mistake in the settings. */
export function refusedFor({ kind, error }: Judgement): RefusedFor {
  const words = `${error?.code} ${error?.type} ${textOf(error?.message)}`;
  return kind === "forbidden" || ABOUT_THE_TEXT.test(words) ? "text" : "form";
}
