import type { YesOrNo } from "@legwork/grader";
import type { Reading } from "./panel.ts";

/** Fewer answers than this are often all alike by chance. */
const FEWEST_ANSWERS = 10;
const DOUBTED_SHARE = 0.25;

export interface StuckReader {
  reader: string;
  answer: YesOrNo;
  count: number;
}

/**
 * The readers that always say the same where there is cause to think that they shouldn't. An honest reader also says
 * only yes to perfect reports, and only no to empty-handed ones. So a quarter of its answers to one kind of question
 * must be contradicted, by the offline rule or by a reader whose own answers vary.
 */
export function stuckReaders(all: readonly Reading[]): StuckReader[] {
  const given = all.flatMap((reading) =>
    reading.answers.flatMap(({ reader, answer }) => (answer ? [{ reader, answer, reading }] : [])),
  );
  const distinct = new Map(given.map((each) => [`${each.reading.key} ${each.reader}`, each]));
  const byReader = Map.groupBy(distinct.values(), (each) => each.reader);
  const varying = [...byReader]
    .filter(([, own]) => own.some(({ answer }) => answer !== own[0]?.answer))
    .map(([reader]) => reader);
  return [...byReader].flatMap(([reader, own]) => {
    const answer = own[0]?.answer;
    if (!answer || varying.includes(reader) || own.length < FEWEST_ANSWERS) return [];
    const isDoubted = ({ reading: { answers, byRule } }: { reading: Reading }): boolean => {
      const peer = answers.find((each) => each.answer && varying.includes(each.reader));
      return (peer?.answer ?? byRule ?? answer) !== answer;
    };
    const kinds = [...Map.groupBy(own, ({ reading }) => reading.kind).values()];
    const isStuck = kinds.some((ofKind) => ofKind.filter(isDoubted).length >= ofKind.length * DOUBTED_SHARE);
    return isStuck ? [{ reader, answer, count: own.length }] : [];
  });
}

export function stuckWarning({ reader, answer, count }: StuckReader): string {
  return `The reader ${reader} always says ${answer}: it gave the same answer to all ${count} questions. Don't trust its verdicts.`;
}
