import { InputError } from "@legwork/core";
import { expect, test } from "vitest";
import { costUsd, familyOf, missingKey, providersSchema, resolveModel, worstCaseUsd } from "./specs.ts";

const usage = { inputTokens: 1000, cacheReadTokens: 2000, cacheWriteTokens: 400, outputTokens: 100 };
const acme = { url: "http://127.0.0.1:9/v1/", protocol: "chat" };
const resolve = (id, providers = {}, env = {}) => resolveModel(id, providersSchema.parse(providers), env);

test("reads a sweep file's strings into JSON that parses again", () => {
  const prices = { "big-one": { input: "2", output: "10.5", "cache-read": ".5" } };
  const written = { ...acme, protocol: "chat, responses", "key-variable": "ACME_KEY", concurrency: "3", prices };
  const parsed = providersSchema.parse({ acme: { ...written, stallSeconds: "0.5" } });
  expect(providersSchema.parse(JSON.parse(JSON.stringify(parsed)))).toEqual(parsed);
  expect(resolveModel("acme/big-one", parsed)).toMatchObject({
    url: "http://127.0.0.1:9/v1",
    protocols: ["chat", "responses"],
    keyVariable: "ACME_KEY",
    rates: { input: 2, output: 10.5, cacheRead: 0.5 },
    concurrency: 3,
    patience: { retries: 8, stallSeconds: 0.5 },
  });
});

test.each([
  [{ protocol: "chat" }, "needs a url"],
  [{ url: acme.url }, "needs a protocol"],
  [{ ...acme, protocol: "grpc" }, "messages, responses or chat"],
  [{ ...acme, url: "https://me:sk-secret@example.com/v1" }, "no password"],
  [{ ...acme, url: "example.com" }, "https://HOST/v1"],
  [{ ...acme, keyVariable: "sk-secret" }, "not hold the key"],
  [{ ...acme, key: "sk-secret" }, "Unrecognized key"],
  [{ ...acme, concurrency: "0" }, "1 or more"],
  [{ ...acme, prices: { big: { input: "", output: "1" } } }, "dollars per million"],
  [{ ...acme, prices: { big: { input: "1" } } }, "dollars per million"],
  [{ ...acme, prices: { big: { input: "-1", output: "1" } } }, "negative"],
])("refuses %j", (provider, message) => {
  const { error } = providersSchema.safeParse({ acme: provider });
  expect(error.message).toContain(message);
  expect(error.message).not.toContain("sk-secret");
});

test.each([
  ["claude", "PROVIDER/NAME"],
  ["openai/", "PROVIDER/NAME"],
  ["antropic/claude", 'Did you mean "anthropic"'],
  ["constructor/x", "Unknown provider"],
  ["local/qwen", "LOCAL_MODEL_URL, which is not set"],
])("%s is no model", (id, message) => {
  expect(() => resolve(id)).toThrow(InputError);
  expect(() => resolve(id)).toThrow(message);
});

test("a local model needs no key, has no price, and may have slashes in its name", () => {
  const model = resolve("local/Qwen/Qwen3-4B", {}, { LOCAL_MODEL_URL: acme.url });
  expect(model).toMatchObject({ name: "Qwen/Qwen3-4B", family: "alibaba", isPriced: false });
  expect([missingKey(model, {}), costUsd(model, usage)]).toEqual([undefined, null]);
});

test("says which key is missing or malformed, without showing it", () => {
  const model = resolve("openai/gpt-5");
  expect(missingKey(model, { OPENAI_API_KEY: " " })).toBe("openai/gpt-5 needs a key. Set OPENAI_API_KEY.");
  expect(missingKey(model, { OPENAI_API_KEY: "sk-a\nb" })).toMatch(/^OPENAI_API_KEY holds a space/);
  expect(missingKey(model, { OPENAI_API_KEY: "sk-a\n" })).toBeUndefined();
});

test("prices each kind of token from the catalogue, even at another URL", () => {
  // $3 in, $0.30 read, $3.75 written, $6 written for an hour and $15 out.
  const model = resolve("anthropic/claude-sonnet-4-5", { anthropic: { url: acme.url } });
  expect(costUsd(model, usage)).toBe(0.0066);
  expect(costUsd(model, { ...usage, hourCacheWriteTokens: 400 })).toBe(0.0075);
  expect(worstCaseUsd(model, { inputTokens: 1000, outputTokens: 100 })).toBe(0.0075);
});

test.each(["openai/gpt-5", "google/gemini-2.5-pro", "moonshot/kimi-k2.5"])("%s has a price", (id) => {
  expect(worstCaseUsd(resolve(id), { inputTokens: 1000, outputTokens: 100 })).toBeGreaterThan(0);
});

test.each(["anthropic/unheard-of", "google/gemma-3", "acme/gpt-5", "acme/constructor"])("%s has no price", (id) => {
  const model = resolve(id, { acme });
  expect([model.isPriced, worstCaseUsd(model, { inputTokens: 1, outputTokens: 1 })]).toEqual([false, null]);
});

test("the sweep file's price wins, and a cache rate that it leaves out is the input rate", () => {
  const model = resolve("openai/gpt-5", { openai: { prices: { "gpt-5": { input: "1", output: "6" } } } });
  expect(costUsd(model, usage)).toBe(0.004);
});

test.each([
  ["router/anthropic/claude-opus-5", "anthropic"],
  ["codex:openai/o3-mini", "openai"],
  ["google/claude-sonnet-4-5", "anthropic"],
  ["local/Meta-Llama-3.1-8B", "meta"],
  ["local/DeepSeek-R1-Distill-Llama-8B", "deepseek"],
  ["local/qwen3_claude_distill", "alibaba"],
  ["claude-code:anthropic/next", "anthropic"],
  ["acme/big", "acme"],
])("%s is of the family %s", (id, family) => {
  expect(familyOf(id)).toBe(family);
});
