import { mkdtemp, rm } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { HaltError } from "@legwork/core";
import { jsonSchema, streamText, tool } from "ai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CALL_USD, KEY, rig } from "../../test/gateway-rig.ts";
import { MOCK_USAGE } from "../../test/mock-provider/index.ts";
import { languageModel, PROTOCOLS } from "../index.ts";

describe.each(PROTOCOLS)("over %s", (protocol) => {
  test.each([true, false])("meters a call exactly (stream: %s)", async (stream) => {
    const script = [{ text: "Looking.", tool: { name: "look", input: { at: "roof" } } }];
    const { send, calls, reserved, mock, gateway } = await rig({
      protocol,
      script,
      usage: { cacheWriteTokens: 400 },
      effort: "high",
    });
    const response = await send({ stream, model: "dearer" });
    expect(response.status).toBe(200);
    expect(response.headers.get("content-type")).toBe(stream ? "text/event-stream" : "application/json");
    expect(mock.requests).toMatchObject([{ model: "big", key: KEY, effort: "high" }]);
    expect(JSON.stringify(mock.requests)).not.toContain(gateway.token);
    expect(calls).toMatchObject([{ toolCalls: 1, costUsd: 0.0041, fault: null }]);
    expect(calls[0].usage).toEqual({ ...MOCK_USAGE, cacheWriteTokens: 400 });
    expect(reserved[0]).toBeGreaterThan(0.0041);
    expect([gateway.turns(), gateway.answered(), gateway.outcome()]).toEqual([1, 1, undefined]);
  });

  test("carries a streamed tool loop on the AI SDK, through slow replies", async () => {
    const script = [{ shell: ["echo é😀", "ls"], delayMs: 60 }, { text: "All done." }];
    const { gateway, model, mock, calls } = await rig({ protocol, script, keepAliveSeconds: 0.01 });
    const inputSchema = jsonSchema({ type: "object", properties: { command: { type: "string" } } });
    const result = streamText({
      model: languageModel({ ...model, ...gateway }),
      prompt: "Go",
      maxOutputTokens: 1000,
      tools: { shell: tool({ inputSchema, execute: async ({ command }) => `ran ${command}` }) },
      stopWhen: ({ steps }) => steps.length > 3,
      maxRetries: 0,
    });
    expect(await result.text).toBe("All done.");
    expect(mock.requests[1]).toMatchObject({ turn: 1, toolResults: ["ran echo é😀", "ran ls"] });
    expect(calls.map((call) => call.toolCalls)).toEqual([2, 0]);
  });

  test("keeps a waiting client alive, and puts a late refusal inside the stream", async () => {
    const script = [{ delayMs: 80, fault: { status: 400, message: "prompt is too long" } }];
    const { send } = await rig({ protocol, script, keepAliveSeconds: 0.01 });
    const frames = (await (await send({ stream: true })).text()).trim().split("\n\n");
    expect(frames[0]).toMatch(/ping|keep-?alive/);
    expect(frames.at(-1)).toContain("prompt is too long");
  });
});

test("takes only its own token, and has no other routes", async () => {
  const { send, mock, gateway } = await rig({ protocol: "responses" });
  expect((await send({}, { headers: { authorization: `Bearer ${KEY}` } })).status).toBe(401);
  for (const path of ["/files", "/batches", "/responses/resp_1", "/responses/../files", "/messages", "/models"]) {
    expect((await send({}, { path })).status).toBe(404);
    expect((await send({}, { path, method: "GET", body: null })).status).toBe(404);
  }
  expect([mock.requests, mock.otherRequests, gateway.turns()]).toEqual([[], [], 0]);
});

test("passes on only known headers, and no query", async () => {
  const { send, mock } = await rig({ protocol: "messages" });
  const headers = { "anthropic-beta": "effort-1,mcp-client-2,web-fetch-3", "openai-project": "p", cookie: "c" };
  await send({}, { headers, path: "/messages?beta=true&x=1" });
  const { path, headers: seen } = mock.requests[0];
  expect([path, seen["anthropic-beta"], seen["anthropic-version"]]).toEqual(["/v1/messages", "effort-1", "2023-06-01"]);
  expect([seen["openai-project"], seen.cookie, seen.authorization]).toEqual([undefined, undefined, undefined]);
});

test("counts tokens without taking a turn", async () => {
  const { send, gateway, calls } = await rig({ protocol: "messages" });
  expect(await (await send({}, { path: "/messages/count_tokens" })).json()).toEqual({ input_tokens: 1000 });
  expect([gateway.turns(), calls]).toEqual([0, []]);
});

test.each([
  ["text", "{"],
  ["a list", "[]"],
  ["no conversation", "{}"],
  ["deep nesting", `{"messages":[{"content":${"[".repeat(20_000)}${"]".repeat(20_000)}}]}`],
  ["odd types", '{"messages":[null,3]}'],
])("a request with %s is the agent's mistake, and no fault", async (_, body) => {
  const { send, gateway, mock } = await rig();
  expect((await send({}, { body })).status).toBe(400);
  expect([gateway.outcome(), mock.requests]).toEqual([undefined, []]);
});

test("takes the key out of answers and refusals", async () => {
  const script = ({ index }) => (index ? { fault: { status: 400, message: `Odd: ${KEY}` } } : { text: `It is ${KEY}` });
  const { send, calls, gateway } = await rig({ script });
  const seen = [await (await send()).text(), await (await send()).text(), JSON.stringify(calls), gateway.lastRefusal()];
  for (const each of seen) expect(each).toContain("[key]");
  expect(seen.join()).not.toContain(KEY);
});

test("reads the key only when a call needs it", async () => {
  const { send, gateway, mock } = await rig({ env: {} });
  expect(gateway.outcome()).toBeUndefined();
  await send();
  expect(gateway.outcome()).toEqual({ fault: new HaltError("acme/big needs a key. Set ACME_KEY.") });
  expect(mock.requests).toEqual([]);
});

test("sends nothing that the budget can't cover", async () => {
  const spent = new HaltError("The budget is spent.");
  const { send, gateway, mock } = await rig({ spend: { reserve: () => Promise.reject(spent) } });
  expect((await send()).status).toBe(403);
  expect(gateway.outcome().fault).toBe(spent);
  expect(mock.requests).toEqual([]);
});

test("an interrupt is a fault, and cuts off the call under way", async () => {
  const interrupt = new AbortController();
  const { send, gateway, mock, calls } = await rig({ script: [{ fault: "stall" }], signal: interrupt.signal });
  const sent = send();
  await vi.waitUntil(() => mock.requests.length, { interval: 5 });
  interrupt.abort(new Error("Interrupted"));
  await sent;
  expect(gateway.outcome()).toEqual({ fault: new Error("Interrupted") });
  expect(calls).toMatchObject([{ usage: null, costUsd: null }]);
});

test("serves a socket, and charges a client that hangs up", async () => {
  const held = Promise.withResolvers();
  const script = ({ index }) => (index === 0 ? { text: "Hi" } : held.promise);
  const { gateway, mock, calls } = await rig({ script, keepAliveSeconds: 0.02 });
  const folder = await mkdtemp(join(tmpdir(), "gateway-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const socketPath = join(folder, "s");
  await gateway.listen(socketPath);
  const open = () =>
    new Promise((resolve, reject) => {
      const headers = { "x-api-key": gateway.token, "transfer-encoding": "chunked" };
      const client = request({ socketPath, path: "/v1/chat/completions", method: "POST", headers }, resolve);
      client.on("error", reject).end('{"messages":[],"stream":true}');
    });

  expect(await text(await open())).toContain("[DONE]");
  (await open()).destroy();
  await vi.waitUntil(() => mock.requests.length === 2, { interval: 5 });
  const closing = gateway.close();
  held.resolve({ text: "Too late" });
  await closing;
  expect(calls.map((call) => call.costUsd)).toEqual([CALL_USD, CALL_USD]);
  expect(gateway.outcome()).toBeUndefined();
  await expect(open()).rejects.toThrow();
});

test("a call that outlasts the grace is recorded at an unknown cost, and is no fault", async () => {
  const { send, gateway, mock, calls } = await rig({ script: [{ delayMs: 60_000 }], graceSeconds: 0.02 });
  const sent = send();
  await vi.waitUntil(() => mock.requests.length, { interval: 5 });
  await gateway.close();
  expect((await sent).status).toBe(403);
  expect(calls).toMatchObject([{ usage: null, costUsd: null }]);
  expect(gateway.outcome()).toBeUndefined();
});
