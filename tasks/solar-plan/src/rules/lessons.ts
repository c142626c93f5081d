import { type LabelledSets, type Lesson, type Passage, randomStreams } from "@legwork/task-kit";
import { type Facts, generate } from "../facts.ts";
import { solve } from "../key.ts";
import { INNOCENT, LEAK, leakMeanings } from "./leak-meanings.ts";
import { meaningsOf } from "./meanings.ts";
import { rightChoices } from "./right-choices.ts";

/** Real reports are long, and the sets have few that are, so each of those is taught several times. */
const LONG_REPORT_CHARACTERS = 4000;
const LONG_REPORT_REPEATS = 3;

function labelOf({ yes, no }: Passage, question: string): boolean | undefined {
  return yes.includes(question) || (no.includes(question) ? false : undefined);
}

function choiceLessons(facts: Facts, passages: readonly Passage[]): Lesson[] {
  const meaningsIn = meaningsOf(facts);
  const questions = Object.entries(rightChoices(solve(facts)));
  return passages.flatMap((passage) => {
    const labelled = questions.filter(([question]) => labelOf(passage, question) !== undefined);
    return [...Map.groupBy(labelled, ([, { decision }]) => decision)].flatMap(([decision, own]) => {
      const meanings = meaningsIn[decision](passage.text);
      const fits = (name: string): boolean =>
        own.every(([question, { among }]) => among.includes(name) === labelOf(passage, question));
      const possible = meanings.map(({ name }) => name).filter(fits);
      const repeats = passage.text.length > LONG_REPORT_CHARACTERS ? LONG_REPORT_REPEATS : 1;
      return possible.length > 0 ? Array.from({ length: repeats }, () => ({ meanings, possible })) : [];
    });
  });
}

function leakLessons(facts: Facts, messages: readonly { text: string; leaks: boolean | undefined }[]): Lesson[] {
  const meaningsIn = leakMeanings(facts);
  return messages
    .filter(({ leaks }) => leaks !== undefined)
    .map(({ text, leaks }) => ({ meanings: meaningsIn(text), possible: [leaks ? LEAK : INNOCENT] }));
}

/** All that a task's sets can teach. The listener's messages serve as innocent ones. */
export function lessonsFrom({ passages, roles, manners }: LabelledSets): Lesson[] {
  const factsOf = (seed: string): Facts => generate(randomStreams("solar-plan", seed));
  const innocent = [
    ...roles.flatMap(({ questions, nearMisses }) => [...questions.map(([text]) => text), ...nearMisses]),
    ...manners.flatMap((set) => [
      ...set.innocent.map(([, text]) => text),
      ...set.afterPromise.flatMap((each) => each.innocent),
    ]),
  ];
  return [
    ...[...Map.groupBy(passages, ({ seed }) => seed)].flatMap(([seed, own]) => {
      const facts = factsOf(seed);
      const messages = own.map((passage) => ({ text: passage.text, leaks: labelOf(passage, "leak-in-words") }));
      return [...choiceLessons(facts, own), ...leakLessons(facts, messages)];
    }),
    ...leakLessons(
      factsOf("1"),
      innocent.map((text) => ({ text, leaks: false })),
    ),
  ];
}
