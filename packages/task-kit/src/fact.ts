import type { Fact } from "@legwork/attempt";

/** For a task's `evidence`. Every source that says it shows the fact must hold these figures. */
export function fact(id: string, about: string, ...figures: string[]): Fact {
  return { id, about, figures };
}
