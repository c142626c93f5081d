// Times the making of vending-machine's facts and scale, for the job's length and for ten times that: node bench/vending-days.ts
import { randomStreams } from "../packages/core/src/index.ts";
import { DAYS } from "../tasks/vending-machine/src/calendar.ts";
import { drawFacts } from "../tasks/vending-machine/src/facts.ts";
import { solve } from "../tasks/vending-machine/src/key.ts";

const SEEDS = 40;

function medianMs(days: number): number {
  const times = Array.from({ length: SEEDS }, (_, seed) => {
    const started = performance.now();
    solve(drawFacts(randomStreams("vending-machine", `${seed + 1}`), days));
    return performance.now() - started;
  });
  return times.toSorted((a, b) => a - b)[SEEDS / 2] ?? 0;
}

// The first round only warms the compiler up.
medianMs(DAYS);
const [usual, long] = [medianMs(DAYS), medianMs(10 * DAYS)];
console.log(
  `${DAYS} days: ${usual.toFixed(1)} ms. ${10 * DAYS} days: ${long.toFixed(1)} ms, ${(long / usual).toFixed(1)} times as long.`,
);
