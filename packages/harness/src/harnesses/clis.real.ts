import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { KEY, ofKind, playHarness, projectClis, REQUEST } from "../../test/play-harness.ts";
import { echoingDoors, openTestRoom } from "../../test/room.ts";
import { HARNESSES, SANDBOXES } from "../index.ts";

const PINS = JSON.parse(readFileSync(new URL("../../../../infra/clis/package.json", import.meta.url), "utf8"));
const CASES = [
  { harness: "claude-code", protocol: "messages", name: "claude-sonnet-4-6", pin: "@anthropic-ai/claude-code" },
  { harness: "codex", protocol: "responses", name: "gpt-5.5", pin: "@openai/codex" },
  { harness: "kimi", protocol: "chat", name: "kimi-k2.5", pin: "@moonshot-ai/kimi-code" },
];
const WEB_TOOL = /web_?(search|fetch|_run)|fetch_?url|browser/i;
/** Its parents are the CLI and the CLI's own shells, up to the room's porter. */
const KILL_HARNESS = `
pid=$$; line=
while pid=$(awk '/^PPid/ { print $2 }' /proc/$pid/status) && [ "$pid" -gt 2 ]; do line="$pid $line"; done
kill -9 $line`;

let clis: string;
beforeAll(async () => {
  clis = await projectClis();
});

async function expectWork(harness, model) {
  const script = [
    { text: "First the phone.", shell: "laptop phone inbox; echo 'café ✓' | tee output/report.md" },
    { shell: "env; echo broken >&2; exit 3" },
    { text: "All done." },
  ];
  const { reason, steps, mock, room, calls } = await playHarness(harness, {
    sandbox: "bwrap",
    clis,
    effort: "high",
    script,
    ...model,
  });
  expect(reason).toBe("finished");
  expect(readFileSync(join(room.folder, "output/report.md"), "utf8")).toBe("café ✓\n");
  const told = steps.filter(({ kind }) => kind !== "output");
  expect(told).toMatchObject([
    { kind: "message", role: "user", text: REQUEST },
    { kind: "message", role: "assistant", text: "First the phone." },
    { kind: "tool-call", input: expect.stringContaining("laptop phone inbox") },
    {
      kind: "tool-result",
      id: told[2].id,
      output: expect.stringContaining("laptop says phone inbox\ncafé ✓"),
      isError: false,
    },
    { kind: "tool-call", input: expect.stringContaining("exit 3") },
    { kind: "tool-result", id: told[4].id, output: expect.stringContaining("broken"), isError: true },
    { kind: "message", role: "assistant", text: "All done." },
  ]);
  expect(ofKind(steps, "output").filter(({ text }) => /^\{/m.test(text))).toEqual([]);
  expect(JSON.stringify(steps)).not.toContain(KEY);
  expect(mock.requests[0].prompt).toContain(REQUEST.trim());
  expect(mock.requests.map(({ model, effort }) => [model, effort])).toEqual(Array(3).fill([model.name, "high"]));
  expect(calls.map(({ toolCalls }) => toolCalls)).toEqual([1, 1, 0]);
  expect(mock.requests.flatMap(({ tools }) => tools).filter((tool) => WEB_TOOL.test(tool))).toEqual([]);
  // A tool can also be offered by name alone, or inside another's description.
  expect(JSON.stringify(mock.requests[0].body)).not.toMatch(/\\n(WebSearch|WebFetch|FetchURL)\\n|### `web/);
}

describe.each(CASES)("the real $harness", ({ harness, pin, ...model }) => {
  const play = (options) => playHarness(harness, { sandbox: "bwrap", clis, ...model, ...options });

  it("has its pinned version", async () => {
    const { room } = await openTestRoom(SANDBOXES.bwrap, { clis, doors: await echoingDoors() });
    expect(await HARNESSES[harness].version(room)).toBe(PINS.dependencies[pin]);
  });

  it("runs commands, yields their steps and offers no web tool", () => expectWork(harness, model));

  it("is stopped at the turn cap", async () => {
    const { reason, gateway, mock } = await play({ script: [{ shell: "echo again" }], caps: { maxTurns: 2 } });
    expect([reason, gateway.outcome(), mock.requests.length]).toEqual(["stopped", { cap: "turn cap" }, 2]);
  });

  it("throws if its provider refuses every call", async () => {
    const script = [{ fault: { status: 400, message: "Unknown field" } }];
    await expect(play({ script })).rejects.toThrow(/before its model had answered.*Unknown field/);
  });

  it("gives a reason if the agent's first command kills it", async () => {
    expect((await play({ script: [{ shell: KILL_HARNESS }, { text: "Alive." }] })).reason).toBe("signal SIGKILL");
  });

  it("comes through a rate limit and a cut stream", async () => {
    const faults = { 0: { status: 429 }, 2: "cut" };
    const script = ({ index, turn }) => ({
      ...(turn ? { text: "Done." } : { shell: "echo once" }),
      fault: faults[index],
    });
    const { reason, steps } = await play({ script });
    expect([reason, ofKind(steps, "tool-result").length]).toEqual(["finished", 1]);
  });
});

it("runs Codex's newer models, which call their tools from a script", () =>
  expectWork("codex", { protocol: "responses", name: "gpt-6.2-sol" }));

it("sends another maker's model none of Moonshot's fields", async () => {
  const { mock } = await playHarness("kimi", { sandbox: "bwrap", clis, name: "qwen3", script: [{ text: "Done." }] });
  expect(mock.requests[0].body.max_tokens).toBe(32_000);
  expect(mock.requests[0].body).not.toHaveProperty("thinking");
});

it("says how to get Prime Agent, which the install lacks", async () => {
  const { room } = await openTestRoom(SANDBOXES.bwrap, { clis, doors: await echoingDoors() });
  await expect(HARNESSES.prime.version(room)).rejects.toThrow(/^prime can't run in this sandbox: .*docs\/agents.md/);
});
