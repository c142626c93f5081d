import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newId } from "@legwork/core";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as stored from "./index.ts";

const home = mkdtempSync(join(tmpdir(), "legwork-test-"));
let store: stored.Store;
let db: stored.Db;

beforeAll(async () => {
  store = await stored.openStore({ url: undefined, home });
  db = store.db;
}, 60_000);
afterAll(async () => {
  await store.close();
  rmSync(home, { recursive: true });
}, 60_000);

const usage = { inputTokens: 10, cacheReadTokens: 20, cacheWriteTokens: 30, outputTokens: 40 };
const made = (costUsd, more = {}) => ({
  usage,
  toolCalls: 1,
  costUsd,
  durationMs: 5,
  waitedMs: 0,
  fault: null,
  ...more,
});

async function newSweep() {
  const words = { task: "t", version: "v", agent: "a", harness: "h", people: "p", sandbox: "s", network: "n" };
  const attemptId = newId();
  const sweep = await stored.beginSweep(db, attemptId, {}, [
    { id: attemptId, revision: 1, repeat: 1, seed: "1", ...words },
  ]);
  const reserve = (reservedUsd, budgetUsd = null, role = "agent") =>
    stored.reserveCall(db, { sweepId: sweep.id, attemptId, role, model: "a/b", reservedUsd }, budgetUsd);
  return { reserve, attemptId, charges: () => stored.chargesOf(db, sweep.id) };
}

test("calls at once can't reserve past the budget, and settling gives the rest back", async () => {
  const { reserve, charges } = await newSweep();
  const ids = (await Promise.all(Array.from({ length: 30 }, () => reserve(0.1, 0.7)))).filter(Boolean);
  expect(ids).toHaveLength(7);
  expect(await charges()).toEqual({ chargedUsd: 0.7, inFlightUsd: 0.7 });
  await Promise.all([...ids, ...ids].map((id) => stored.settleCall(db, id, made(0.01))));
  expect(await charges()).toEqual({ chargedUsd: 0.07, inFlightUsd: 0 });
}, 30_000);

test("a call that is lost or gives no usage stays at its worst case, and an unknown price is no cost at all", async () => {
  const { reserve, attemptId, charges } = await newSweep();
  await stored.settleCall(db, await reserve(1), made(0.25));
  await stored.settleCall(db, await reserve(2), made(null, { usage: null, fault: "cut \0" }));
  await reserve(4);
  await stored.settleCall(db, await reserve(null, null, "people"), made(0));
  await stored.beginSweep(db, attemptId, {}, []);
  expect(await charges()).toEqual({ chargedUsd: 6.25, inFlightUsd: 0 });
  expect(await stored.spendingOf(db, attemptId)).toEqual({
    agent: { ...usage, calls: 3, toolCalls: 2, durationMs: 10, waitedMs: 0, costUsd: 6.25, unmeteredCalls: 2 },
    people: expect.objectContaining({ calls: 1, costUsd: null }),
  });
}, 30_000);

test("the first reply that is kept wins, and comes back as it was", async () => {
  const replies = stored.storedReplies(db);
  expect(await replies.find("key")).toBeUndefined();
  const kept = await Promise.all(["one \0 \ud83d", "two \0 \ud83d"].map((reply) => replies.keep("key", reply, "a/b")));
  expect(kept[0]).toMatch(/^(one|two) \0 \ud83d$/);
  expect([kept[1], await replies.find("key")]).toEqual([kept[0], kept[0]]);
}, 30_000);
