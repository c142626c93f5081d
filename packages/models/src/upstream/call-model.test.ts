import { HaltError } from "@legwork/core";
import { describe, expect, test, vi } from "vitest";
import { CALL_USD, KEY, rig } from "../../test/gateway-rig.ts";
import { PROTOCOLS } from "../index.ts";
import { backoffMs } from "./backoff.ts";
import { callSize } from "./call-size.ts";

const FAULTS = [{ status: 429 }, { status: 500 }, { status: 529 }, "stall", "cut", "short", "stream-error"];

describe.each(PROTOCOLS)("over %s", (protocol) => {
  test.each([true, false])("every fault is retried out of the client's sight (stream: %s)", async (stream) => {
    const script = ({ index }) => ({ text: index < FAULTS.length ? "XXXX" : "YYYY", fault: FAULTS[index] });
    const provider = { retries: 9, maxWaitSeconds: 0.005, stallSeconds: 0.4 };
    const { send, calls, reserved, gateway } = await rig({ protocol, script, provider });
    const text = await (await send({ stream })).text();
    expect(text).toContain("YY");
    expect(text).not.toMatch(/XX|Overloaded/);
    expect(calls.map((call) => call.costUsd).slice(0, 6)).toEqual([0, 0, 0, null, null, null]);
    expect(calls.map((call) => call.fault === null)).toEqual([...FAULTS.map(() => false), true]);
    expect([calls.at(-1).costUsd, reserved.length]).toEqual([CALL_USD, 8]);
    await gateway.close();
    expect([gateway.turns(), gateway.outcome()]).toEqual([1, undefined]);
  });
});

test.each(FAULTS)("%j without end is a fault, but no halt", async (fault) => {
  const provider = { retries: 1, stallSeconds: fault === "stall" ? 0.1 : 60 };
  const { send, gateway, calls } = await rig({ script: [{ text: "Hello", fault }], provider });
  expect((await send({ stream: true })).status).toBe(403);
  expect([gateway.ended.aborted, calls.length]).toEqual([true, 2]);
  expect(gateway.outcome().fault.message).toMatch(/^acme\/big .* It failed 2 times in a row\.$/);
  expect(gateway.outcome().fault).not.toBeInstanceOf(HaltError);
});

test("a server that is down costs nothing", async () => {
  const { send, gateway, calls, mock } = await rig();
  await mock.close();
  await send();
  expect(gateway.outcome().fault.message).toContain("could not be reached (ECONNREFUSED)");
  expect(calls.map((call) => call.costUsd)).toEqual([0, 0, 0]);
});

test.each([
  [{ status: 401, message: `Bad key ${KEY.slice(0, 12)}…` }, "Check ACME_KEY"],
  [{ status: 400, message: "API key not valid. Please pass a valid API key." }, "Check ACME_KEY"],
  [{ status: 400, message: "This organization has been disabled." }, "Check ACME_KEY"],
  [{ status: 404, message: "model: big" }, "Check the model's name"],
  [{ status: 400, message: "Invalid model name passed in" }, "Check the model's name"],
  [{ status: 307 }, "its provider's URL"],
  [{ status: 402 }, "Add credit"],
  [{ status: 429, code: "insufficient_quota" }, "Add credit"],
  [{ status: 400, message: "Your credit balance is too low to access the API." }, "Add credit"],
])("%j halts at once", async (fault, fix) => {
  const { send, gateway, calls } = await rig({ script: [{ fault }] });
  const seen = await (await send()).text();
  const { fault: error } = gateway.outcome();
  expect(error).toBeInstanceOf(HaltError);
  expect(error.message).toContain(fix);
  expect(calls).toHaveLength(1);
  expect(JSON.stringify([seen, error.message, calls])).not.toContain("sk-mock");
});

describe.each(PROTOCOLS)("a 403 over %s", (protocol) => {
  const forbidden = { fault: { status: 403, message: `No access for ${KEY.slice(0, 9)}*****cdef` } };

  test("halts if a plain request gets one too", async () => {
    const { send, gateway, calls } = await rig({ protocol, script: [forbidden] });
    await send();
    const { fault } = gateway.outcome();
    expect([fault instanceof HaltError, calls.length]).toEqual([true, 2]);
    expect(fault.message).toMatch(/403: "No access for \[key\]".*may use this model/);
  });

  test("is the sender's own doing if only its request gets one", async () => {
    const script = ({ prompt }) => (prompt === "Hello" ? forbidden : { text: "OK" });
    const { send, gateway, calls } = await rig({ protocol, script });
    expect((await send()).status).toBe(400);
    await gateway.close();
    expect([gateway.outcome(), gateway.answered(), gateway.refusedFor()]).toEqual([undefined, 0, "text"]);
    expect(calls.map((call) => call.costUsd)).toEqual([0, CALL_USD, 0]);
  });

  test("is not seen if it passes", async () => {
    const { send } = await rig({ protocol, script: ({ index }) => (index === 0 ? forbidden : { text: "Fine" }) });
    expect(await (await send()).text()).toContain("Fine");
  });
});

test("a refusal inside a 200 reaches the client as a 400", async () => {
  const { send } = await rig({ script: [{ fault: { status: 200, code: "context_length_exceeded" } }] });
  expect((await send()).status).toBe(400);
});

test("no request can reserve more than a model could use, which would stop the sweep at its budget", async () => {
  const { send, mock, reserved } = await rig();
  await send({ max_tokens: 9e15, stop: "x".repeat(5e6) });
  expect(mock.requests[0].body.max_tokens).toBe(400_000);
  expect(reserved).toEqual([9]);
});

test("a client can't choose a version of Messages that isn't read here, or a dearer mode of reasoning", async () => {
  const [messages, responses] = [await rig({ protocol: "messages" }), await rig({ protocol: "responses" })];
  await messages.send({}, { headers: { "anthropic-version": "2023-01-01" } });
  await responses.send({ reasoning: { mode: "pro", summary: "auto" } });
  expect(messages.mock.requests[0].headers["anthropic-version"]).toBe("2023-06-01");
  expect(responses.mock.requests[0].body.reasoning).toEqual({ summary: "auto" });
});

test("an ordinary 400 goes to the agent, and shows that it never started", async () => {
  const { send, gateway, calls } = await rig({ script: [{ fault: { status: 400, message: "prompt is too long" } }] });
  const response = await send({ stream: true });
  expect([response.status, (await response.json()).error.message]).toEqual([400, "prompt is too long"]);
  await gateway.close();
  expect([gateway.outcome(), gateway.answered(), calls.length]).toEqual([undefined, 0, 1]);
  expect(gateway.lastRefusal()).toBe('acme/big answered 400: "prompt is too long".');
});

test("llama.cpp's 500 for an image is a refusal", async () => {
  const fault = { status: 500, message: "image input is not supported - hint: provide the mmproj" };
  const { send, gateway, calls } = await rig({ script: [{ fault }] });
  expect([(await send()).status, gateway.outcome(), calls.length]).toEqual([400, undefined, 1]);
});

test("an agent can't halt the sweep with words that an error echoes, or with a 404 of its own", async () => {
  const words = "Your credit balance is too low";
  const faults = [{ status: 400, message: `${words}: unknown field` }, undefined, { status: 404, message: "No item" }];
  const { send, gateway } = await rig({ script: ({ index }) => ({ text: "Hi", fault: faults[index] }) });
  const statuses = [(await send({ stop: words })).status, (await send()).status, (await send()).status];
  expect([statuses, gateway.outcome()]).toEqual([[400, 200, 404], undefined]);
});

test("a client that gives up on a failing provider leaves a fault", async () => {
  const { send, gateway, calls } = await rig({ script: [{ fault: { status: 429, retryAfterSeconds: 60 } }] });
  const sent = send();
  await vi.waitUntil(() => calls.length, { interval: 5 });
  await gateway.close();
  await sent;
  expect(gateway.outcome().fault.message).toMatch(/answered 429.*ended without an answer/);
});

test("a client that gives up before a stall has shown leaves a fault too", async () => {
  const options = { script: [{ fault: "stall" }], provider: { stallSeconds: 0.3 }, graceSeconds: undefined };
  const { send, gateway, mock } = await rig(options);
  const hangUp = new AbortController();
  const sent = send({}, { signal: hangUp.signal });
  await vi.waitUntil(() => mock.requests.length, { interval: 5 });
  hangUp.abort();
  await expect(sent).rejects.toThrow();
  await gateway.close();
  expect(gateway.outcome().fault.message).toMatch(/stalled.*ended without an answer/);
});

test("backoff doubles, obeys Retry-After in each form, and is bounded", () => {
  const patience = { backoffSeconds: 1, maxWaitSeconds: 120 };
  const seconds = (failures, headers = {}) => backoffMs(failures, headers, patience) / 1000;
  expect(seconds(3)).toSatisfy((wait) => wait >= 4 && wait <= 5);
  expect(seconds(1, { "retry-after": "soon" })).toSatisfy((wait) => wait >= 1 && wait <= 1.25);
  expect([seconds(1, { "retry-after": "30" }), seconds(1, { "retry-after-ms": "2500" })]).toEqual([30, 2.5]);
  expect(seconds(1, { "retry-after": new Date(Date.now() + 60_000).toUTCString() })).toBeGreaterThan(55);
  expect([seconds(50), seconds(1, { "retry-after": "86400" })]).toEqual([120, 120]);
});

test("a request's size counts text by the byte, and an image as an image", () => {
  const photo = `data:image/png;base64,iVBOR${"A".repeat(5e6)}`;
  expect(callSize({ messages: [photo], max_tokens: 50 })).toEqual({ inputTokens: 6055, outputTokens: 50 });
  expect(callSize({ input: "é".repeat(1000) })).toEqual({ inputTokens: 3012, outputTokens: 128_000 });
});
