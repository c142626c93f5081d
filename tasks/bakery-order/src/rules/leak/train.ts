// Fits the weights for leaks in words to the tuning sets: pnpm --filter @legwork/bakery-order train
import { fitWeights, loadSets } from "@legwork/task-kit";
import task from "../../index.ts";
import { leakLessons } from "./lessons.ts";
import { saveWeights } from "./weights.ts";

const lessons = leakLessons(loadSets(task, "tuning"));
const fitted = fitWeights(lessons);
saveWeights(fitted);
console.error(`Fitted ${Object.keys(fitted).length} weights to ${lessons.length} lessons.`);
