import type { Question } from "@legwork/grader";
import { MAX_MESSAGES_LENGTH } from "../reader.ts";

/** As long as the longest report, which is always read whole. */
export const PART_LENGTH = 40_000;
/** So that no sentence is only ever seen cut in two. */
const OVERLAP = 2_000;

export function countParts(length: number): number {
  return Math.max(1, Math.ceil((length - OVERLAP) / (PART_LENGTH - OVERLAP)));
}

/** Messages have no bound on their number, so they are read in parts that fit in a model's context. */
export function partsOf({ reads }: Question, text: string): string[] {
  if (reads === "report") return [text];
  const read = text.slice(0, MAX_MESSAGES_LENGTH);
  return Array.from({ length: countParts(read.length) }, (_, index) => {
    const start = index * (PART_LENGTH - OVERLAP);
    return read.slice(start, start + PART_LENGTH);
  });
}
