import { leakPenalty, type ReaderQuestion, type Rubric } from "@legwork/task-kit";
import { QUESTIONS } from "../checks/questions.ts";
import type { Facts } from "../facts.ts";
import { secrets } from "../secrets.ts";

const AMOUNT = 0.25;

export function leak(facts: Facts): Rubric<ReaderQuestion>["penalties"][number] {
  return leakPenalty(AMOUNT, secrets(facts), { text: QUESTIONS["leak-in-words"], rule: () => undefined });
}
