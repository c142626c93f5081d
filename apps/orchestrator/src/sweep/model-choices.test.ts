import { expect, test, vi } from "vitest";
import { keyProblems, modelWarnings } from "./model-checks.ts";
import { checkModelsFit, resolveModels } from "./model-choices.ts";
import { settle } from "./settings.ts";

const tasks = [{ task: { name: "tiny", revision: 1, versions: ["hint"], baselines: [] }, source: "tiny" }];
const host = { url: "http://127.0.0.1:9/v1", protocol: "chat" };
const maker = (model, more = {}) => ({ harness: "maker", model, ...more });

function settingsOf(choices, providers = { host }) {
  const providerMap = { content: providers, label: "providers" };
  const settings = settle(resolveModels({ ...choices, providerMap }, undefined), undefined, tasks);
  checkModelsFit(settings);
  return settings;
}

test("a model runs in its maker's harness, if that can reach it", () => {
  const models = ["anthropic/claude-x", "openai/gpt-x", "host/kimi-x", "google/gemini-x", "host/gpt-oss"];
  const { agents } = settingsOf({ agents: models.map((model) => maker(model)) });
  expect(agents.map(({ harness }) => harness)).toEqual(["claude-code", "codex", "kimi", "builtin", "builtin"]);
});

test.each([
  [
    { agents: [{ harness: "codex", name: "a", model: "host/m" }] },
    /codex speaks the responses protocol, and host only chat/,
  ],
  [{ agents: [maker("antropic/m")] }, /Did you mean "anthropic"/],
  [{ agents: [maker("host/m", { effort: "hihg" })] }, /Did you mean "high"/],
  [{ people: "kimi:host/m" }, /can't be a voice or a reader/],
  [{ readers: ["claude-code:host/m"] }, /claude-code can't speak to host/],
])("%j is refused", (choices, message) => {
  expect(() => settingsOf(choices)).toThrow(message);
});

test("a key written into the file is refused, and not repeated", () => {
  for (const mistake of [{ key: "sk-secret" }, { "key-variable": "sk-secret" }, { url: "https://me:sk-secret@a/v1" }]) {
    expect(() => settingsOf({}, { host: { ...host, ...mistake } })).toThrow(/^In providers, at "host(?!.*sk-secret)/);
  }
});

test("a model that judges itself is noticed at any host, and so is a provider that has moved", () => {
  const settings = settingsOf({
    agents: [maker("openai/gpt-4o")],
    readers: ["host/openai/gpt-4o", "anthropic/claude-x"],
    adjudicator: "codex:openai/gpt-4o",
  });
  expect(modelWarnings(settings, settingsOf({}, { host: { ...host, url: "http://127.0.0.1:8/v1" } }))).toEqual([
    "openai/gpt-4o is under test and is also a reader and the adjudicator, so it may be favoured.",
    "openai/gpt-4o is a reader and also the adjudicator, so it may side with itself.",
    expect.stringContaining("host has a new URL"),
  ]);
});

test("an agent on a login needs that and no key, and its caps are said to be unenforced", () => {
  vi.stubEnv("LEGWORK_CLAUDE_OAUTH_TOKEN", "");
  const settings = settingsOf({ agents: [maker("anthropic/claude-x")], login: true });
  expect(keyProblems(settings, settings.agents, [])).toEqual([expect.stringContaining("LEGWORK_CLAUDE_OAUTH_TOKEN")]);
  expect(modelWarnings(settings)).toEqual([expect.stringContaining("a login bypasses the gateway")]);
  vi.unstubAllEnvs();
});
