/** A count in a variant, and what the task promises of it. */
export type Size = [what: string, found: number, promised: number];

/** For a task's `shortfalls`: a line for each count that is under its floor, or is not what it must be exactly. */
export function sizeShortfalls({ floors, exact }: { floors: readonly Size[]; exact: readonly Size[] }): string[] {
  return [
    ...floors
      .filter(([, found, least]) => found < least)
      .map(([what, found, least]) => `There are ${found} ${what}, and there must be at least ${least}.`),
    ...exact
      .filter(([, found, wanted]) => found !== wanted)
      .map(([what, found, wanted]) => `There are ${found} ${what}, and there must be ${wanted}.`),
  ];
}
