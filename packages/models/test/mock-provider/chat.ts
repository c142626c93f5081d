import { type Json, objectOf } from "../../src/json.ts";
import { type Answer, halves, type ToolCall, type Wire } from "./script.ts";

function usageOf({ usage }: Answer): Json | undefined {
  if (!usage) return undefined;
  const input = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  return {
    prompt_tokens: input,
    prompt_tokens_details: { cached_tokens: usage.cacheReadTokens, cache_write_tokens: usage.cacheWriteTokens },
    completion_tokens: usage.outputTokens,
    total_tokens: input + usage.outputTokens,
  };
}

const finishOf = ({ isCutOff, calls }: Answer) => (isCutOff ? "length" : calls.length > 0 ? "tool_calls" : "stop");
const callOf = ({ id, name, input }: ToolCall) => ({ id, type: "function", function: { name, arguments: input } });
const frame = (chunk: Json) => `data: ${JSON.stringify(chunk)}\n\n`;

export const chat: Wire = {
  whole(answer, { model }) {
    const tool_calls = answer.calls.length > 0 ? answer.calls.map(callOf) : undefined;
    const message = { role: "assistant", content: answer.text || null, tool_calls };
    return {
      id: `chatcmpl-${answer.id}`,
      object: "chat.completion",
      created: Math.floor(Date.now() / 1000),
      model,
      choices: [{ index: 0, message, finish_reason: finishOf(answer) }],
      usage: usageOf(answer),
    };
  },

  frames(answer, request) {
    const { usage, ...whole } = chat.whole(answer, request);
    const chunk = (choices: Json[]) => ({ ...whole, object: "chat.completion.chunk", choices });
    const deltas = [
      { role: "assistant", content: "" },
      ...halves(answer.text).map((content) => ({ content })),
      ...answer.calls.flatMap((call, index) => [
        { tool_calls: [{ index, ...callOf({ ...call, input: "" }) }] },
        ...halves(call.input).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
    ];
    const chunks = [
      ...deltas.map((delta) => chunk([{ index: 0, delta, finish_reason: null }])),
      chunk([{ index: 0, delta: {}, finish_reason: finishOf(answer) }]),
      // As at OpenAI, a stream has its usage only on request.
      ...(usage && objectOf(request.body.stream_options).include_usage ? [{ ...chunk([]), usage }] : []),
    ];
    return [...chunks.map(frame), "data: [DONE]\n\n"];
  },

  error: (message, code) => ({ error: { message, type: code, param: null, code } }),
  overloadFrame: frame({ error: { message: "Overloaded", type: "server_error" } }),
};
