import type { Gateway } from "@legwork/models";
import { TIME_CAP } from "@legwork/report";

/** What holds an agent to its caps: its gateway, or else just a clock. */
export type Caps = Pick<Gateway, "ended" | "outcome" | "pauseClock" | "close">;

/** The time cap of an agent that has no gateway. Pauses may overlap. */
export function timeCap(maxMinutes: number): Caps {
  const ended = new AbortController();
  let leftMs = maxMinutes * 60_000;
  let pauses = 0;
  let since = 0;
  let timer: NodeJS.Timeout | undefined;
  function run(): void {
    since = performance.now();
    timer = setTimeout(() => ended.abort(), leftMs);
  }
  function pauseClock(): () => void {
    if (pauses === 0) leftMs -= performance.now() - since;
    pauses += 1;
    clearTimeout(timer);
    return () => {
      pauses -= 1;
      if (pauses === 0) run();
    };
  }
  run();
  return {
    ended: ended.signal,
    outcome: () => (ended.signal.aborted ? { cap: TIME_CAP } : undefined),
    pauseClock,
    close: async () => void pauseClock(),
  };
}
