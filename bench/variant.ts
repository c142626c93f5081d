// Times the making of a task's variants: node bench/variant.ts [TASK]
import { loadTask } from "../apps/orchestrator/src/load-task.ts";
import { fingerprintOf } from "../packages/attempt/src/index.ts";

const SEEDS = 200;
const RENDERED_SEEDS = 5;

const task = await loadTask(process.argv[2] ?? "solar-plan");
const timings = new Map<string, number[]>();

async function timed<T>(step: string, work: () => T | Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work();
  timings.set(step, [...(timings.get(step) ?? []), performance.now() - started]);
  return result;
}

for (let seed = 1; seed <= SEEDS; seed += 1) {
  const variant = await timed("generate and solve", () => task.variant(String(seed)));
  await timed("fingerprint (every document's text)", () => fingerprintOf(variant));
  for (const { document } of seed <= RENDERED_SEEDS ? variant.files : []) {
    if (document.kind === "pdf" || document.kind === "photo")
      await timed(`render a ${document.kind}`, () => document.render());
  }
}

const rows = [...timings].map(([step, times]) => {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Number(sorted[Math.floor((sorted.length - 1) * share)]?.toFixed(1));
  return {
    step,
    runs: times.length,
    "first ms": Number(times[0]?.toFixed(1)),
    "median ms": at(0.5),
    "95% ms": at(0.95),
  };
});
console.table(rows);
