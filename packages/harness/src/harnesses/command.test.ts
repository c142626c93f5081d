import { sha256 } from "@legwork/core";
import { expect, it, vi } from "vitest";
import { KEY, playHarness } from "../../test/play-harness.ts";
import { openTestRoom, writeProgram } from "../../test/room.ts";
import { SANDBOXES } from "../sandboxes/index.ts";
import { HARNESSES, Steps, stepsText } from "./index.ts";

vi.setConfig({ testTimeout: 30_000 });

it("gives a program the request, and records what it prints", async () => {
  const text =
    "#!/bin/sh\ncat; env | grep -c -E 'MODEL|API_KEY' >&2; printf '\\303'; sleep 0.1; printf '\\251'; exit 3\n";
  const { room } = await openTestRoom(SANDBOXES.none, { program: writeProgram(text) });
  const steps = new Steps();
  const job = { request: "Do it.\n", room, model: undefined, stop: new AbortController().signal, record: steps.record };
  expect(await HARNESSES.command.version(room)).toBe(`sha256:${sha256(text).slice(0, 16)}`);
  expect(await HARNESSES.command.play(job)).toBe("exit 3");
  expect(steps.list()).toEqual([{ kind: "output", text: "Do it.\n0\né" }]);
});

it("gives a program a model, through the gateway", async () => {
  const program = writeProgram(
    `#!${process.execPath}
const { env } = process;
const ask = async (url, token, model) => {
  const body = JSON.stringify({ model, max_tokens: 100, messages: [{ role: "user", content: "Hello" }] });
  const headers = { authorization: "Bearer " + token, "content-type": "application/json" };
  return JSON.stringify(await (await fetch(url, { method: "POST", headers, body })).json());
};
console.log(await ask(env.LEGWORK_MODEL_URL + "/chat/completions", env.LEGWORK_MODEL_TOKEN, env.LEGWORK_MODEL_NAME));
console.log(await ask(env.OPENAI_BASE_URL + "/chat/completions", env.OPENAI_API_KEY, env.OPENAI_MODEL));
console.log(await ask(env.ANTHROPIC_BASE_URL + "/v1/messages", env.ANTHROPIC_API_KEY, env.ANTHROPIC_MODEL));
console.log(env.LEGWORK_MODEL_PROTOCOLS, env);`,
    "agent.mjs",
  );
  const script = ({ index }) => ({ text: `Reply ${index}` });
  const { reason, steps, mock } = await playHarness("command", { program, protocol: ["chat", "messages"], script });
  expect(stepsText(steps)).toMatch(/Reply 0.*\n.*Reply 1.*\n.*Reply 2.*\nchat,messages/);
  expect(stepsText(steps)).not.toContain(KEY);
  expect([reason, mock.requests.map(({ key }) => key)]).toEqual(["finished", [KEY, KEY, KEY]]);
});
