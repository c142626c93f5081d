import { expect, onTestFinished, test, vi } from "vitest";
import { timeCap } from "./time-cap.ts";

test("the clock stands still until the last of its pauses has ended", () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const cap = timeCap(1);
  vi.advanceTimersByTime(40_000);
  for (const resume of [cap.pauseClock(), cap.pauseClock()]) {
    vi.advanceTimersByTime(600_000);
    resume();
  }
  vi.advanceTimersByTime(19_999);
  expect(cap.outcome()).toBeUndefined();
  vi.advanceTimersByTime(1);
  expect(cap.outcome()).toEqual({ cap: "time cap" });
});
