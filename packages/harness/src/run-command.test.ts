import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCommand } from "./run-command.ts";
import { createWorkspace } from "./workspace.ts";

vi.setConfig({ testTimeout: 30_000 });

function start(body, request = "The request\n") {
  const workspace = createWorkspace(request);
  onTestFinished(workspace.remove);
  const program = join(workspace.bin, "agent");
  writeFileSync(program, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const stop = new AbortController();
  return { workspace, stop, run: runCommand(program, workspace, stop.signal) };
}

function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).stdout);
}

test("the request is on stdin and in the folder, and both streams are kept in order", async () => {
  const { run } = start("cat /dev/stdin; echo two >/dev/stderr; ls");
  expect(await run).toEqual({ reason: "finished", transcript: "The request\ntwo\noutput\nrequest.md\n" });
});

test.each([
  ["exit 3", "exit 3"],
  ["kill -9 0", "signal SIGKILL"],
])("`%s` is an ending and no fault, though stdin is never read", async (body, reason) => {
  expect((await start(body, "x".repeat(1_000_000)).run).reason).toBe(reason);
});

test("a child that holds the output open is ended with the agent", async () => {
  const { transcript } = await start("sleep 600 & echo $!").run;
  expect(transcript).toMatch(/^\d+\n$/);
  await expect.poll(() => isRunning(transcript)).toBe(false);
});

test("a child that left the group doesn't hold up the attempt", async () => {
  const leave = `const child = require("child_process").spawn("sleep", ["20"], { detached: true, stdio: "inherit" }); child.unref(); console.log(child.pid)`;
  const { transcript } = await start(`node -e '${leave}'`).run;
  expect(isRunning(transcript)).toBe(true);
  process.kill(Number(transcript));
});

test("an agent that ignores SIGTERM is stopped all the same, and its folder removed", async () => {
  const { workspace, stop, run } = start("trap '' TERM; chmod 500 .; touch output/ready; sleep 600");
  await expect.poll(() => existsSync(join(workspace.folder, "output/ready")), { timeout: 10_000 }).toBe(true);
  stop.abort();
  expect((await run).reason).toBe("stopped");
  await workspace.remove();
  expect(existsSync(workspace.root)).toBe(false);
});

test("of a flood, the start and the end are kept", async () => {
  const { transcript } = await start("echo start; yes | head -c 20000000; echo end").run;
  expect(transcript.slice(0, 6) + transcript.slice(-4)).toBe("start\nend\n");
  expect(transcript).toContain(`\n[${20_000_010 - 2 ** 20} bytes left out]\n`);
  expect(transcript.length).toBeLessThan(2 ** 20 + 100);
});

test("a program that can't start is a fault", async () => {
  const workspace = createWorkspace("");
  onTestFinished(workspace.remove);
  const run = runCommand(join(workspace.bin, "absent"), workspace, new AbortController().signal);
  await expect(run).rejects.toThrow(/could not be started/);
});
