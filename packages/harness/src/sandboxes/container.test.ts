import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { echoingDoors, KNOCK, openTestRoom, scratchFolder, writeProgram } from "../../test/room.ts";
import { ROOM_LOST } from "../sandbox.ts";
import { buildImage, firstWorkingSandbox, imageName, SANDBOXES } from "./index.ts";

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => void vi.unstubAllEnvs());

function standIn(engine) {
  const script = readFileSync(new URL("../../test/stand-in-engine.sh", import.meta.url), "utf8");
  const folder = dirname(writeProgram(script, engine));
  symlinkSync(process.execPath, join(folder, "node"));
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  return {
    folder,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    fail: (command) => writeFileSync(join(folder, `fail-${command}`), ""),
  };
}

test.each(["docker", "podman"])("%s has no network, and both doors pass over its stdio", async (name) => {
  const engine = standIn(name);
  vi.stubEnv("PLANTED_KEY", "planted-key");
  const doors = await echoingDoors();
  const { room, run } = await openTestRoom(SANDBOXES[name], { doors });
  const knock = async (door) => (await run(process.execPath, ["-e", KNOCK, door, "3", "1000000"])).stdout;
  expect(await knock(join(engine.folder, "run/world.sock"))).toBe("world:true\n");
  expect(await knock(room.inside.gatewayUrl)).toBe("gateway:true\n");
  await room.close();

  const [started, ...later] = engine.read("calls").trim().split("\n");
  for (const part of ["--network none", "--cap-drop ALL", "--rm --interactive", imageName()])
    expect(started).toContain(part);
  expect(started).not.toMatch(/door\.sock|--user 0/);
  const container = /--name (\S+)/.exec(started)[1];
  expect(later).toEqual([`kill ${container}`, `rm --force ${container}`]);
  expect(engine.read("environment")).not.toContain("planted-key");
});

test("an open network is the engine's default one", async () => {
  const engine = standIn("docker");
  await openTestRoom(SANDBOXES.docker, { network: "open" });
  expect(engine.read("calls")).toMatch(/^run (?!.*--network)/);
});

test("a container that dies is the agent's doing, unless the engine has died too", async () => {
  const engine = standIn("docker");
  expect((await (await openTestRoom(SANDBOXES.docker)).sh("kill -9 $PPID")).ending).toBe(ROOM_LOST);
  const { sh } = await openTestRoom(SANDBOXES.docker);
  engine.fail("info");
  await expect(sh("kill -9 $PPID")).rejects.toThrow(/ended from outside/);
});

test("each problem comes with its fix", async () => {
  const engine = standIn("docker");
  expect(await SANDBOXES.docker.problem()).toBeUndefined();
  engine.fail("run");
  expect(await SANDBOXES.docker.problem()).toMatch(/did not start: no luck with run\. Set TMPDIR/);
  engine.fail("image");
  expect(await SANDBOXES.docker.problem()).toMatch(/not built.*doctor --build-image --sandbox docker$/);
  engine.fail("info");
  expect(await SANDBOXES.docker.problem()).toMatch(/doesn't answer\. Start Docker Desktop/);
});

test("the image is built under the name that rooms use", async () => {
  const engine = standIn("podman");
  expect(await buildImage("podman")).toBe(imageName());
  expect(engine.read("calls")).toMatch(new RegExp(`^build --tag ${imageName()} --file .*/infra/agent/Dockerfile `));
  engine.fail("build");
  await expect(buildImage("podman")).rejects.toThrow(/could not build/);
});

test("the default is the first that works, and never none", async () => {
  const path = process.env.PATH;
  vi.stubEnv("PATH", scratchFolder());
  await expect(firstWorkingSandbox()).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(/--sandbox none.*\[bwrap\] .*\[docker\] docker is not installed.*\[podman\] /),
  });
  const refusing = dirname(writeProgram("#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n", "bwrap"));
  vi.stubEnv("PATH", `${refusing}:${path}`);
  standIn("docker");
  expect((await firstWorkingSandbox()).name).toBe("docker");
});
