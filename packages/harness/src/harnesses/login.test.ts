import { InputError } from "@legwork/core";
import { expect, it } from "vitest";
import { writeProgram } from "../../test/room.ts";
import { playScripted } from "../../test/scripted-room.ts";
import { readLogin } from "./login.ts";

const MODEL = { name: "model-1", effort: "high" };
const TOKENS = { access_token: "dummy-access", refresh_token: "dummy-refresh" };
const said = (text) => ({ type: "item.completed", item: { type: "agent_message", text } });

function codexLogin(text = JSON.stringify({ OPENAI_API_KEY: "dummy-api-key", tokens: TOKENS })) {
  return readLogin("codex", MODEL, { LEGWORK_CODEX_AUTH_FILE: writeProgram(text, "auth.json") });
}

it("gives Claude Code the token in place of the gateway, and hides it in the steps", async () => {
  const login = readLogin("claude-code", MODEL, { LEGWORK_CLAUDE_OAUTH_TOKEN: "dummy-token\n" });
  const content = [{ type: "tool_use", id: "1", name: "Bash", input: { command: "echo dummy-token" } }];
  const script = { lines: [{ type: "assistant", message: { content } }], stderr: "using dummy-token" };
  const { launch, steps } = await playScripted("claude-code", { login, ...script });
  expect(launch.env).toMatchObject({ CLAUDE_CODE_OAUTH_TOKEN: "dummy-token", ANTHROPIC_MODEL: "model-1" });
  expect(Object.keys(launch.env).filter((name) => /BASE_URL|API_KEY/.test(name))).toEqual([]);
  expect(launch.args.join(" ")).toMatch(/--effort high.*WebSearch/);
  expect(steps).toMatchObject([{ input: '{"command":"echo [login hidden]"}' }, { text: "using [login hidden]\n" }]);
});

it("gives Codex the file without its API key, and hides its tokens, renewed ones too", async () => {
  const lines = [said(`dummy-access dummy-refresh eyJ${"a".repeat(60)}.b.c`)];
  const { launch, files, steps } = await playScripted("codex", { login: codexLogin(), lines });
  expect(JSON.parse(files[".codex/auth.json"])).toEqual({ OPENAI_API_KEY: null, tokens: TOKENS });
  expect(files[".codex/config.toml"]).toContain('model_reasoning_effort = "high"');
  expect(files[".codex/config.toml"]).not.toContain("model_provider");
  expect(launch.env).toEqual({});
  expect(steps[0].text).toBe("[login hidden] [login hidden] [login hidden]");
});

it("takes a lost model for a fault, and keeps the secret out of it", async () => {
  const lines = [said("Hello"), { type: "turn.failed", error: { message: "Usage limit for dummy-access" } }];
  await expect(playScripted("codex", { login: codexLogin(), lines, ending: "exit 1" })).rejects.toThrow(
    'codex lost its model: "Usage limit for [login hidden]"',
  );
});

it("reads only its own variables", () => {
  const env = { CLAUDE_CODE_OAUTH_TOKEN: "dummy-token", CODEX_HOME: "/nowhere", HOME: "/nowhere" };
  expect(() => readLogin("claude-code", MODEL, env)).toThrow(/needs a token in LEGWORK_CLAUDE_OAUTH_TOKEN/);
  expect(() => readLogin("codex", MODEL, env)).toThrow(/needs a path in LEGWORK_CODEX_AUTH_FILE/);
  expect(() => readLogin("kimi", MODEL, env)).toThrow(InputError);
});

it("refuses a file that holds no login, and never quotes it", () => {
  expect(() => readLogin("codex", MODEL, { LEGWORK_CODEX_AUTH_FILE: "/nowhere/auth.json" })).toThrow(/can't be read/);
  for (const text of ["dummy-access", '{"OPENAI_API_KEY":"dummy-api-key"}']) {
    expect(() => codexLogin(text)).toThrow(/^(?!.*dummy).*holds no subscription login/);
  }
  const pasted = { LEGWORK_CODEX_AUTH_FILE: JSON.stringify({ tokens: TOKENS }) };
  expect(() => readLogin("codex", MODEL, pasted)).toThrow(/^(?!.*dummy)/);
});
