import { isObject, type Json, objectOf, objectsOf, textOf } from "../json.ts";
import { itemsOf, pickFields, storedStateError, withoutRemoteParts, withTools } from "./confine.ts";
import { bearer, type Dialect, pickHeaders, type Reading } from "./dialect.ts";
import { openAiUsage } from "./openai-usage.ts";

const FIELDS = [
  ...["instructions", "max_output_tokens", "stream", "stream_options", "temperature", "top_p", "truncation", "text"],
  ...["tools", "tool_choice", "parallel_tool_calls", "reasoning", "include", "context_management"],
  ...["prompt_cache_key", "prompt_cache_retention", "client_metadata"],
];
/** The last tells OpenAI that the tools are in an `additional_tools` item. */
const HEADERS = ["user-agent", "originator", "session-id", "thread-id", "x-openai-internal-codex-responses-lite"];
const ENDINGS = ["response.completed", "response.incomplete", "response.failed"];

/** The tools that the client runs itself. */
function ownTools(tools: unknown): Json[] {
  return objectsOf(tools).flatMap((tool) => {
    if (tool.type === "namespace") {
      const inner = ownTools(tool.tools);
      return inner.length > 0 ? [{ ...tool, tools: inner }] : [];
    }
    const isOwn =
      ["function", "custom", "local_shell", "apply_patch"].includes(textOf(tool.type)) ||
      (tool.type === "shell" && objectOf(tool.environment).type === "local") ||
      (tool.type === "tool_search" && tool.execution === "client");
    return isOwn ? [tool] : [];
  });
}

function confineItem(item: Json, effort: string | undefined): Json {
  if (item.type === "item_reference" || (item.type == null && item.role == null)) {
    throw storedStateError("item_reference");
  }
  return {
    ...item,
    ...("tools" in item ? { tools: ownTools(item.tools) } : {}),
    ...(effort && item.type === "configuration_update" && item.reasoning ? { reasoning: { effort } } : {}),
  };
}

const callsIn = (items: Json[]) => items.filter((item) => textOf(item.type).endsWith("_call")).length;

function readWhole(body: Json): Reading {
  return {
    isWhole: Array.isArray(body.output) && ["completed", "incomplete"].includes(textOf(body.status ?? "completed")),
    usage: openAiUsage(objectOf(body.usage)),
    toolCalls: callsIn(objectsOf(body.output)),
    error: isObject(body.error) ? body.error : undefined,
  };
}

export const responses: Dialect = {
  path: "/responses",
  headers: (sent, key) => ({ ...pickHeaders(sent, HEADERS), ...bearer(key) }),

  confine(body, model, effort) {
    const stored = ["previous_response_id", "conversation", "prompt"].find((field) => body[field] != null);
    if (stored) throw storedStateError(stored);
    const input =
      typeof body.input === "string" ? body.input : itemsOf(body, "input").map((item) => confineItem(item, effort));
    // The "pro" mode is in effect another model.
    const { mode: _, ...reasoning } = objectOf(body.reasoning);
    return {
      ...withTools(pickFields(body, FIELDS), ownTools(body.tools)),
      reasoning: effort || body.reasoning ? { ...reasoning, ...(effort && { effort }) } : undefined,
      model,
      instructions: textOf(body.instructions) || undefined,
      input: withoutRemoteParts(input, "input_text"),
      store: false,
    };
  },

  plainRequest: { input: "Say OK.", max_output_tokens: 256, store: false },

  readWhole,

  readStream(events) {
    const ending = events.find((event) => ENDINGS.includes(textOf(event.type)));
    const failure = events.find((event) => event.type === "error");
    const reading = readWhole(objectOf(ending?.response));
    const done = events.filter((event) => event.type === "response.output_item.done");
    return {
      isWhole: ending !== undefined && ending.type !== "response.failed",
      usage: reading.usage,
      toolCalls: Math.max(reading.toolCalls, callsIn(done.map((event) => objectOf(event.item)))),
      error: reading.error ?? (failure && objectOf(failure.error ?? failure)),
    };
  },

  errorBody: (error) => ({ error }),
  errorFrame(error) {
    const event = { type: "response.failed", sequence_number: 0, response: { status: "failed", error } };
    return `event: response.failed\ndata: ${JSON.stringify(event)}\n\n`;
  },
  // Codex times the gaps between events, so a comment would not do.
  keepAliveFrame: 'event: keepalive\ndata: {"type":"keepalive"}\n\n',
};
