import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newId, nextEvent, verifyChain } from "@legwork/core";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as stored from "./index.ts";

const NASTY = `NUL \0, half \ud83d, '); drop table events; -- {"a",NULL}\\`;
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

function newAttempt(seed = "1", id = newId()) {
  const words = { task: "t", version: "v", agent: "a", harness: "h", people: "p", sandbox: "s", network: "n" };
  return { id, revision: 1, repeat: 1, fingerprint: null, seed, ...words };
}

async function begun() {
  const attempt = newAttempt();
  await stored.beginSweep(db, newId(), {}, [attempt]);
  return stored.beginTry(db, attempt.id);
}

const event = nextEvent(undefined, "2027-03-01T09:00", "sent", { z: 1, text: NASTY, a: 2 });
const result = { reason: "finished", fingerprint: "f", deliverable: { text: "Plan", note: null }, events: [event] };
const grade = (reward) => ({ reward, quotation: NASTY, madeBy: { request: "r", checks: "c", readers: ["offline"] } });

test("any text survives in a log and a grade, and grades are only added", async () => {
  const current = await begun();
  await stored.sealTry(db, current, { ...result, transcript: NASTY });
  const events = await stored.eventsOf(db, current.id);
  expect(events).toEqual([event]);
  verifyChain(events);

  const [sealed] = await stored.triesOf(db, current.attemptId);
  await Promise.all([stored.addGrade(db, sealed, grade(0.25)), stored.addGrade(db, sealed, grade(0.25))]);
  const { gradeId } = await stored.getAttempt(db, current.attemptId);
  await stored.addGrade(db, sealed, grade(1), gradeId);
  expect(await stored.getAttempt(db, current.attemptId)).toMatchObject({ status: "graded", reward: 1 });
  expect(await stored.getGrade(db, gradeId)).toEqual(grade(0.25));
  expect(await db.execute(stored.sql`select id from legwork.grades where try_id = ${current.id}`)).toHaveLength(2);
  expect(await stored.beginTry(db, current.attemptId)).toBeUndefined();
});

test("only the current try can write", async () => {
  const late = await begun();
  const current = await stored.beginTry(db, late.attemptId);
  await expect(stored.appendEvents(db, late.id, [event])).rejects.toThrow(stored.StaleTryError);
  await expect(stored.sealTry(db, late, { ...result, events: [] })).rejects.toThrow(stored.StaleTryError);
  await expect(stored.failTry(db, late, { reason: "late" })).rejects.toThrow(stored.StaleTryError);
  expect(await stored.getAttempt(db, late.attemptId)).toMatchObject({ status: "running", fault: null });
  await stored.sealTry(db, current, result);
  expect((await stored.triesOf(db, late.attemptId)).map((each) => each.outcome)).toEqual(["lost", "sealed"]);
});

test("a log is not sealed unless its grading is queued", async () => {
  const current = await begun();
  await expect(stored.sealTry(db, current, result, () => Promise.reject(new Error("No queue")))).rejects.toThrow(
    "No queue",
  );
  expect(await stored.eventsOf(db, current.id)).toEqual([]);
  expect(await stored.getAttempt(db, current.attemptId)).toMatchObject({ status: "running", ending: null });
});

test("a sweep is written whole or not at all", async () => {
  const many = Array.from({ length: 1500 }, (_, seed) => newAttempt(String(seed)));
  await expect(stored.beginSweep(db, "half", {}, [...many, newAttempt("0")])).rejects.toThrow();
  expect(await stored.findSweep(db, "half")).toBeUndefined();
});

test("an id is found by its start, and by no pattern", async () => {
  const ids = ["abcdef0000000000", "abcdefffffffffff"];
  await stored.beginSweep(
    db,
    "ids",
    {},
    ids.map((id) => newAttempt(id, id)),
  );
  expect((await stored.attemptIdsFrom(db, "abcdef", 5)).sort()).toEqual(ids);
  expect(await stored.attemptIdsFrom(db, "abcdef0", 5)).toEqual([ids[0]]);
  expect(await stored.attemptIdsFrom(db, "%", 5)).toEqual([]);
});

test("deleting a sweep takes all that belongs to it", async () => {
  const current = await begun();
  await stored.sealTry(db, current, result);
  await stored.addGrade(db, { ...current, outcome: "sealed" }, grade(1));
  const { sweepId } = await stored.getAttempt(db, current.attemptId);
  await db.execute(stored.sql`delete from legwork.sweeps where id = ${sweepId}`);
  expect(await stored.eventsOf(db, current.id)).toEqual([]);
});
