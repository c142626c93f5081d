// Fits the offline reader's weights to the tuning sets: pnpm --filter @legwork/solar-plan train
import { writeFileSync } from "node:fs";
import { fitWeights, loadSets } from "@legwork/task-kit";
import task from "../index.ts";
import { lessonsFrom } from "./lessons.ts";
import { WEIGHTS_FILE } from "./weights.ts";

const lessons = lessonsFrom(loadSets(task, "tuning"));
const fitted = Object.entries(fitWeights(lessons));
writeFileSync(WEIGHTS_FILE, fitted.map((entry) => `${entry.join("\t")}\n`).join(""));
console.error(`Fitted ${fitted.length} weights to ${lessons.length} lessons.`);
