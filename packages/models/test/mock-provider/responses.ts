import type { Json } from "../../src/json.ts";
import { type Answer, halves, namedFrame, type ToolCall, type Wire } from "./script.ts";

/** An output item: as it opens, the events that fill it, and as it ends. */
interface Item {
  added: Json;
  events: Json[];
  done: Json;
}

function messageItem({ id, text }: Answer): Item {
  const part = { type: "output_text", text, annotations: [] };
  const done = { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content: [part] };
  const events = [
    { type: "response.content_part.added", part: { ...part, text: "" } },
    ...halves(text).map((delta) => ({ type: "response.output_text.delta", delta })),
    { type: "response.output_text.done", text },
    { type: "response.content_part.done", part },
  ];
  return {
    added: { ...done, status: "in_progress", content: [] },
    events: events.map((event) => ({ ...event, content_index: 0 })),
    done,
  };
}

function callItem({ id, name, namespace, input, isCustom }: ToolCall): Item {
  const [type, field, prefix] = isCustom ? ["custom_tool_call", "input", "ctc"] : ["function_call", "arguments", "fc"];
  const done = { type, id: `${prefix}_${id}`, call_id: id, name, namespace, status: "completed", [field]: input };
  return {
    added: { ...done, status: "in_progress", [field]: "" },
    events: [
      ...halves(input).map((delta) => ({ type: `response.${type}_${field}.delta`, delta })),
      { type: `response.${type}_${field}.done`, [field]: input },
    ],
    done,
  };
}

function itemsOf(answer: Answer): Item[] {
  return [...(answer.text ? [messageItem(answer)] : []), ...answer.calls.map(callItem)];
}

function usageOf({ usage }: Answer): Json | undefined {
  if (!usage) return undefined;
  const input = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  return {
    input_tokens: input,
    input_tokens_details: { cached_tokens: usage.cacheReadTokens, cache_write_tokens: usage.cacheWriteTokens },
    output_tokens: usage.outputTokens,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: input + usage.outputTokens,
  };
}

export const responses: Wire = {
  whole: (answer, { model }) => ({
    id: `resp_${answer.id}`,
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model,
    status: answer.isCutOff ? "incomplete" : "completed",
    error: null,
    incomplete_details: answer.isCutOff ? { reason: "max_output_tokens" } : null,
    output: itemsOf(answer).map((item) => item.done),
    usage: usageOf(answer),
  }),

  frames(answer, request) {
    const response = responses.whole(answer, request);
    const opening = { status: "in_progress", incomplete_details: null, output: [], usage: null };
    return [
      { type: "response.created", response: { ...response, ...opening } },
      ...itemsOf(answer).flatMap(({ added, events, done }, output_index) => [
        { type: "response.output_item.added", output_index, item: added },
        ...events.map((event) => ({ ...event, output_index, item_id: done.id })),
        { type: "response.output_item.done", output_index, item: done },
      ]),
      { type: `response.${response.status}`, response },
    ].map((event, sequence_number) => namedFrame({ ...event, sequence_number }));
  },

  error: (message, code) => ({ error: { message, type: code, param: null, code } }),
  overloadFrame: namedFrame({
    type: "response.failed",
    response: { status: "failed", error: { code: "server_error", message: "Overloaded" } },
  }),
};
