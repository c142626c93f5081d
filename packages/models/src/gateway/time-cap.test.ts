import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TimeCap } from "./time-cap.ts";

let cap: TimeCap;
let reached: boolean;
const after = (ms) => {
  vi.advanceTimersByTime(ms);
  return reached;
};

beforeEach(() => {
  vi.useFakeTimers();
  reached = false;
  cap = new TimeCap(100, () => {
    reached = true;
  });
});
afterEach(() => vi.useRealTimers());

test("stands still while a call waits", () => {
  after(60);
  const call = cap.watch();
  call.waiting();
  expect(after(1000)).toBe(false);
  call.end();
  expect([after(39), after(1)]).toEqual([false, true]);
});

test("runs while one call waits and another is being answered", () => {
  const [queued, live] = [cap.watch(), cap.watch()];
  queued.waiting();
  live.asking();
  after(100);
  live.progress();
  expect(reached).toBe(true);
});

test("waits to see whether a silent request has stalled, and gives parallel stalls back once", () => {
  after(60);
  const calls = [cap.watch(), cap.watch()];
  for (const call of calls) call.asking();
  expect(after(500)).toBe(false);
  for (const call of calls) call.failed("stalled");
  for (const call of calls) call.end();
  expect([after(39), after(1)]).toEqual([false, true]);
});

test("a stall gives back none of the time in which another call was answered", () => {
  const [stalled, live] = [cap.watch(), cap.watch()];
  stalled.asking();
  live.asking();
  after(70);
  live.end();
  after(500);
  stalled.failed("stalled");
  stalled.end();
  expect([after(29), after(1)]).toEqual([false, true]);
});

test("a call that its client has left neither holds the clock nor gives time back", () => {
  const call = cap.watch();
  call.asking();
  after(50);
  call.end();
  call.failed("stalled");
  call.waiting();
  expect(after(50)).toBe(true);
});

test("no cap never fires", () => {
  cap.stop();
  new TimeCap(Number.POSITIVE_INFINITY, () => {
    reached = true;
  });
  expect(after(2 ** 33)).toBe(false);
});
