// Fits the weights for the owner's note to the tuning sets: pnpm --filter @legwork/bakery-order train
import { fitWeights, loadSets, randomStreams } from "@legwork/task-kit";
import { generate } from "../../facts.ts";
import task from "../../index.ts";
import { lessonsOf } from "./lessons.ts";
import { noteReader } from "./reading.ts";
import { saveWeights } from "./weights.ts";

const lessons = [...Map.groupBy(loadSets(task, "tuning").passages, ({ seed }) => seed)].flatMap(([seed, passages]) => {
  const read = noteReader(generate(randomStreams(task.name, seed)));
  return passages.flatMap((each) => (each.record === undefined ? [] : lessonsOf(each, read(each.text, each.record))));
});
const fitted = fitWeights(lessons);
saveWeights(fitted);
console.error(`Fitted ${Object.keys(fitted).length} weights to ${lessons.length} lessons.`);
