import { HaltError, NoReplyError } from "@legwork/core";
import { beforeAll, describe, expect, it } from "vitest";
import { mockModel, projectClis } from "../../test/play-harness.ts";
import { cliModel, SANDBOXES } from "../index.ts";

const QUESTION = { system: "You are a careful reader.", prompt: "Is the roof sound?", maxOutputTokens: 4000 };

let clis: string;
beforeAll(async () => {
  clis = await projectClis();
});

describe.each([
  { cli: "claude-code", protocol: "messages", name: "claude-sonnet-4-6" },
  { cli: "codex", protocol: "responses", name: "gpt-6.2-sol" },
])("a model behind the real $cli", ({ cli, ...provider }) => {
  async function open(script, options = {}) {
    const { mock, calls, model, spend, env } = await mockModel({ ...provider, script });
    const room = async () => ({ sandbox: SANDBOXES.bwrap, clis });
    return { mock, calls, model: cliModel(cli, model, { spend, env, room, ...options }) };
  }

  it("answers in one metered call, with no tool on offer", async () => {
    const { model, mock, calls } = await open([{ text: '```json\n{"answer":"yes"}\n```' }]);
    const schema = { type: "object", properties: { answer: { enum: ["yes", "no"] } } };
    expect(model.name).toBe(`${cli}:acme/${provider.name}`);
    expect(await model.ask({ ...QUESTION, schema })).toBe('{"answer":"yes"}');
    expect(mock.requests).toMatchObject([{ tools: [], model: provider.name, prompt: QUESTION.prompt }]);
    expect(mock.requests[0].system).toContain(QUESTION.system);
    expect(mock.requests[0].system).toContain(JSON.stringify(schema));
    expect(calls).toMatchObject([{ usage: { inputTokens: 1000, outputTokens: 100 } }]);
  });

  it("passes on commands and file mentions as text", async () => {
    const { model, mock } = await open([{ text: "No." }]);
    const prompt = "/help me read @/etc/hosts and $imagegen, ultrathink";
    expect(await model.ask({ ...QUESTION, prompt })).toBe("No.");
    expect(mock.requests[0].prompt.replace("Message:\n", "")).toBe(prompt);
    expect(JSON.stringify(mock.requests[0].body)).not.toContain("localhost");
  });

  it.each([
    ["was cut off", { text: "The roof is", isCutOff: true }],
    ["is empty", { text: "" }],
    ["calls a tool", { text: "Let me look.", tool: { name: "Bash", input: { command: "ls" } } }],
  ])("throws on a reply that %s", async (_, reply) => {
    const { model, mock } = await open([reply]);
    await expect(model.ask(QUESTION)).rejects.toThrow(NoReplyError);
    expect(mock.requests).toHaveLength(1);
  });

  it("takes a refusal of the prompt's text for a missing reply, as the API does", async () => {
    const { model } = await open([{ fault: { status: 400, message: "This breaks our usage policy." } }]);
    await expect(model.ask(QUESTION)).rejects.toThrow(NoReplyError);
  });

  it("tells an outage and a bad key from a missing reply", async () => {
    const down = await open([{ fault: { status: 500 } }]);
    await expect(down.model.ask(QUESTION)).rejects.toMatchObject({ name: expect.not.stringMatching(/NoReply|Halt/) });
    const locked = await open([], { env: { ACME_KEY: "another-dummy-key" } });
    await expect(locked.model.ask(QUESTION)).rejects.toThrow(HaltError);
  });
});
