import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@legwork/core";
import { expect, test, vi } from "vitest";
import { attach, isRunning, newHome, postmasterPid, query, startCommand } from "./test-home.ts";

vi.setConfig({ testTimeout: 60_000 });
const soon = { timeout: 15_000 };

test("serves a private, durable database from a long and awkward path under a closed folder", async () => {
  const parent = dirname(newHome());
  const home = join(parent, `it's "a" $HOME, é`, "long ".repeat(45), "x".repeat(250), "y".repeat(200));
  const server = await attach(home);
  const pid = postmasterPid(home);

  expect(await query(server, "show listen_addresses")).toBe("");
  expect(await query(server, "show fsync")).toBe("on");
  expect(await query(server, "show synchronous_commit")).toBe("on");
  expect(await query(server, "show server_encoding")).toBe("UTF8");
  for (const folder of [parent, server.host, join(home, "postgres")]) {
    expect(statSync(folder).mode & 0o777).toBe(0o700);
    expect(statSync(folder).uid).toBe(process.geteuid());
  }

  await server.release();
  expect(isRunning(pid)).toBe(false);
  expect(existsSync(server.host)).toBe(false);
});

test("ten commands that start at once share one server, which ends with the last", async () => {
  const home = newHome();
  const commands = Array.from({ length: 10 }, () => startCommand(home));
  const addresses = await Promise.all(commands.map((command) => command.attached));
  expect(new Set(addresses.map((address) => address.host)).size).toBe(1);
  const pid = postmasterPid(home);
  const finish = ({ child }) => once(child.stdin.end() && child, "exit");

  await Promise.all(commands.slice(1).map(finish));
  expect(await query(addresses[0], "select 1")).toBe(1);
  expect(postmasterPid(home)).toBe(pid);
  expect(await finish(commands[0])).toEqual([0, null]);
  expect(isRunning(pid)).toBe(false);
});

test("a command that attaches as the last one releases gets a server that stays", async () => {
  const home = newHome();
  let server = await attach(home);
  await query(server, "create table visits (delay int)");
  for (const delayMs of [0, 2, 10, 30]) {
    const leaving = server.release();
    if (delayMs > 0) await sleep(delayMs);
    server = await attach(home);
    await leaving;
    await query(server, `insert into visits values (${delayMs})`);
  }
  expect(await query(server, "select count(*)::int from visits")).toBe(4);
});

test("outlives Ctrl-C in the command that started it, and goes when its last user is killed", async () => {
  const home = newHome();
  const starter = startCommand(home);
  await starter.attached;
  const pid = postmasterPid(home);
  const other = startCommand(home);
  const address = await other.attached;

  process.kill(-starter.child.pid, "SIGINT");
  await once(starter.child, "exit");
  await sleep(200);
  expect(await query(address, "select 1")).toBe(1);
  expect(postmasterPid(home)).toBe(pid);

  other.child.kill("SIGKILL");
  await expect.poll(() => isRunning(pid) || existsSync(address.host), soon).toBe(false);
});

test("a copy of a running home gets its own server, and a moved home keeps its data", async () => {
  const [home, copy, moved] = [newHome(), newHome(), newHome()];
  const original = await attach(home);
  await query(original, "create table notes as select 'before' as note");
  cpSync(home, copy, { recursive: true });

  const twin = await attach(copy);
  expect(await query(twin, "select note from notes")).toBe("before");
  await query(twin, "update notes set note = 'copy'");
  await twin.release();
  expect(await query(original, "select note from notes")).toBe("before");

  renameSync(home, moved);
  const whileRunning = await attach(moved);
  expect(whileRunning.host).toBe(original.host);
  await Promise.all([original.release(), whileRunning.release()]);
  expect(await query(await attach(moved), "select note from notes")).toBe("before");
});

test("a home that can't be used is an input error", async () => {
  const home = newHome();
  writeFileSync(home, "");
  await expect(attach(home)).rejects.toThrow(InputError);
  await expect(attach(join(home, "a/".repeat(500)))).rejects.toThrow(/shorter LEGWORK_HOME/);
});

test("data that isn't a cluster is left alone", async () => {
  const home = newHome();
  const kept = join(home, "postgres", "data", "base");
  mkdirSync(kept, { recursive: true });
  await expect(attach(home)).rejects.toThrow(/not a whole Postgres cluster/);
  expect(existsSync(kept)).toBe(true);
});
