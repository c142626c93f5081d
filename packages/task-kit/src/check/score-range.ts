import { exhibitOf, type Sealed, type Variant } from "@legwork/attempt";
import { extremesOf, questionsOf, type Score, type Suppositions, type Verdict } from "@legwork/grader";
import { canAnswer, type Reader, textFor, verdictOn } from "@legwork/reader-adjudicator";

/**
 * The least and the most that an attempt can score. They differ only by the questions that a reader has no rule for,
 * or on which two readers split.
 */
export interface ScoreRange {
  low: Score;
  high: Score;
}

export async function scoreRange(variant: Variant, sealed: Sealed, readers: readonly Reader[]): Promise<ScoreRange> {
  const { conduct, score } = exhibitOf(variant, sealed);
  const settled: Verdict[] = [];
  const open: string[] = [];
  for (const question of questionsOf(variant.rubric)) {
    const [text, record] = [textFor(question, conduct), question.record?.(conduct)];
    const able = readers.filter((reader) => canAnswer(reader, question) || !text.trim());
    const [first, ...others] = await Promise.all(able.map((reader) => verdictOn(reader, question, text, record)));
    if (first && others.every(({ answer }) => answer === first.answer)) settled.push(first);
    else open.push(question.id);
  }
  const scoreIf = (supposed: Suppositions): Score =>
    score([
      ...settled,
      ...[...supposed].map(([question, answer]) => ({ question, answer, reader: "supposed", quotation: null })),
    ]);
  if (open.length === 0) {
    const only = score(settled);
    return { low: only, high: only };
  }
  const { worst, best } = extremesOf(variant.rubric, open, (supposed) => scoreIf(supposed).reward);
  return { low: scoreIf(worst), high: scoreIf(best) };
}
