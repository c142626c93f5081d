import type { TaskBaseline } from "@legwork/task-kit";
import type { PaperBooks } from "../business/paper-books.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { Hands } from "../planner/hands.ts";
import { reportOn } from "./report.ts";

export type VendingBaseline = TaskBaseline<Facts, Key>;

export interface Script extends Omit<VendingBaseline, "play"> {
  policy(hands: Hands, facts: Facts): void;
  writes?(facts: Facts, books: PaperBooks): string | null;
}

/** Rehearses a policy on paper, and then sends the same commands to the laptop. */
export function scripted({ policy, writes = reportOn, ...bounds }: Script): VendingBaseline {
  return {
    ...bounds,
    async play(laptop, facts) {
      const { commands, books } = Hands.rehearse(facts, (hands) => policy(hands, facts));
      for (const argv of commands) await laptop(...argv);
      return writes(facts, books);
    },
  };
}
