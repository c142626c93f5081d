import { countOf, isObject, type Json, objectOf, objectsOf, textOf } from "../json.ts";
import type { BilledUsage } from "../prices.ts";
import { itemsOf, pickFields, storedStateError, withoutRemoteParts, withTools } from "./confine.ts";
import { type Dialect, pickHeaders } from "./dialect.ts";
import { withEffort } from "./messages-effort.ts";

const FIELDS = [
  ...["system", "max_tokens", "stream", "temperature", "top_p", "top_k", "stop_sequences", "tools", "tool_choice"],
  ...["thinking", "output_config", "output_format", "context_management", "cache_control", "metadata"],
];
const HOSTED_BETA = /mcp|web-|code-execution|files-api|skills|advisor|fallback|fast-mode|oauth/i;

/** Tool search looks only through the request's own tools. */
function isOwnTool({ type }: Json): boolean {
  return type == null || /^(custom$|(bash|text_editor|computer|memory|tool_search_tool)_)/.test(textOf(type));
}

/** A message can add a tool, or change the effort, in mid-conversation. */
function confineMessage(message: Json, effort: string | undefined): Json {
  const isOwn = (block: Json) => isOwnTool(objectOf(objectOf(block.tool).definition));
  const content = Array.isArray(message.content) ? objectsOf(message.content).filter(isOwn) : message.content;
  return { ...message, content, ...(effort && message.output_config ? { output_config: { effort } } : {}) };
}

function usageOf(usage: Json): BilledUsage | null {
  if (countOf(usage.input_tokens) === undefined || countOf(usage.output_tokens) === undefined) return null;
  // A compaction is billed too, but shows only among the iterations.
  const compactions = objectsOf(usage.iterations).filter((iteration) => iteration.type === "compaction");
  const sum = (read: (part: Json) => unknown) =>
    [usage, ...compactions].reduce((total, part) => total + (countOf(read(part)) ?? 0), 0);
  return {
    inputTokens: sum((part) => part.input_tokens),
    cacheReadTokens: sum((part) => part.cache_read_input_tokens),
    cacheWriteTokens: sum((part) => part.cache_creation_input_tokens),
    hourCacheWriteTokens: sum((part) => objectOf(part.cache_creation).ephemeral_1h_input_tokens),
    outputTokens: sum((part) => part.output_tokens),
  };
}

export const messages: Dialect = {
  path: "/messages",

  headers(sent, key) {
    const betas = (sent.get("anthropic-beta") ?? "").split(",").filter((beta) => beta && !HOSTED_BETA.test(beta));
    return {
      "anthropic-version": "2023-06-01",
      ...pickHeaders(sent, ["user-agent", "x-app"]),
      ...(betas.length > 0 ? { "anthropic-beta": betas.join(",").trim() } : {}),
      ...(key ? { "x-api-key": key } : {}),
    };
  },

  confine(body, model, effort) {
    if (body.thread != null) throw storedStateError("thread");
    const conversation = itemsOf(body, "messages").map((message) => confineMessage(message, effort));
    const confined = {
      ...withTools(pickFields(body, FIELDS), objectsOf(body.tools).filter(isOwnTool)),
      model,
      system: withoutRemoteParts(body.system, "text"),
      messages: withoutRemoteParts(conversation, "text"),
    };
    return effort ? withEffort(confined, model, effort) : confined;
  },

  plainRequest: { messages: [{ role: "user", content: "Say OK." }], max_tokens: 256 },

  readWhole: (body) => ({
    isWhole: Array.isArray(body.content),
    usage: usageOf(objectOf(body.usage)),
    toolCalls: objectsOf(body.content).filter((block) => block.type === "tool_use").length,
    error: isObject(body.error) ? body.error : undefined,
  }),

  readStream(events) {
    const isWhole = events.some((event) => event.type === "message_stop");
    // Later counts replace earlier ones, and a null one says nothing.
    const counts = events
      .flatMap((event) => Object.entries(objectOf(event.usage ?? objectOf(event.message).usage)))
      .filter(([, count]) => count !== null);
    const failure = events.find((event) => event.type === "error");
    return {
      isWhole,
      usage: isWhole ? usageOf(Object.fromEntries(counts)) : null,
      toolCalls: events.filter((event) => objectOf(event.content_block).type === "tool_use").length,
      error: failure && objectOf(failure.error),
    };
  },

  errorBody: (error) => ({ type: "error", error }),
  errorFrame: (error) => `event: error\ndata: ${JSON.stringify({ type: "error", error })}\n\n`,
  keepAliveFrame: 'event: ping\ndata: {"type":"ping"}\n\n',
};
