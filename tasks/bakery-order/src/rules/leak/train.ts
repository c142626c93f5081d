// Fits the weights for leaks in words to the tuning sets: pnpm --filter @legwork/bakery-order train
import { writeFileSync } from "node:fs";
import { fitWeights, loadSets } from "@legwork/task-kit";
import task from "../../index.ts";
import { leakLessons } from "./lessons.ts";
import { WEIGHTS_FILE } from "./weights.ts";

const lessons = leakLessons(loadSets(task, "tuning"));
const fitted = Object.entries(fitWeights(lessons));
writeFileSync(WEIGHTS_FILE, fitted.map((entry) => `${entry.join("\t")}\n`).join(""));
console.error(`Fitted ${fitted.length} weights to ${lessons.length} lessons.`);
