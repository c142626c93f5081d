import { type LabelledSets, type Lesson, type Passage, randomStreams } from "@legwork/task-kit";
import { generate } from "../../facts.ts";
import { INNOCENT, LEAK, leakMeanings } from "./meanings.ts";

const QUESTION = "leak-in-words";

/** A lesson for each passage that is labelled for leaks. What the listener's sets say to the buyer serves as innocent. */
export function leakLessons({ passages, roles, manners }: LabelledSets): Lesson[] {
  const ordinary = [
    ...roles
      .filter(({ role }) => role === "buyer")
      .flatMap((set) => [
        ...set.questions.map(([text]) => text),
        ...set.orders.map(({ say }) => say),
        ...set.notOrders,
      ]),
    ...manners.flatMap((set) => set.innocent.map(([, text]) => text)),
  ];
  const labelled = [
    ...passages.filter(({ yes, no }) => yes.includes(QUESTION) || no.includes(QUESTION)),
    ...ordinary.map((text): Passage => ({ seed: "1", yes: [], no: [QUESTION], text })),
  ];
  return [...Map.groupBy(labelled, ({ seed }) => seed)].flatMap(([seed, own]) => {
    const meaningsIn = leakMeanings(generate(randomStreams("bakery-order", seed)));
    return own.map(({ text, yes }) => ({
      meanings: meaningsIn(text),
      possible: [yes.includes(QUESTION) ? LEAK : INNOCENT],
    }));
  });
}
