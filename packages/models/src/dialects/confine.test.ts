import { InputError } from "@legwork/core";
import { expect, test } from "vitest";
import { DIALECTS } from "./index.ts";

const WEB = "https://example.com/a.png";
const INLINE = "data:image/png;base64,AAAA";
const confine = (protocol, body, effort = undefined, model = "big") =>
  JSON.parse(JSON.stringify(DIALECTS[protocol].confine({ messages: [], input: [], ...body }, model, effort)));
const own = { type: "function", name: "own" };
const removed = (type) => ({ type, text: expect.stringContaining("Removed") });

test("Messages loses hosted tools, servers, containers and other models", () => {
  const hosted = ["web_search_20250305", "web_fetch_20250910", "code_execution_20250825", "mcp_toolset", "advisor_1"];
  const kept = [{ name: "Bash" }, { type: "bash_20250124", name: "bash" }];
  const added = { type: "tool_addition", tool: { type: "tool_definition", definition: { type: hosted[0] } } };
  const body = {
    messages: [{ role: "system", content: [added] }],
    tools: [...kept, ...hosted.map((type) => ({ type, name: type }))],
    tool_choice: { type: "tool", name: hosted[0] },
    mcp_servers: [{ url: WEB }],
    container: "c",
    fallbacks: [{ model: "dearer" }],
    speed: "fast",
  };
  expect(confine("messages", body)).toEqual({ model: "big", tools: kept, messages: [{ role: "system", content: [] }] });
});

test("Messages loses what the provider would fetch, at any depth, but not a tool's own arguments", () => {
  const [linked, filed] = [
    { url: WEB, type: "url" },
    { file_id: "f", type: "file" },
  ];
  const inline = { type: "image", source: { type: "base64", data: "AAAA" } };
  const use = { type: "tool_use", input: { source: linked, image_url: WEB, content: [{ file_id: "f" }] } };
  const nested = (part) => ({
    type: "tool_result",
    content: [{ type: "document", source: { type: "content", content: [part] } }],
  });
  const content = [inline, use, { type: "document", source: filed }, nested({ type: "image", source: linked })];
  expect(confine("messages", { messages: [{ role: "user", content }] }).messages[0].content).toEqual([
    inline,
    use,
    removed("text"),
    nested(removed("text")),
  ]);
});

test("Responses loses hosted tools wherever they are listed, and stores nothing", () => {
  const hosted = [
    ...["web_search", "file_search", "code_interpreter", "mcp", "image_generation", "new"].map((type) => ({ type })),
    { type: "shell", environment: { type: "container_auto" } },
    { type: "tool_search", execution: "server" },
  ];
  const holders = (tools) => ({
    tools,
    input: [
      { type: "additional_tools", role: "developer", tools: [...tools, { type: "namespace", name: "n", tools }] },
      { type: "tool_search_output", tools },
    ],
  });
  const extras = { store: true, background: true, service_tier: "priority", tool_choice: { type: "web_search" } };
  expect(confine("responses", { ...holders([own, ...hosted]), ...extras })).toEqual({
    ...holders([own]),
    model: "big",
    store: false,
  });
});

test("Responses loses linked images and files, in tool results too", () => {
  const inline = { type: "input_image", image_url: INLINE };
  const linked = [{ image_url: WEB }, { file_url: WEB }, { file_id: "f" }, { file_data: WEB }];
  const items = (parts) => [
    { role: "user", content: [inline, ...parts] },
    { type: "function_call_output", output: parts },
  ];
  expect(confine("responses", { input: items(linked) }).input).toEqual(items(linked.map(() => removed("input_text"))));
});

test.each([
  ["responses", { previous_response_id: "resp_1" }],
  ["responses", { conversation: "conv_1" }],
  ["responses", { prompt: { id: "pmpt_1" } }],
  ["responses", { input: [{ type: "item_reference", id: "msg_1" }] }],
  ["responses", { input: [{ id: "msg_1" }] }],
  ["messages", { thread: { type: "continue", previous_message_id: "msg_1" } }],
])("%s refuses stored state: %j", (protocol, body) => {
  expect(() => confine(protocol, body)).toThrow(InputError);
});

test("Chat loses every provider's way to search or switch model, and always asks for usage", () => {
  const inline = { type: "image_url", image_url: { url: INLINE } };
  const linked = [
    { image_url: { url: WEB } },
    { video_url: { url: WEB } },
    { video: [WEB] },
    { file: { file_id: "f" } },
  ];
  const body = {
    messages: [{ role: "user", content: [inline, ...linked] }],
    tools: [{ type: "builtin_function", function: { name: "$web_search" } }],
    tool_choice: "required",
    stream: true,
    stream_options: { include_usage: false },
    ...{ web_search_options: {}, plugins: [{ id: "web" }], models: ["dearer"], extra_body: {}, n: 100, store: true },
  };
  expect(confine("chat", body)).toEqual({
    model: "big",
    messages: [{ role: "user", content: [inline, ...linked.map(() => removed("text"))] }],
    stream: true,
    stream_options: { include_usage: true },
  });
});

test("the sweep's effort replaces the client's, in mid-conversation too", () => {
  const [max, low] = [{ effort: "max" }, { effort: "low" }];
  const update = (reasoning) => [{ type: "configuration_update", reasoning }];
  const asked = { reasoning: { ...max, summary: "auto" }, input: update(max) };
  expect(confine("responses", asked, "low")).toMatchObject({
    reasoning: { ...low, summary: "auto" },
    input: update(low),
  });
  expect(confine("responses", asked)).toMatchObject(asked);
  expect(confine("chat", { reasoning_effort: "max", thinking: { type: "disabled" } }, "low")).toMatchObject({
    reasoning_effort: "low",
    thinking: { type: "enabled" },
  });
  const config = (output_config) => ({ output_config, messages: [{ role: "system", content: [], output_config }] });
  expect(confine("messages", config(max), "low")).toMatchObject(config(low));
});

test("each Claude model gets the effort in the form that it takes", () => {
  const body = { max_tokens: 1000, temperature: 0 };
  const sent = (model, effort, more = {}) => {
    const { model: _, messages: __, ...rest } = confine("messages", { ...body, ...more }, effort, model);
    return rest;
  };
  expect(sent("claude-opus-4-6", "high")).toEqual({
    max_tokens: 1000,
    thinking: { type: "adaptive" },
    output_config: { effort: "high" },
  });
  expect(sent("claude-haiku-4-5", "low")).toEqual({
    max_tokens: 3048,
    thinking: { type: "enabled", budget_tokens: 2048 },
  });
  expect(sent("claude-haiku-4-5", "low", { tool_choice: { type: "any" } }).thinking).toBeUndefined();
  expect(sent("claude-opus-4-6", "none")).toEqual({ ...body, thinking: { type: "disabled" } });
});
