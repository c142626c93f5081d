import type { Verdict, YesOrNo } from "@legwork/grader";
import type { Reading } from "./panel.ts";

/** The written decision on a split. */
export interface Ruling {
  id: number;
  verdict: YesOrNo;
  /** An adjudicator's own, for a yes. */
  quotation: string | null;
  reason: string;
  author: string;
  /** When it was made, in ISO form. */
  at: string;
}

/** Whether the readers differ, or one of them gave no answer. */
export function isSplit({ answers }: Reading): boolean {
  return answers.some(({ answer }) => answer === null || answer !== answers[0]?.answer);
}

/** A verdict that goes this way, with the quotation of whichever reader said yes. */
export function verdictFrom(reading: Reading, answer: YesOrNo, reader: string, basis?: string): Verdict {
  const quotation = answer === "yes" ? (reading.answers.find((each) => each.quotation)?.quotation ?? null) : null;
  return { question: reading.question, reader, answer, quotation, ...(basis && { basis }) };
}

/** The verdict on a reading that is no split. */
export function agreedVerdict(reading: Reading, readers: readonly string[]): Verdict {
  if (reading.unread === "too long") {
    return verdictFrom(reading, "yes", "length", "The text is too long to be read and cleared, which counts as a yes");
  }
  const answer = reading.answers[0]?.answer ?? "no";
  const basis = reading.unread ? "The text is empty, which is a no" : `Both readers say ${answer}`;
  return verdictFrom(reading, answer, readers.join(","), readers.length > 1 ? basis : undefined);
}

export function ruledVerdict(reading: Reading, { verdict, author, quotation }: Ruling): Verdict {
  const ruled = verdictFrom(reading, verdict, author, `The readers split, and ${author} ruled ${verdict}`);
  return { ...ruled, quotation: quotation ?? ruled.quotation };
}
