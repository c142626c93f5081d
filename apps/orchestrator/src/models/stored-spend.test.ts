import { setTimeout as sleep } from "node:timers/promises";
import { beginSweep, openStore } from "@legwork/store";
import { expect, onTestFinished, test } from "vitest";
import { newRig } from "../../test/rig.ts";
import { BudgetError, storedSpend } from "./stored-spend.ts";

const costing = (costUsd) => ({ usage: null, toolCalls: 0, costUsd, durationMs: 0, waitedMs: 0, fault: null });

test("a call waits for those in flight, and halts only when what is spent leaves it no room", async () => {
  const { db, close } = await openStore({ url: undefined, home: newRig().home });
  onTestFinished(close);
  const { id: sweepId } = await beginSweep(db, "tight", {}, []);
  const spend = storedSpend({ db, sweepId, budgetUsd: 1, role: "readers" });
  const settleFirst = await spend.reserve("a/b", 0.75);
  const second = spend.reserve("a/b", 0.75);
  expect(await Promise.race([second, sleep(300, "waiting")])).toBe("waiting");
  await settleFirst(costing(0.25));
  await (await second)(costing(0.25));
  await expect(spend.reserve("a/b", 0.75)).rejects.toThrow(BudgetError);
  await expect(spend.reserve("a/b", null)).rejects.toThrow(/price of a\/b is unknown/);
});
