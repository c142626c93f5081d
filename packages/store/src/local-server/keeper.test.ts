import { spawn } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findBinaries } from "./binaries.ts";
import { attach, dataPath, isRunning, keeperPid, newHome, postmasterPid, query, startCommand } from "./test-home.ts";

vi.setConfig({ testTimeout: 60_000 });
const soon = { timeout: 15_000 };

test("a killed postmaster comes back at the same address with all that was committed", async () => {
  const home = newHome();
  const server = await attach(home);
  await query(server, "create table notes as select 'kept' as note");
  const killed = postmasterPid(home);
  process.kill(killed, "SIGKILL");

  await expect.poll(() => query(server, "select note from notes"), soon).toBe("kept");
  expect(postmasterPid(home)).not.toBe(killed);
});

test("when the keeper is killed, its successor takes over the running server and later stops it", async () => {
  const home = newHome();
  const server = await attach(home);
  const pid = postmasterPid(home);
  const slow = query(server, "select 'unbroken' from pg_sleep(1)");
  process.kill(keeperPid(home), "SIGKILL");

  expect(await slow).toBe("unbroken");
  expect(postmasterPid(home)).toBe(pid);
  await server.release();
  expect(isRunning(pid)).toBe(false);
});

test("after everything is killed, a reused pid neither blocks the start nor gets a signal", async () => {
  const home = newHome();
  const command = startCommand(home);
  const address = await command.attached;
  await query(address, "create table notes as select 'kept' as note");
  const [keeper, postmaster] = [keeperPid(home), postmasterPid(home)];
  process.kill(keeper, "SIGSTOP");
  for (const pid of [command.child.pid, keeper, postmaster]) process.kill(pid, "SIGKILL");

  const bystander = spawn("sleep", ["60"]);
  onTestFinished(() => void bystander.kill());
  for (const file of [dataPath(home, "postmaster.pid"), join(address.host, ".s.PGSQL.5432.lock")]) {
    writeFileSync(file, readFileSync(file, "utf8").replace(/^\d+/, String(bystander.pid)));
  }

  const server = await attach(home);
  expect(await query(server, "select note from notes")).toBe("kept");
  await server.release();
  expect(isRunning(bystander.pid)).toBe(true);
});

test("an initdb that is killed half-way spoils nothing", async () => {
  const home = newHome();
  const real = findBinaries(undefined);
  const binaries = join(dirname(home), "bin");
  mkdirSync(binaries);
  writeFileSync(join(binaries, "postgres"), `#!/bin/sh\nexec "${real}/postgres" "$@"\n`, { mode: 0o755 });
  const killOnceBegun = '(until [ -e "$2/global/pg_control" ]; do sleep 0.01; done; kill -9 $$) &';
  writeFileSync(join(binaries, "initdb"), `#!/bin/sh\n${killOnceBegun}\nexec "${real}/initdb" "$@"\n`, { mode: 0o755 });
  const drafts = () => readdirSync(join(home, "postgres")).filter((name) => name.startsWith("unfinished-"));

  const command = startCommand(home, { ...process.env, LEGWORK_POSTGRES_BIN: binaries });
  await expect(command.attached).rejects.toThrow("initdb got SIGKILL");
  expect(drafts()).toHaveLength(1);

  expect(await query(await attach(home), "select 1")).toBe(1);
  expect(drafts()).toEqual([]);
});

test("recovers when its sockets or its pid file are deleted", async () => {
  const home = newHome();
  const server = await attach(home);
  rmSync(server.host, { recursive: true });
  await expect.poll(() => query(server, "select 1"), soon).toBe(1);

  const pid = postmasterPid(home);
  rmSync(dataPath(home, "postmaster.pid"));
  await expect.poll(() => isRunning(pid), soon).toBe(false);
  expect(await query(await attach(home), "select 1")).toBe(1);
});

test("the server stops on release even if its home was deleted", async () => {
  const home = newHome();
  const server = await attach(home);
  const pid = postmasterPid(home);
  rmSync(home, { recursive: true });
  await server.release();
  expect(isRunning(pid)).toBe(false);
  expect(existsSync(home)).toBe(false);
});

test("a server that can't start says why", async () => {
  const home = newHome();
  await (await attach(home)).release();
  appendFileSync(dataPath(home, "postgresql.conf"), "shared_preload_libraries = 'missing_library'\n");
  await expect(attach(home)).rejects.toThrow(/failed to start: .*missing_library.*server\.log/);
});
