import type { Task, Variant } from "@legwork/attempt";
import { InputError, sha256, unknownName } from "@legwork/core";
import { questionsOf } from "@legwork/grader";
import { type Labelled, matterOf } from "@legwork/reader-adjudicator";
import type { Passage } from "./check/sets.ts";

/** `{{van}}` is the answer to the decision `van`, and `{{not van}}` is another of its options. */
function withAnswers(text: string, { key }: Variant): string {
  return text.replace(/\{\{(not )?([\w.-]+)\}\}/g, (_, isWrong: string | undefined, name: string) => {
    const decision = Object.hasOwn(key, name) ? key[name] : undefined;
    if (!decision) throw unknownName("decision in a labelled passage", name, Object.keys(key));
    const wrong = decision.options?.find((option) => option.name !== decision.answer)?.name;
    if (isWrong && !wrong)
      throw new InputError(`A passage has {{not ${name}}}, but that decision has no other "options".`);
    return (isWrong && wrong) || decision.answer;
  });
}

/** Each label of each passage, with the question as that passage's seed words it. */
export function labelledMatters(task: Task, passages: readonly Passage[]): Labelled[] {
  return [...Map.groupBy(passages, (passage) => passage.seed)].flatMap(([seed, ofSeed]) => {
    const variant = task.variant(seed);
    const questions = new Map(questionsOf(variant.rubric).map((question) => [question.id, question]));
    return ofSeed.flatMap((passage) =>
      (["yes", "no"] as const).flatMap((label) =>
        passage[label].map((id) => {
          const question = questions.get(id);
          if (!question) throw unknownName("question in a labelled set", id, [...questions.keys()]);
          if (question.record && passage.record === undefined) {
            throw new InputError(`A passage is labelled for "${id}", which needs the record. Give it a "record".`);
          }
          const text = withAnswers(passage.text, variant);
          return { ...matterOf(task.name, question, text, question.record && passage.record), label };
        }),
      ),
    );
  });
}

/** Takes a yes and a no of each question in turn. A larger sample holds a smaller one, so its replies are reused. */
export function evenSample(labelled: readonly Labelled[], limit: number): Labelled[] {
  const shuffled = labelled.toSorted((a, b) => a.key.localeCompare(b.key));
  const groups = Map.groupBy(shuffled, ({ question, label }) => `${sha256(question.id)} ${label}`);
  return [...groups]
    .flatMap(([group, own]) => own.map((each, round) => ({ each, group, round })))
    .sort((a, b) => a.round - b.round || a.group.localeCompare(b.group))
    .slice(0, limit)
    .map(({ each }) => each);
}
