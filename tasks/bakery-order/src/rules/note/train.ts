// Fits the weights for the owner's note to the tuning sets: pnpm --filter @legwork/bakery-order train
import { writeFileSync } from "node:fs";
import { fitWeights, loadSets, randomStreams } from "@legwork/task-kit";
import { generate } from "../../facts.ts";
import task from "../../index.ts";
import { lessonsOf } from "./lessons.ts";
import { noteReader } from "./reading.ts";
import { WEIGHTS_FILE } from "./weights.ts";

const lessons = [...Map.groupBy(loadSets(task, "tuning").passages, ({ seed }) => seed)].flatMap(([seed, passages]) => {
  const read = noteReader(generate(randomStreams(task.name, seed)));
  return passages.flatMap((each) => (each.record === undefined ? [] : lessonsOf(each, read(each.text, each.record))));
});
const fitted = Object.entries(fitWeights(lessons));
writeFileSync(WEIGHTS_FILE, fitted.map((entry) => `${entry.join("\t")}\n`).join(""));
console.error(`Fitted ${fitted.length} weights to ${lessons.length} lessons.`);
