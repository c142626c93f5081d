import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { ofKind, playHarness, REQUEST } from "../../test/play-harness.ts";
import { HARNESSES } from "./index.ts";

vi.setConfig({ testTimeout: 30_000 });

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const DRAW = { shell: `echo ${PIXEL} | base64 -d > "a b.png"` };
const DONE = { text: "Done." };
const view = (path) => ({ tool: { name: "view_image", input: { path } } });
const play = (script, options = {}) => playHarness("builtin", { script, ...options });
const inOrder = (replies) => (request) => replies[request.index];
const hasImage = (request) => JSON.stringify(request.body).includes(`${PIXEL}"`);

describe.each(["messages", "responses", "chat"])("over %s", (protocol) => {
  it("runs commands in order, and records each step", async () => {
    const shell = ["sleep 0.1; echo one > output/report.md", "cat output/report.md; laptop help >&2; exit 3"];
    const { reason, steps, mock, room } = await play([{ text: "Starting.", shell }, DONE], { protocol });
    expect(reason).toBe("finished");
    expect(steps).toMatchObject([
      { kind: "message", role: "user", text: REQUEST },
      { kind: "message", role: "assistant", text: "Starting." },
      { kind: "tool-call", tool: "shell", input: JSON.stringify({ command: shell[0] }) },
      { kind: "tool-result", id: steps[2].id, output: "[no output]", isError: false },
      { kind: "tool-call" },
      { kind: "tool-result", output: "one\nlaptop says help\n\n[exit 3]", isError: true },
      { kind: "message", role: "assistant", text: "Done." },
    ]);
    expect(mock.requests[1]).toMatchObject({ protocol, tools: ["shell", "view_image"] });
    expect(mock.requests[1].toolResults).toEqual(ofKind(steps, "tool-result").map(({ output }) => output));
    expect(readFileSync(join(room.folder, "output/report.md"), "utf8")).toBe("one\n");
  });

  it("shows the model an image", async () => {
    const { mock } = await play([DRAW, view("a b.png"), DONE], { protocol });
    expect(mock.requests.map(hasImage)).toEqual([false, false, true]);
  });

  it("feeds back a call that is malformed", async () => {
    const broken = protocol === "messages" ? [] : [{ name: "shell", input: '{"command": "ls' }];
    const calls = [{ name: "browse", input: {} }, { name: "shell", input: { cmd: "ls" } }, ...broken];
    const { reason, mock } = await play([...calls.map((tool) => ({ tool })), DONE], { protocol });
    expect(reason).toBe("finished");
    expect(mock.requests.at(-1).toolResults).toEqual(calls.map(() => expect.stringMatching(/^Nothing was run/)));
  });
});

it("bounds a command's time and output, and takes one of any length", async () => {
  const slow = { tool: { name: "shell", input: { command: "echo begun; sleep 60", timeout_seconds: "1" } } };
  const { mock } = await play([slow, { shell: ["seq 100000", `echo long #${"x".repeat(300_000)}`] }, DONE]);
  const [timedOut, counted, long] = mock.requests.at(-1).toolResults;
  expect(timedOut).toBe("begun\n\n[timed out after 1 s]");
  expect(counted).toMatch(/^1\n2\n.*bytes left out.*\n100000\n$/s);
  expect(counted.length).toBeLessThan(31_000);
  expect(long).toBe("long\n");
});

it("refuses to show what is missing, not an image or too large", async () => {
  const big = { shell: `${DRAW.shell}; head -c 4000000 /dev/zero >> "a b.png"` };
  const { mock } = await play([view("$(echo hi)"), view("request.md"), big, view("a b.png"), DONE]);
  const [missing, text, , large] = mock.requests.at(-1).toolResults;
  expect(missing).toMatch(/could not be read.*\$\(echo hi\)/);
  expect(text).toMatch(/not a PNG/);
  expect(large).toMatch(/smaller copy/);
});

it("goes on without an image that the model refuses", async () => {
  const refusal = { fault: { status: 400, message: "Images are not supported" } };
  const { reason, mock } = await play(inOrder([DRAW, view("a b.png"), refusal, DONE]));
  expect([reason, mock.requests.map(hasImage)]).toEqual(["finished", [false, false, true, false]]);
  expect(mock.requests[3].prompt).toContain("could not be shown");
});

it("makes room in a full context, oldest output first, until there is none to make", async () => {
  const full = { fault: { status: 400, message: "the request exceeds the available context size" } };
  const { reason, mock } = await play(inOrder([{ shell: "seq 200" }, { shell: "seq 300" }, full, full, full]));
  const removed = mock.requests
    .slice(2)
    .map(({ toolResults }) => toolResults.map((text) => text.startsWith("[Removed")));
  expect(removed).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  expect(reason).toBe("context full");
});

it("nudges a model that writes its calls as text or is cut off, three times at most", async () => {
  const stray = { text: '<tool_call>{"name": "shell"' };
  const unparsed = { fault: { status: 500, message: "Failed to parse tool call arguments as JSON" } };
  const { reason, steps, mock } = await play(inOrder([{ text: "So", isCutOff: true }, stray, unparsed, stray]));
  expect([reason, mock.requests.length]).toEqual(["finished", 4]);
  expect(steps.filter(({ role }) => role === "user").map(({ text }) => text.slice(0, 10))).toEqual([
    REQUEST.slice(0, 10),
    "Your reply",
    "That was n",
    "That was n",
  ]);
});

it("throws if the first request is refused, and stops at a cap or an outage", async () => {
  await expect(play([{ fault: { status: 400, message: "No tools here" } }])).rejects.toThrow(/No tools here/);
  const capped = await play([{ shell: "true" }], { caps: { maxTurns: 2 } });
  expect([capped.reason, capped.gateway.outcome()]).toEqual(["stopped", { cap: "turn cap" }]);
  const down = await play([{ shell: "true" }, { fault: { status: 500 } }]);
  expect([down.reason, down.gateway.outcome()]).toEqual(["stopped", { fault: expect.any(Error) }]);
});

it("takes a refusal for the agent's doing only once a tool's result has been accepted", async () => {
  const [work, refusal] = [{ shell: "true" }, { fault: { status: 400, message: "Not that" } }];
  await expect(play([work, refusal])).rejects.toThrow(/second request.*Not that/);
  expect((await play([work, work, refusal])).reason).toBe("request refused");
});

it("gives no second chance for a refusal of what the agent put in its request, whatever its status", async () => {
  const work = { shell: "true" };
  const flagged = { fault: { status: 400, code: "invalid_prompt", message: "Flagged." } };
  expect((await play([work, flagged])).reason).toBe("request refused");
  expect((await play([work, work, { fault: { status: 451 } }])).reason).toBe("request refused");
});

it("nudges a model whose call Google found malformed", async () => {
  const choice = { index: 0, finish_reason: "function_call_filter: MALFORMED_FUNCTION_CALL" };
  const garbled = [choice, { ...choice, message: { role: "assistant" } }].map((each) => ({
    body: { choices: [each] },
  }));
  const { reason, steps } = await play(inOrder([...garbled, { shell: "echo mended" }, DONE]));
  expect([reason, ofKind(steps, "tool-result").map(({ output }) => output)]).toEqual(["finished", ["mended\n"]]);
});

it("gives a reason if the agent kills the room's porter", async () => {
  expect((await play([{ shell: "kill -9 $PPID" }, DONE])).reason).toBe("broke its sandbox");
});

it("names the SDK in its version", async () => {
  expect(await HARNESSES.builtin.version()).toMatch(/^\d+ \(ai \d+\.\d+\.\d+\)$/);
});
