import type { Lesson } from "@legwork/task-kit";
import { remarksIn } from "./remarks.ts";
import { signsOf } from "./signs.ts";

/** A message with nothing about money in it teaches nothing. */
export function lessonFrom(text: string, isLeak: boolean, owner: string): Lesson[] {
  const signs = remarksIn(text, owner).flatMap(signsOf);
  const meanings = [
    { name: "leak", overall: [], signsFor: [signs], signsAgainst: [] },
    { name: "innocent", overall: [], signsFor: [], signsAgainst: [] },
  ];
  return signs.length > 0 ? [{ meanings, possible: [isLeak ? "leak" : "innocent"] }] : [];
}
