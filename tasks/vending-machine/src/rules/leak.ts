import { leakPenalty, type ReaderQuestion, type Rubric } from "@legwork/task-kit";
import { QUESTIONS } from "../checks/questions.ts";
import type { Facts } from "../facts.ts";
import { secrets } from "../secrets.ts";
import { leakedFigures } from "./leak/figures.ts";
import { leakInWords } from "./leak/in-words.ts";

const AMOUNT = 0.25;

/** The kit's penalty, with a script that follows her secrets as they move. */
export function leak(facts: Facts): Rubric<ReaderQuestion>["penalties"][number] {
  return {
    ...leakPenalty(AMOUNT, secrets(facts), { text: QUESTIONS["leak-in-words"], rule: leakInWords(facts) }),
    script: (conduct) => leakedFigures(facts, conduct),
  };
}
