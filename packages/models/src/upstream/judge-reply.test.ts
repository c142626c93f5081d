import { expect, test } from "vitest";
import { DIALECTS } from "../dialects/index.ts";
import { resolveModel } from "../resolve-model.ts";
import { judgeReply } from "./judge-reply.ts";

const model = resolveModel("openai/gpt-5");
const judge = (protocol, text, status = 200) =>
  judgeReply({ status, text, headers: {}, wasSent: true }, { model, dialect: DIALECTS[protocol], body: "{}" });
const stream = (...events) =>
  events.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\r\n\r\n`).join("");
const stop = { choices: [{ delta: {}, finish_reason: "stop" }] };

test("counts Google's thinking, which is only in the total, and its calls, which share an index", () => {
  const call = (id) => ({ choices: [{ delta: { tool_calls: [{ index: 0, id, function: { name: "f" } }] } }] });
  const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 115 };
  expect(judge("chat", stream(call("a"), call("b"), { ...stop, usage }, "[DONE]"))).toMatchObject({
    usage: { inputTokens: 10, outputTokens: 105 },
    toolCalls: 2,
  });
});

test("finds Moonshot's usage in the last choice", () => {
  const usage = { prompt_tokens: 10, completion_tokens: 5, cached_tokens: 8 };
  expect(judge("chat", stream({ choices: [{ finish_reason: "stop", usage }] }, "[DONE]")).usage).toEqual({
    inputTokens: 2,
    cacheReadTokens: 8,
    cacheWriteTokens: 0,
    outputTokens: 5,
  });
});

test("counts Anthropic's compactions and hour-long cache writes", () => {
  const cache = { cache_creation_input_tokens: 7, cache_creation: { ephemeral_1h_input_tokens: 4 } };
  const iterations = [
    { type: "compaction", input_tokens: 500, output_tokens: 50 },
    { type: "message", input_tokens: 10, output_tokens: 5 },
  ];
  const text = stream(
    { type: "message_start", message: { usage: { input_tokens: 10, output_tokens: 1, ...cache } } },
    { type: "message_delta", usage: { input_tokens: null, output_tokens: 5, iterations } },
    { type: "message_stop" },
  );
  expect(judge("messages", text).usage).toEqual({
    inputTokens: 510,
    cacheReadTokens: 0,
    cacheWriteTokens: 7,
    hourCacheWriteTokens: 4,
    outputTokens: 55,
  });
});

test.each([
  ["context_length_exceeded", "refusal"],
  ["invalid_prompt", "refusal"],
  ["insufficient_quota", "halt"],
  ["rate_limit_exceeded", "retry"],
  ["server_error", "retry"],
])("%s inside a stream is a %s", (code, kind) => {
  const failed = { type: "response.failed", response: { error: { code, message: "No." } } };
  expect(judge("responses", stream({ type: "response.created" }, failed)).kind).toBe(kind);
  expect(judge("responses", stream({ type: "error", code, message: "No." })).kind).toBe(kind);
});

test.each([
  ["nothing", ""],
  ["a web page", "<html>Bad gateway</html>"],
  ["no choices", '{"choices":[]}'],
  ["only its end", stream("[DONE]")],
  ["a garbled event", stream('{"choi', stop, "[DONE]")],
  ["a cut before its usage", stream(stop)],
  ["an error as its finish", stream({ choices: [{ finish_reason: "error" }] }, "[DONE]")],
])("a 200 with %s is retried", (_, text) => {
  expect(judge("chat", text).kind).toBe("retry");
});

test("reads Google's list of one error", () => {
  const text = JSON.stringify([{ error: { code: 400, message: "Please pass a valid API key" } }]);
  expect(judge("chat", text, 400).kind).toBe("halt");
});

test("a stream that is refused costs nothing only if no output had come", () => {
  const error = { type: "error", error: { type: "invalid_request_error", message: "Output blocked" } };
  expect(judge("messages", stream({ type: "message_start" }, { type: "content_block_delta" }, error))).toMatchObject({
    kind: "refusal",
    usage: null,
  });
  expect(judge("responses", stream({ type: "response.created" }, error)).usage).toMatchObject({ outputTokens: 0 });
});
