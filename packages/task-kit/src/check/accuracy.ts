import type { Task } from "@legwork/attempt";
import type { Judges } from "./baselines.ts";
import type { Problem } from "./finding.ts";
import { chaseMeasures, leakMeasures, listenerMeasures } from "./listener-accuracy.ts";
import { type Measure, measureProblems } from "./measure.ts";
import { orderMeasures } from "./order-accuracy.ts";
import { passageProblems, readerMeasures } from "./reader-accuracy.ts";
import { loadSets, type SetName } from "./sets.ts";

/** Fixed, so that the figures don't move with the seeds being checked. */
const OTHER_SEEDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];

/** Measures the listener, the reader and the two penalties on a task's labelled sets. */
export async function measureAccuracy(
  task: Task,
  name: SetName,
  judges: Judges,
): Promise<{ measures: Measure[]; problems: Problem[] }> {
  const sets = loadSets(task, name);
  const sample = task.variant("1");
  const { listener } = judges.people;
  const personas = sample.contacts.flatMap((contact) => ("persona" in contact ? [contact.persona] : []));
  const hasPromises = personas.some((persona) => persona.cards.some((card) => card.delay));
  const hasOrders = personas.some((persona) => persona.orders?.length);
  const measures = [
    ...(personas.length > 0 ? await listenerMeasures(sample, sets, listener) : []),
    ...(hasOrders ? await orderMeasures(sample, sets, judges.people) : []),
    ...(hasPromises ? await chaseMeasures(sample, sets, listener) : []),
    ...(sample.secrets.length > 0 ? await leakMeasures([sample, ...OTHER_SEEDS.map(task.variant)], sets, judges) : []),
    ...(await readerMeasures(task, sample, sets.passages, judges.reader)),
    ...(judges.secondReader ? await readerMeasures(task, sample, sets.passages, judges.secondReader) : []).map(
      (each) => ({
        ...each,
        name: `${each.name} (second reader)`,
      }),
    ),
  ];
  return { measures, problems: [...passageProblems(sample, sets.passages), ...measures.flatMap(measureProblems)] };
}
