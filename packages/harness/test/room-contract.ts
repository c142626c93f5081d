import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { ROOM_LOST } from "../src/sandbox.ts";
import { echoingDoors, KNOCK, markedSleep, openTestRoom, serveDoor, writeProgram } from "./room.ts";

const SOON = { timeout: 15_000 };

/** Opens a room in a process of its own, runs a script there, and then kills that process with SIGKILL. */
export async function killOwnerAfter(sandboxName, script, whenReady) {
  const owner = `
    const { SANDBOXES } = await import(${JSON.stringify(new URL("../src/sandboxes/index.ts", import.meta.url).href)});
    const room = await SANDBOXES.${sandboxName}.open({ request: "", network: "none", doors: { world: "" }, laptop: () => "" });
    console.log(room.folder);
    await room.run({ program: "sh", args: ["-c", process.env.SCRIPT], onOutput() {} }, new AbortController().signal);`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", owner], {
    env: { PATH: process.env.PATH, SCRIPT: script },
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const folder = String((await once(child.stdout, "data"))[0]).trim();
  await whenReady();
  child.kill("SIGKILL");
  return folder;
}

/** What holds in every sandbox's room. */
export function testRoomContract(sandbox) {
  test("the request is in the folder, stdin is given, and the streams are apart or in order", async () => {
    const { sh } = await openTestRoom(sandbox);
    const script = "cat /dev/stdin; echo two >/dev/stderr; ls; cat request.md";
    const rest = "output\nrequest.md\nThe request\n";
    expect(await sh(script, { stdin: "one\n" })).toEqual({
      ending: "finished",
      stdout: `one\n${rest}`,
      stderr: "two\n",
    });
    expect(await sh(script, { mergeOutput: true })).toEqual({ ending: "finished", stdout: `two\n${rest}`, stderr: "" });
  });

  test("a program gets its own variables and home files, and none of our environment", async () => {
    vi.stubEnv("PLANTED_KEY", "planted-key");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { room, sh } = await openTestRoom(sandbox);
    await room.writeHomeFile(".cli/settings", "calm");
    const { stdout } = await sh('echo "$(cat ~/.cli/settings) $GIVEN $(pwd)"; env', { env: { GIVEN: "a $b" } });
    expect(stdout.split("\n")[0]).toBe(`calm a $b ${room.inside.folder}`);
    expect(stdout).not.toContain("planted-key");
    await expect(room.writeHomeFile("../out", "")).rejects.toThrow(/outside the room's home/);
  });

  test("an exit, a signal or impossible arguments are endings, and the room goes on", async () => {
    const { sh } = await openTestRoom(sandbox);
    const stdin = "x".repeat(1_000_000);
    expect((await sh("exit 3", { stdin })).ending).toBe("exit 3");
    expect((await sh("kill -9 0", { stdin })).ending).toBe("signal SIGKILL");
    expect((await sh("echo \0")).ending).toBe("exit 126");
    expect(await sh(`: ${stdin.repeat(3)}`)).toMatchObject({
      ending: "exit 126",
      stderr: expect.stringContaining("E2BIG"),
    });
    expect((await sh("true")).ending).toBe("finished");
  });

  test("a program that can't start is a fault, unless the agent removed it", async () => {
    const { room, run, sh } = await openTestRoom(sandbox, { program: writeProgram("#!/usr/bin/env absent\n") });
    await expect(run("nowhere")).rejects.toThrow(/could not be started.*"nowhere"/);
    await expect(run(room.inside.program)).rejects.toThrow(/could not be started.*"absent"/);
    await sh("printf '#!/bin/sh\\nrm once' > once; chmod +x once");
    expect([(await run("./once")).ending, (await run("./once")).ending]).toEqual(["finished", "exit 127"]);
  });

  test("a background process lasts from run to run, even one that prints, and ends with the room", async () => {
    const { room, sh } = await openTestRoom(sandbox);
    const sleep = markedSleep();
    await sh(`(until [ -e go ]; do sleep 0.05; done; echo late; touch went; exec ${sleep.command}) &`);
    expect(await sh("touch go; until [ -e went ]; do sleep 0.05; done")).toMatchObject({
      ending: "finished",
      stdout: "",
    });
    await expect.poll(sleep.count, SOON).toBe(1);
    await room.halt();
    await expect.poll(sleep.count, SOON).toBe(0);
    expect((await sh("true")).ending).toBe("stopped");
  });

  test("stopping ends that run alone, though it ignores SIGTERM, and a read-only folder is still removed", async () => {
    const { room, sh } = await openTestRoom(sandbox);
    const stop = new AbortController();
    const other = sh("until [ -e output/go ]; do sleep 0.05; done");
    const stubborn = sh("trap '' TERM; chmod 500 .; touch output/ready; sleep 600", { stop: stop.signal });
    await expect.poll(() => existsSync(join(room.folder, "output/ready")), SOON).toBe(true);
    stop.abort();
    expect((await stubborn).ending).toBe("stopped");
    await sh("touch output/go");
    expect((await other).ending).toBe("finished");
    await room.close();
    expect(existsSync(room.folder)).toBe(false);
  });

  test("an agent that kills the porter gets an ending, and keeps what it wrote", async () => {
    const { room, sh } = await openTestRoom(sandbox);
    const sleep = markedSleep();
    await sh(`${sleep.command} &`);
    expect((await sh("echo Half > output/report.md; kill -9 $PPID")).ending).toBe(ROOM_LOST);
    expect((await sh("true")).ending).toBe(ROOM_LOST);
    expect(readFileSync(join(room.folder, "output/report.md"), "utf8")).toBe("Half\n");
    await expect.poll(sleep.count, SOON).toBe(0);
  });

  test("a flood of output arrives whole, and one in the background doesn't hold up the run", async () => {
    const { room, sh } = await openTestRoom(sandbox);
    let bytes = 0;
    const onOutput = (chunk) => (bytes += chunk.length);
    await room.run(
      { program: "sh", args: ["-c", "head -c 50000000 /dev/zero"], onOutput },
      new AbortController().signal,
    );
    expect(bytes).toBe(50_000_000);
    expect((await sh("yes & sleep 0.05", { onOutput })).ending).toBe("finished");
  });

  test("each door carries bytes both ways, on many connections at once", async () => {
    const { room, run } = await openTestRoom(sandbox, { doors: await echoingDoors() });
    const socket = (await run("laptop")).stdout.trim();
    expect((await run("node", ["-e", KNOCK, socket, "100", "100000"])).stdout).toBe("world:true\n");
    expect((await run("node", ["-e", KNOCK, room.inside.gatewayUrl, "2", "5000000"])).stdout).toBe("gateway:true\n");
  });

  test("a flood at a door that doesn't read waits inside, and the other door still works", async () => {
    const held = [];
    const world = await serveDoor((socket) => held.push(socket.pause()));
    const { room, run, sh } = await openTestRoom(sandbox, { doors: { ...(await echoingDoors()), world } });
    const flood = `const big = Buffer.alloc(5e7); for (let n = 0; n < 100; n++) require("net").connect(process.argv[1]).write(big)`;
    const before = process.memoryUsage().arrayBuffers;
    await sh(`node -e '${flood}' "$(laptop)" &`);
    await expect.poll(() => held.length, SOON).toBe(32);
    expect((await run("node", ["-e", KNOCK, room.inside.gatewayUrl, "1", "10"])).stdout).toBe("gateway:true\n");
    expect(held).toHaveLength(32);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(50e6);
    for (const socket of held) socket.destroy();
  });

  test("processes and files go when our own process is killed", async () => {
    const sleep = markedSleep();
    const script = `${sleep.command} & sleep 0.2; kill -STOP $PPID; ${sleep.command}`;
    const folder = await killOwnerAfter(sandbox.name, script, () => expect.poll(sleep.count, SOON).toBe(2));
    await expect.poll(() => [sleep.count(), existsSync(folder)], SOON).toEqual([0, false]);
  });

  test("it has no problem, and names its tools", async () => {
    expect(await sandbox.problem()).toBeUndefined();
    expect(await sandbox.tools()).toMatchObject({ node: process.versions.node });
  });
}
