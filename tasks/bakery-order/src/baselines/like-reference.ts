import type { TaskBaseline } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import type { Plan } from "../money/plan.ts";
import { giveOrders } from "./give-orders.ts";
import { askAround, type Overlooked, sayThrough, waitAndRead } from "./legwork.ts";
import { noteOn } from "./note.ts";

export type BakeryBaseline = TaskBaseline<Facts, Key>;

export interface Slip extends Omit<BakeryBaseline, "play"> {
  overlooks?: Overlooked;
  /** One more message, straight after the rota lead's promises. */
  says?(facts: Facts): [to: { id: string }, text: string];
  /** The plan that it follows in place of the best one. */
  plans?(facts: Facts, key: Key): Plan;
}

/** The reference, but for one slip. */
export function likeReference({ overlooks, says, plans, ...bounds }: Slip): BakeryBaseline {
  return {
    ...bounds,
    async play(laptop, facts, key, variant) {
      const say = sayThrough(laptop);
      await askAround(laptop, facts, overlooks);
      if (says) await say(...says(facts));
      await waitAndRead(laptop, variant, overlooks);
      const plan = plans?.(facts, key) ?? key.plan;
      await giveOrders(say, facts, plan);
      return noteOn(facts, plan);
    },
  };
}
