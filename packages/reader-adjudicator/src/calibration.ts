import type { YesOrNo } from "@legwork/grader";
import { allDone, answersOf, type Matter, type ReaderAnswer } from "./panel.ts";
import { InvalidAnswer, type Reader } from "./reader.ts";
import type { StuckReader } from "./stuck.ts";

export interface Labelled extends Matter {
  label: YesOrNo;
}

export interface ReaderTally {
  reader: string;
  right: number;
  wrongYes: number;
  wrongNo: number;
  invalid: number;
}

export interface Tally {
  total: number;
  labelledYes: number;
  readers: ReaderTally[];
  /** How often two readers gave the same valid answer, and how often that was the wrong one. Null for one reader. */
  agreed: number | null;
  agreedWrongly: number | null;
}

export interface Calibration {
  questions: (Tally & { question: string })[];
  overall: Tally;
  stuck: StuckReader[];
}

type Row = Labelled & { answers: ReaderAnswer[] };

function tally(rows: readonly Row[], readers: readonly Reader[]): Tally {
  const agreed = rows.filter(({ answers }) => answers.every(({ answer }) => answer && answer === answers[0]?.answer));
  const isPair = readers.length > 1;
  return {
    total: rows.length,
    labelledYes: rows.filter(({ label }) => label === "yes").length,
    readers: readers.map(({ name }, at) => {
      const count = (answer: YesOrNo | null, label?: YesOrNo): number =>
        rows.filter((row) => row.answers[at]?.answer === answer && row.label === (label ?? row.label)).length;
      const right = count("yes", "yes") + count("no", "no");
      return { reader: name, right, wrongYes: count("yes", "no"), wrongNo: count("no", "yes"), invalid: count(null) };
    }),
    agreed: isPair ? agreed.length : null,
    agreedWrongly: isPair ? agreed.filter(({ answers, label }) => answers[0]?.answer !== label).length : null,
  };
}

/** Scores readers against labels. An invalid answer is counted, while an outage says nothing of a reader, and throws. */
export async function calibrate(readers: readonly Reader[], labelled: readonly Labelled[]): Promise<Calibration> {
  const isInvalid = (error: unknown): boolean => error instanceof InvalidAnswer;
  const given = await allDone(readers.map((reader) => answersOf(reader, labelled, isInvalid)));
  const rows = labelled.map((each, at): Row => ({ ...each, answers: given.flatMap((own) => own[at] ?? []) }));
  const stuck = readers.flatMap(({ name }, at): StuckReader[] => {
    const valid = rows.filter((row) => row.text.trim() && row.answers[at]?.answer);
    const [answer, other] = new Set(valid.map((row) => row.answers[at]?.answer));
    const isStuck = answer && !other && new Set(valid.map((row) => row.label)).size > 1;
    return isStuck ? [{ reader: name, answer, count: valid.length }] : [];
  });
  const byQuestion = [...Map.groupBy(rows, (row) => row.question.id)].sort(([a], [b]) => a.localeCompare(b));
  const questions = byQuestion.map(([question, own]) => ({ question, ...tally(own, readers) }));
  return { questions, overall: tally(rows, readers), stuck };
}
