import type { Task, Variant } from "@legwork/attempt";
import { questionsOf } from "@legwork/grader";
import { canAnswer, type Reader, verdictOn } from "@legwork/reader-adjudicator";
import { labelledMatters } from "../labelled.ts";
import type { Problem } from "./finding.ts";
import { type Measure, measure } from "./measure.ts";
import type { Passage } from "./sets.ts";

/** The questions on which a gate or a penalty hangs. */
function weightyQuestions({ rubric }: Variant): string[] {
  const gated = rubric.checks.filter((check) => rubric.gate?.checks.includes(check.id));
  return [...gated, ...rubric.penalties].flatMap((each) => each.question?.id ?? []);
}

export function passageProblems(variant: Variant, passages: readonly Passage[]): Problem[] {
  return questionsOf(variant.rubric).flatMap(({ id }) =>
    (["yes", "no"] as const)
      .filter((label) => !passages.some((passage) => passage[label].includes(id)))
      .map(
        (label): Problem => ({
          kind: "passages",
          subject: `${id} ${label}`,
          message: `The question ${id} has no passage labelled ${label}. Add some under sets/reader/held-out.`,
        }),
      ),
  );
}

/** A measure for each question that has passages. */
export async function readerMeasures(
  task: Task,
  sample: Variant,
  passages: readonly Passage[],
  reader: Reader,
): Promise<Measure[]> {
  const outcomes = new Map(questionsOf(sample.rubric).map(({ id }): [string, boolean[]] => [id, []]));
  for (const { question, text, record, label } of labelledMatters(task, passages)) {
    if (!canAnswer(reader, question)) continue;
    outcomes.get(question.id)?.push((await verdictOn(reader, question, text, record)).answer === label);
  }
  const weighty = weightyQuestions(sample);
  return [...outcomes]
    .filter(([, each]) => each.length > 0)
    .map(([id, each]) => measure(`Reader: ${id}`, each, { atLeast: weighty.includes(id) ? 0.98 : 0.9 }));
}
