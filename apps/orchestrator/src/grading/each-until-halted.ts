import { HaltError } from "@legwork/core";
import pLimit from "p-limit";
import { BudgetError } from "../models/stored-spend.ts";
import { causeOf } from "../tell-failure.ts";

/** Works through them all and gives the faults. After a bad key or a spent budget, the rest are given that fault. */
export async function eachUntilHalted<Item extends { id: string }>(
  items: readonly Item[],
  concurrency: number,
  work: (item: Item) => Promise<unknown>,
): Promise<{ id: string; fault: string }[]> {
  let halt: HaltError | undefined;
  const faults = await pLimit(concurrency).map(items, async (item) => {
    try {
      if (halt) throw halt;
      await work(item);
      return [];
    } catch (error) {
      if (!(error instanceof HaltError)) return [{ id: item.id, fault: causeOf(error) }];
      halt ??= error;
      const fix = halt instanceof BudgetError ? " Give a larger --budget." : "";
      return [{ id: item.id, fault: `${causeOf(halt)}${fix}` }];
    }
  });
  return faults.flat();
}
