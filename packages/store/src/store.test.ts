import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { attach, newHome, query } from "./local-server/test-home.ts";
import { openExistingStore, openStore } from "./store.ts";

vi.setConfig({ testTimeout: 60_000 });

test("a look-up creates nothing, commands at once migrate once, and a newer database is refused", async () => {
  const location = { url: undefined, home: newHome() };
  expect(await openExistingStore(location)).toBeUndefined();
  expect(existsSync(location.home)).toBe(false);
  const server = await attach(location.home);
  expect(await openExistingStore(location)).toBeUndefined();

  const stores = await Promise.all([1, 2, 3, 4].map(() => openStore(location)));
  await Promise.all(stores.map((store) => store.close()));
  expect(await query(server, "select count(*) = count(distinct hash) from legwork.migrations")).toBe(true);
  expect(await query(server, "select count(*)::int from pg_tables where schemaname = 'public'")).toBe(0);

  await query(server, "insert into legwork.migrations (hash, created_at) values ('later', 99999999999999)");
  await expect(openStore(location)).rejects.toThrow(/newer release/);
  await expect(openExistingStore(location)).rejects.toThrow(/newer release/);
  const url = `postgres://legwork@/absent?host=${server.host}`;
  await expect(openStore({ ...location, url })).rejects.toThrow(/no database of that name/);
});

test("a look-up doesn't take a home that it can't read for an empty one", async () => {
  const home = newHome();
  mkdirSync(home, { recursive: true });
  chmodSync(home, 0);
  // No mode keeps root out.
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(65534);
  const error = await openExistingStore({ url: undefined, home }).catch((thrown) => thrown);
  if (isRoot) process.seteuid(0);
  chmodSync(home, 0o700);
  expect(error).toMatchObject({
    name: "InputError",
    message: expect.stringMatching(/^Can't read the home .* \(EACCES\)\. Run as the user who owns it/),
  });
});

test("a lock has one holder, and is taken again after a broken connection", async () => {
  const store = await openStore({ url: undefined, home: newHome() });
  onTestFinished(store.close);
  const holders = () => store.db.execute(sql`select pid from pg_locks where locktype = 'advisory' and granted`);
  const [first, second] = [store.lock("a"), store.lock("a")];
  expect([await first.tryTake(), await second.tryTake()]).toEqual([true, false]);

  const [{ pid }] = await holders();
  await store.db.execute(sql`select pg_terminate_backend(${pid}, 5000)`);
  await expect.poll(async () => (await holders()).length, { timeout: 10_000 }).toBe(1);
  expect([await second.tryTake(), first.lost.aborted]).toEqual([false, false]);

  await first.release();
  await second.take();
  expect(await store.lock("b").tryTake()).toBe(true);
});

async function refusal(url) {
  const error = await openStore({ url, home: "unused" }).catch((thrown) => thrown);
  expect(error.name).toBe("InputError");
  expect(error.message).not.toMatch(/hunter|\n/);
  return error.message;
}

test.each(["hunter2", "mysql://me:hunter2@127.0.0.1/db", "postgres://me:hunter/2@127.0.0.1/db"])(
  "%s is malformed",
  async (url) => {
    expect(await refusal(url)).toMatch(/malformed/);
  },
);

test("a server that is silent, or isn't there, is given up on", async () => {
  const server = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `postgres://me:hunter2@127.0.0.1:${server.address().port}/db`;
  expect(await refusal(url)).toMatch(/no answer in 5 seconds/);
  server.close();
  expect(await refusal(url)).toMatch(/refused/);
});
