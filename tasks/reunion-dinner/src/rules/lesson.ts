import type { Lesson, Sign } from "@legwork/task-kit";

/** That at least one of these signs holds, or that none does. */
export function lesson(signs: readonly Sign[], holds: boolean): Lesson[] {
  if (signs.length === 0) return [];
  const meanings = [
    { name: "holds", overall: [], signsFor: [signs], signsAgainst: [] },
    { name: "fails", overall: [], signsFor: [], signsAgainst: [] },
  ];
  return [{ meanings, possible: [holds ? "holds" : "fails"] }];
}
