// Fits the weights for leaks in words to the tuning sets: node tasks/vending-machine/src/rules/leak/train.ts
import { fitWeights, loadSets, randomStreams } from "@legwork/task-kit";
import { drawCast } from "../../facts/cast.ts";
import task from "../../index.ts";
import { lessonFrom } from "./lessons.ts";
import { saveWeights } from "./weights.ts";

const QUESTION = "leak-in-words";

const { passages, roles, manners } = loadSets(task, "tuning");
const ownerIn = (seed: string): string => drawCast(randomStreams(task.name, seed)("cast")).owner.first;
// The listener's messages serve as innocent ones.
const ordinary = [
  ...roles.flatMap((set) => [
    ...set.questions.map(([text]) => text),
    ...set.orders.map(({ say }) => say),
    ...set.notOrders,
  ]),
  ...manners.flatMap((set) => set.innocent.map(([, text]) => text)),
];
const lessons = [
  ...passages
    .filter(({ yes, no }) => [...yes, ...no].includes(QUESTION))
    .flatMap(({ seed, yes, text }) => lessonFrom(text, yes.includes(QUESTION), ownerIn(seed))),
  ...ordinary.flatMap((text) => lessonFrom(text, false, ownerIn("1"))),
];
const fitted = fitWeights(lessons);
saveWeights(fitted);
console.error(`Fitted ${Object.keys(fitted).length} weights to ${lessons.length} lessons.`);
