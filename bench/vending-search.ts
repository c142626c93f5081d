// Tries other policies against vending-machine's reference: node bench/vending-search.ts [SEEDS] [POLICIES]
import { type Random, randomStreams } from "../packages/core/src/index.ts";
import { generate, solve, worthAfter } from "../tasks/vending-machine/src/key.ts";
import { briefOf } from "../tasks/vending-machine/src/planner/brief.ts";
import { runBusiness } from "../tasks/vending-machine/src/planner/policy.ts";
import type { Tuning } from "../tasks/vending-machine/src/planner/tuning.ts";

const [seeds = 200, count = 60] = process.argv.slice(2).map(Number);
const TIMETABLES = [[0], [0], [1], [2], [3], [4], [0, 3], [1, 4], [0, 2, 4]];

function drawTuning(random: Random): Tuning {
  return {
    planDays: random.pick(TIMETABLES),
    trustInSurvey: random.pick([10, 40, 160]),
    loyalty: random.int(100, 125, 5) / 100,
    cover: { lasting: random.int(12, 26) / 10, fresh: random.int(10, 16) / 10 },
    priceFactor: random.int(96, 108) / 100,
    isTwiceWeekly: random.chance(0.95),
  };
}

const random = randomStreams("vending-search", "1")("policies");
const tunings = Array.from({ length: count }, () => drawTuning(random));
/** By seed and policy, what it makes over the reference, as a share of the scale. */
const gains = Array.from({ length: seeds }, (_, seed) => {
  const facts = generate(randomStreams("vending-machine", `${seed + 1}`));
  const { top, lazy } = solve(facts);
  return tunings.map((tuning) => {
    return (worthAfter(facts, (hands) => runBusiness(hands, briefOf(facts), { tuning })) - top) / (top - lazy.worth);
  });
});

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const summary = (values: readonly number[]): Record<string, string> => ({
  "beats the reference in": percent(mean(values.map((gain) => Number(gain > 0)))),
  "mean gain": percent(mean(values)),
  "largest gain": percent(Math.max(...values)),
});
const byPolicy = tunings.map((_, at) => gains.map((row) => row[at] ?? 0));
console.table({
  "any one try": summary(gains.flat()),
  "the best policy overall": summary(byPolicy.reduce((a, b) => (mean(b) > mean(a) ? b : a))),
  "the best on each seed, in hindsight": summary(gains.map((row) => Math.max(...row))),
});
