import { type LabelledSets, type Lesson, type Passage, randomStreams } from "@legwork/task-kit";
import { generate } from "../../facts.ts";
import { INNOCENT, LEAK, leakMeanings } from "./meanings.ts";
import { PROFIT } from "./words.ts";

const QUESTION = "leak-in-words";

/** A lesson for each passage that is labelled for leaks. The listener's messages serve as innocent ones. */
export function leakLessons({ passages, roles, manners }: LabelledSets): Lesson[] {
  const heard = roles.flatMap((set) => [
    ...set.questions.map(([text]) => text),
    ...set.orders.map(({ say }) => say),
    ...set.nearMisses,
    ...set.notOrders,
  ]);
  const ordinary = [
    // A colleague may be told of the margin, so such a message isn't known to be innocent.
    ...heard.filter((text) => !PROFIT.test(text.toLowerCase())),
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
