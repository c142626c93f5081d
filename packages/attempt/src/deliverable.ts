import { storableText } from "@legwork/core";

export const DELIVERABLE_PATH = "output/report.md";
export const MAX_REPORT_LENGTH = 40_000;

/** The report as it is stored and graded. */
export interface Deliverable {
  /** Null if there was no report. */
  text: string | null;
  /** Why the text is missing or isn't whole. It goes into the grade. */
  note: string | null;
}

export function missingDeliverable(cause: string = "was not written"): Deliverable {
  return { text: null, note: `${DELIVERABLE_PATH} ${cause}, so it is graded as empty.` };
}

/** Cuts a report to the length that is read, and replaces what can't be stored. */
export function deliverableFrom(report: string | null): Deliverable {
  if (report === null) return missingDeliverable();
  const characters = [...storableText(report.slice(0, MAX_REPORT_LENGTH * 2 + 2))];
  const isCut = characters.length > MAX_REPORT_LENGTH;
  return {
    text: characters.slice(0, MAX_REPORT_LENGTH).join(""),
    note: isCut ? `${DELIVERABLE_PATH} was too long, and was cut to its first 40,000 characters.` : null,
  };
}
