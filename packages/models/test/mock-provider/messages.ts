import { type Json, parseJson } from "../../src/json.ts";
import { type Answer, halves, namedFrame, type Wire } from "./script.ts";

function usageOf({ usage }: Answer): Json | undefined {
  if (!usage) return undefined;
  return {
    input_tokens: usage.inputTokens,
    cache_read_input_tokens: usage.cacheReadTokens,
    cache_creation_input_tokens: usage.cacheWriteTokens,
    output_tokens: usage.outputTokens,
  };
}

function stopOf({ isCutOff, calls }: Answer): Json {
  return { stop_reason: isCutOff ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn", stop_sequence: null };
}

export const messages: Wire = {
  whole: (answer, { model }) => ({
    id: `msg_${answer.id}`,
    type: "message",
    role: "assistant",
    model,
    content: [
      ...(answer.text ? [{ type: "text", text: answer.text }] : []),
      ...answer.calls.map(({ id, name, input }) => ({ type: "tool_use", id, name, input: parseJson(input) ?? input })),
    ],
    ...stopOf(answer),
    usage: usageOf(answer),
  }),

  frames(answer, request) {
    const text = {
      start: { type: "text", text: "" },
      deltas: halves(answer.text).map((piece) => ({ type: "text_delta", text: piece })),
    };
    const calls = answer.calls.map(({ id, name, input }) => ({
      start: { type: "tool_use", id, name, input: {} },
      deltas: halves(input).map((piece) => ({ type: "input_json_delta", partial_json: piece })),
    }));
    const usage = usageOf(answer);
    const opening = { content: [], stop_reason: null, usage: usage && { ...usage, output_tokens: 1 } };
    return [
      { type: "message_start", message: { ...messages.whole(answer, request), ...opening } },
      ...[...(answer.text ? [text] : []), ...calls].flatMap(({ start, deltas }, index) => [
        { type: "content_block_start", index, content_block: start },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: stopOf(answer), usage: usage && { output_tokens: usage.output_tokens } },
      { type: "message_stop" },
    ].map(namedFrame);
  },

  error: (message, code) => ({ type: "error", error: { type: code, message } }),
  overloadFrame: namedFrame({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }),
};
