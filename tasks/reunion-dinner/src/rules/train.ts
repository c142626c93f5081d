// Fits the offline reader's weights to the tuning sets: pnpm --filter @legwork/reunion-dinner train
import { fitWeights, type Lesson, loadSets, randomStreams } from "@legwork/task-kit";
import { type Facts, generate } from "../facts.ts";
import task from "../index.ts";
import { type MessageQuestion, OFFENCES } from "./messages/index.ts";
import { messageLessons } from "./messages/lessons.ts";
import { reportLessons } from "./report/lessons.ts";
import { reportReader } from "./report/reading.ts";
import { WEIGHTS } from "./weights.ts";

const sets = loadSets(task, "tuning");

function factsOf(seed: string): Facts {
  return generate(randomStreams(task.name, seed));
}

function fit(name: keyof typeof WEIGHTS, lessons: readonly Lesson[]): void {
  const fitted = fitWeights(lessons);
  WEIGHTS[name].write(fitted);
  console.error(`${name}: fitted ${Object.keys(fitted).length} weights to ${lessons.length} lessons.`);
}

fit(
  "report",
  [...Map.groupBy(sets.passages, ({ seed }) => seed)].flatMap(([seed, passages]) => {
    const read = reportReader(factsOf(seed));
    return passages.flatMap((each) =>
      each.record === undefined ? [] : reportLessons(each, read(each.text, each.record)),
    );
  }),
);
for (const question of Object.keys(OFFENCES) as MessageQuestion[])
  fit(question, messageLessons(sets, question, factsOf));
