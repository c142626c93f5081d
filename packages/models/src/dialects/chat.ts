import { type Json, objectOf, objectsOf, textOf } from "../json.ts";
import { itemsOf, pickFields, withoutRemoteParts, withTools } from "./confine.ts";
import { bearer, type Dialect, pickHeaders } from "./dialect.ts";
import { openAiUsage } from "./openai-usage.ts";

const FIELDS = [
  ...["max_tokens", "max_completion_tokens", "stream", "temperature", "top_p", "stop", "seed", "response_format"],
  ...["frequency_penalty", "presence_penalty", "tools", "tool_choice", "parallel_tool_calls"],
  ...["reasoning_effort", "thinking", "verbosity", "prompt_cache_key"],
];

const ownTools = (tools: unknown) => objectsOf(tools).filter(({ type }) => type === "function" || type === "custom");

function errorIn(chunks: readonly Json[]): Json | undefined {
  const error = chunks.find((chunk) => chunk.error != null)?.error;
  if (error !== undefined) return typeof error === "string" ? { message: error } : objectOf(error);
  const choices = chunks.flatMap((chunk) => objectsOf(chunk.choices));
  const failed = choices.find((choice) => /error|insufficient_system_resource/.test(textOf(choice.finish_reason)));
  return failed && { message: `finish_reason was ${failed.finish_reason}` };
}

/** Moonshot's own switch for thinking, which must not contradict the effort. */
function thinkingAt(effort: string, thinking: unknown): Json | undefined {
  if (thinking == null) return undefined;
  if (effort === "none") return { type: "disabled" };
  return { ...objectOf(thinking), type: "enabled", ...("effort" in objectOf(thinking) ? { effort } : {}) };
}

export const chat: Dialect = {
  path: "/chat/completions",
  headers: (sent, key) => ({ ...pickHeaders(sent, ["user-agent"]), ...bearer(key) }),

  confine(body, model, effort) {
    const conversation = itemsOf(body, "messages").map((message) =>
      "tools" in message ? { ...message, tools: ownTools(message.tools) } : message,
    );
    return {
      ...withTools(pickFields(body, FIELDS), ownTools(body.tools)),
      ...(effort ? { reasoning_effort: effort, thinking: thinkingAt(effort, body.thinking) } : {}),
      ...(body.stream ? { stream_options: { include_usage: true } } : {}),
      model,
      messages: withoutRemoteParts(conversation, "text"),
    };
  },

  plainRequest: { messages: [{ role: "user", content: "Say OK." }], max_completion_tokens: 256 },

  readWhole(body) {
    const choices = objectsOf(body.choices);
    return {
      isWhole: choices.length > 0,
      usage: openAiUsage(objectOf(body.usage)),
      toolCalls: choices.flatMap((choice) => objectsOf(objectOf(choice.message).tool_calls)).length,
      error: errorIn([body]),
    };
  },

  readStream(events) {
    const choices = events.flatMap((event) => objectsOf(event.choices));
    // Moonshot puts the usage in the last choice.
    const holders = events.flatMap((event) => [...objectsOf(event.choices), event]);
    const usage = holders.map((holder) => openAiUsage(objectOf(holder.usage))).findLast(Boolean) ?? null;
    const isDone = choices.length > 0 && events.some((event) => event.type === "done");
    const isWhole = isDone || (usage !== null && choices.some((choice) => choice.finish_reason));
    const calls = choices
      .flatMap((choice) => objectsOf(objectOf(choice.delta).tool_calls))
      .filter((call) => objectOf(call.function ?? call.custom).name);
    return {
      isWhole,
      usage: isWhole ? usage : null,
      toolCalls: new Set(calls.map((call) => `${call.index} ${call.id}`)).size,
      error: errorIn(events),
    };
  },

  errorBody: (error) => ({ error }),
  errorFrame: (error) => `data: ${JSON.stringify({ error })}\n\n`,
  keepAliveFrame: ": keep-alive\n\n",
};
