import { HaltError, NoReplyError } from "@legwork/core";
import { describe, expect, test } from "vitest";
import { CALL_USD, rig } from "../test/gateway-rig.ts";
import { apiModel, PROTOCOLS } from "./index.ts";

const question = { system: "Be brief.", prompt: "Is it so?", maxOutputTokens: 500 };
const schema = {
  type: "object",
  properties: { so: { type: "boolean" } },
  required: ["so"],
  additionalProperties: false,
};

async function open(options, more = {}) {
  const made = await rig(options);
  const model = apiModel(made.model, { ...made.options, ...more });
  return { ...made, ask: (fields = {}) => model.ask({ ...question, ...fields }) };
}

describe.each(PROTOCOLS)("over %s", (protocol) => {
  test("asks, retries and pays", async () => {
    const script = ({ index }) => (index === 0 ? { fault: { status: 429 } } : { text: "Yes." });
    const { ask, mock, calls } = await open({ protocol, script }, { effort: "low" });
    expect(await ask()).toBe("Yes.");
    expect(mock.requests[1]).toMatchObject({ system: "Be brief.", prompt: "Is it so?", effort: "low" });
    expect(calls.map((call) => call.costUsd)).toEqual([0, CALL_USD]);
  });

  test("sends a schema", async () => {
    const { ask, mock } = await open({ protocol, script: [{ text: '{"so":true}' }] });
    expect(await ask({ schema })).toBe('{"so":true}');
    expect(mock.requests[0].schema).toEqual(schema);
  });

  test.each([
    { text: "Ye", isCutOff: true },
    { text: " \n" },
    { text: "" },
    { fault: { status: 400, code: "context_length_exceeded" } },
  ])("%j is no reply", async (reply) => {
    const { ask, calls } = await open({ protocol, script: [reply] });
    await expect(ask()).rejects.toBeInstanceOf(NoReplyError);
    expect(calls).toHaveLength(1);
  });
});

test.each([500, 400])("a %i that the text didn't cause is a plain fault", async (status) => {
  const { ask, calls } = await open({ script: [{ fault: { status } }] });
  await expect(ask()).rejects.toMatchObject({ name: "Error", message: expect.stringContaining(`answered ${status}`) });
  expect(calls).toHaveLength(status === 500 ? 3 : 1);
});

test.each([
  { fault: { status: 403 } },
  { fault: { status: 400, message: "Input data may contain inappropriate content." } },
  { body: { choices: [{ index: 0, finish_reason: "content_filter" }] } },
])("%j for one prompt is no reply, and no fault", async (reply) => {
  const { ask } = await open({ script: ({ prompt }) => (prompt === question.prompt ? reply : { text: "OK" }) });
  await expect(ask()).rejects.toBeInstanceOf(NoReplyError);
});

test("a bad key halts", async () => {
  const { ask } = await open({ key: "another-key" });
  await expect(ask()).rejects.toEqual(new HaltError("acme/big answered 401, refusing the key. Check ACME_KEY."));
});

test("a schema is strict only where OpenAI would take it so", async () => {
  const { ask, mock } = await open({ script: [{ text: "{}" }] });
  await ask({ schema });
  await ask({ schema: { ...schema, required: [] } });
  expect(mock.requests.map(({ body }) => body.response_format.json_schema.strict)).toEqual([true, false]);
});

test("asks Claude to cache the shared start of a prompt", async () => {
  const { ask, mock } = await open({ protocol: "messages" });
  await ask({ sharedLength: 5 });
  expect(mock.requests[0].body.messages[0].content).toEqual([
    { type: "text", text: "Is it", cache_control: { type: "ephemeral" } },
    { type: "text", text: " so?" },
  ]);
});
