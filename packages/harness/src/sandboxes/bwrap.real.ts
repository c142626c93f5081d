import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join, resolve } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { markedSleep, openTestRoom, scratchFolder, writeProgram } from "../../test/room.ts";
import { killOwnerAfter, testRoomContract } from "../../test/room-contract.ts";
import { ROOM_LOST } from "../sandbox.ts";
import { bwrap } from "./bwrap.ts";
import { missingPdfReader } from "./try-room.ts";

const REPOSITORY = resolve(import.meta.dirname, "../../../..");
const SOON = { timeout: 15_000 };
const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 100]/Contents 4 0 R
/Resources<</Font<</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> >> >> >> endobj
4 0 obj <</Length 45>> stream
BT /F 12 Tf 20 50 Td (Roof: six years) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`;

afterEach(() => void vi.unstubAllEnvs());

testRoomContract(bwrap);

test("the repository, the data folder and a planted key are out of reach, and their paths out of sight", async () => {
  const data = scratchFolder();
  const keyFile = join(data, "key");
  writeFileSync(keyFile, "planted-key");
  mkdirSync(join(data, "clis/node_modules/.bin"), { recursive: true });
  writeFileSync(join(data, "clis/node_modules/.bin/some-cli"), "#!/bin/sh\necho some-cli ran\n", { mode: 0o755 });
  vi.stubEnv("LEGWORK_HOME", data);
  vi.stubEnv("PLANTED_KEY", "planted-key");
  const program = writeProgram(
    "#!/bin/sh\ncat /proc/[0-9]*/cmdline /proc/[0-9]*/environ /proc/[0-9]*/mountinfo; env\n",
  );
  const { room, run, sh } = await openTestRoom(bwrap, { program, clis: join(data, "clis") });

  for (const path of [join(REPOSITORY, "package.json"), data, keyFile, room.folder, "/etc/shadow"]) {
    expect(existsSync(path)).toBe(true);
    expect((await run("ls", [path])).stderr).toContain("No such file");
  }
  const { stdout } = await run(room.inside.program);
  expect(stdout).toMatch(/bwrap.*porter.*\/work /s);
  for (const secret of ["planted-key", "LEGWORK_HOME", data, dirname(program)]) expect(stdout).not.toContain(secret);
  // Node may lie in the repository, and is mounted from there if it can't be linked.
  expect(stdout.replace(/^.* \/legwork\/bin\/node .*$/gm, "")).not.toContain(`${REPOSITORY}/`);
  expect((await sh("some-cli")).stdout).toBe("some-cli ran\n");
});

test("what is ours stays hidden when it lies among the system's folders", async () => {
  const [data, task] = readdirSync("/usr/share", { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && readdirSync(join("/usr/share", entry.name)).length > 0)
    .map((entry) => join("/usr/share", entry.name));
  const list = async (plan) =>
    (await (await openTestRoom(bwrap, plan)).run("find", [data, task, "-mindepth", "1"])).stdout;
  expect(await list({})).toContain(`${task}/`);
  vi.stubEnv("LEGWORK_HOME", data);
  expect(await list({ hidden: [task] })).toBe("");
});

test("the agent is user 1000, has our Node even in a login shell, and can write only to its own folders", async () => {
  const { run, sh } = await openTestRoom(bwrap);
  const { stdout } = await run("bash", ["-lc", "id; hostname; node -v; command -v node laptop"]);
  expect(stdout).toMatch(/^uid=1000\(agent\) gid=1000\(agent\)/);
  expect(stdout).toContain(`\nlaptop\n${process.version}\n/legwork/bin/node\n/legwork/bin/laptop\n`);
  const places =
    "/ /usr/bin /etc /dev /legwork/bin /legwork/bin/node /proc/sys/kernel/core_pattern /work /home/agent /tmp";
  expect((await sh(`for p in ${places}; do [ -w $p ] && echo $p; done`)).stdout).toBe("/work\n/home/agent\n/tmp\n");
});

test("a server on our loopback is out of reach, unless the network is open", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`request ${++requests}`));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const call = `fetch("http://127.0.0.1:${server.address().port}").then((r) => r.text(), (e) => e.cause.code).then(console.log)`;
  const from = async (network) => (await (await openTestRoom(bwrap, { network })).run("node", ["-e", call])).stdout;
  expect([await from("none"), await from("open")]).toEqual(["ECONNREFUSED\n", "request 1\n"]);
});

test("a PDF can be read", async () => {
  const { sh } = await openTestRoom(bwrap);
  expect((await sh("cat > a.pdf; pdftotext a.pdf -", { stdin: PDF })).stdout).toContain("Roof: six years");
  expect(missingPdfReader(await bwrap.tools())).toBeUndefined();
});

test("a child in a session of its own has gone by the time the room has halted", async () => {
  const { room, sh } = await openTestRoom(bwrap);
  const sleep = markedSleep();
  await sh(`setsid nohup ${sleep.command} &`);
  await expect.poll(sleep.count, SOON).toBe(1);
  await room.halt();
  expect(sleep.count()).toBe(0);
});

test("a child in a session of its own goes when our process is killed", async () => {
  const sleep = markedSleep();
  const folder = await killOwnerAfter("bwrap", `setsid ${sleep.command} & wait`, () =>
    expect.poll(sleep.count, SOON).toBe(1),
  );
  await expect.poll(() => [sleep.count(), existsSync(folder)], SOON).toEqual([0, false]);
});

test("the porter doesn't go by Node's name, and one that is frozen can't hold up a stop", async () => {
  const { sh } = await openTestRoom(bwrap);
  expect((await sh("cat /proc/$PPID/comm")).stdout).toBe("porter\n");
  expect((await sh("kill -STOP $PPID", { stop: AbortSignal.timeout(500) })).ending).toBe("stopped");
  expect((await sh("true")).ending).toBe(ROOM_LOST);
});

test("a sandbox that is killed from outside is a fault", async () => {
  const { sh } = await openTestRoom(bwrap);
  const running = sh("sleep 600");
  const children = execFileSync("ps", ["-o", "pid=,comm=", "--ppid", String(process.pid)], { encoding: "utf8" });
  process.kill(Number(/(\d+) bwrap/.exec(children)[1]), "SIGKILL");
  await expect(running).rejects.toThrow(/ended from outside/);
});
