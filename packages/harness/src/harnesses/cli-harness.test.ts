import { InputError } from "@legwork/core";
import { describe, expect, it } from "vitest";
import { playScripted, scriptedRoom } from "../../test/scripted-room.ts";
import { HARNESSES, harnessOfMaker } from "./index.ts";

const STREAMS = {
  "claude-code": [
    { type: "system", subtype: "init" },
    {
      type: "assistant",
      message: {
        content: [
          { type: "text", text: "Looking." },
          { type: "tool_use", id: "1", name: "Bash", input: { command: "ls" } },
        ],
      },
    },
    {
      type: "user",
      message: { content: [{ type: "tool_result", tool_use_id: "1", content: [{ type: "text", text: "a.pdf" }] }] },
    },
    { type: "result", subtype: "success", is_error: false },
  ],
  codex: [
    { type: "turn.started" },
    { type: "item.completed", item: { type: "agent_message", text: "Looking." } },
    { type: "item.started", item: { id: "1", type: "command_execution", command: "ls", exit_code: null } },
    {
      type: "item.completed",
      item: { id: "1", type: "command_execution", command: "ls", aggregated_output: "a.pdf", exit_code: 0 },
    },
  ],
  kimi: [
    { role: "meta", type: "system.version" },
    {
      role: "assistant",
      content: "Looking.",
      tool_calls: [{ id: "1", function: { name: "Bash", arguments: '{"command":"ls"}' } }],
    },
    { role: "tool", tool_call_id: "1", content: "a.pdf" },
  ],
  prime: [
    { type: "message_end", message: { role: "user", content: "Do it." } },
    { type: "message_update" },
    {
      type: "message_end",
      message: {
        role: "assistant",
        content: [
          { type: "text", text: "Looking." },
          { type: "toolCall", id: "1", name: "ipython", arguments: { code: "!ls" } },
        ],
      },
    },
    {
      type: "message_end",
      message: { role: "toolResult", toolCallId: "1", content: [{ type: "text", text: "a.pdf" }], isError: false },
    },
  ],
};

describe.each(Object.entries(STREAMS))("%s", (harness, lines) => {
  it("turns its stream into steps, and keeps garbled lines as output", async () => {
    const garbled = ['{"type":"assistant","mess', "null", "[]", '{"type":"item.completed","role":"tool"}'];
    const { reason, steps } = await playScripted(harness, { lines: [...lines, ...garbled] });
    expect(reason).toBe("finished");
    expect(steps).toEqual([
      { kind: "message", role: "assistant", text: "Looking." },
      { kind: "tool-call", id: "1", tool: expect.any(String), input: expect.stringContaining("ls") },
      { kind: "tool-result", id: "1", output: "a.pdf", isError: false },
      { kind: "output", text: `${garbled.join("\n")}\n` },
    ]);
  });

  it("starts the project's own program, pointed at the gateway", async () => {
    const { launch, files } = await playScripted(harness, { lines });
    expect(launch.program).toMatch(/^\/clis\/node_modules\/\.bin\/[a-z-]+$/);
    expect(Object.values(launch.env)).toContain("try-token");
    expect(JSON.stringify([launch, files])).toContain("http://127.0.0.1:9");
    expect(JSON.stringify([launch, files])).toMatch(/WebSearch|web_search = \\"disabled|websearch\\":false/);
  });

  it("throws on a failed start, whatever its exit code", async () => {
    await expect(playScripted(harness, { lines: lines.slice(0, 1) })).rejects.toThrow("ended (finished) before");
    for (const ending of ["exit 1", "signal SIGSEGV"]) {
      const failed = playScripted(harness, { lines: lines.slice(0, 1), stderr: "unknown flag", ending });
      await expect(failed).rejects.toThrow(
        `${harness} ended (${ending}) before its model had answered: "unknown flag"`,
      );
    }
  });

  it("gives a reason once the model has answered, even if nothing was printed", async () => {
    expect((await playScripted(harness, { answered: 1, ending: "signal SIGKILL" })).reason).toBe("signal SIGKILL");
    expect((await playScripted(harness, { ending: "stopped" })).reason).toBe("stopped");
  });

  it("gives its version, or says how to get it", async () => {
    expect(await HARNESSES[harness].version(scriptedRoom({ lines: ["cli 1.20.3 (Name)"] }))).toBe("1.20.3");
    const missing = HARNESSES[harness].version(scriptedRoom({ stderr: "needs Node 22.19.0", ending: "exit 1" }));
    await expect(missing).rejects.toThrow(InputError);
  });
});

it("doesn't take Claude Code's own error for an answer", async () => {
  const lines = [
    { type: "assistant", message: { model: "<synthetic>", content: [{ type: "text", text: "API Error: 400" }] } },
    { type: "result", subtype: "success", is_error: true, result: "API Error: 400" },
  ];
  await expect(playScripted("claude-code", { lines })).rejects.toThrow(
    /before its model had answered: "API Error: 400"/,
  );
});

it("labels an agent that ended on a refusal, unless it recovered", async () => {
  const failure = (errorMessage) => ({
    type: "message_end",
    message: { role: "assistant", stopReason: "error", errorMessage },
  });
  const reasonAfter = async (...lines) => (await playScripted("prime", { answered: 2, lines })).reason;
  expect(await reasonAfter(failure("prompt is too long"))).toBe("context full");
  expect(await reasonAfter(failure("bad image"))).toBe("request refused");
  const early = { answered: 1, lines: [failure("no")] };
  await expect(playScripted("prime", { ...early, refusedFor: "form" })).rejects.toThrow(/second request/);
  expect((await playScripted("prime", early)).reason).toBe("request refused");
  expect(await reasonAfter(failure("bad image"), ...STREAMS.prime)).toBe("finished");
});

it("knows each maker's harness", () => {
  const makers = ["anthropic", "openai", "moonshot", "google", "constructor"];
  expect(makers.map(harnessOfMaker)).toEqual(["claude-code", "codex", "kimi", "builtin", "builtin"]);
});
