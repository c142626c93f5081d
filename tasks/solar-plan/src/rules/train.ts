// Fits the offline reader's weights to the tuning sets: pnpm --filter @legwork/solar-plan train
import { fitWeights, loadSets } from "@legwork/task-kit";
import task from "../index.ts";
import { lessonsFrom } from "./lessons.ts";
import { saveWeights } from "./weights.ts";

const lessons = lessonsFrom(loadSets(task, "tuning"));
const fitted = fitWeights(lessons);
saveWeights(fitted);
console.error(`Fitted ${Object.keys(fitted).length} weights to ${lessons.length} lessons.`);
