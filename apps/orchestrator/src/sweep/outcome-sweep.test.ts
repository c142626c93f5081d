import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { mockSweep, reading } from "../../test/mock-sweep.ts";
import { sharedDatabase } from "../../test/rig.ts";

const database = sharedDatabase();
const BAKERY = fileURLToPath(new URL("../../../../tasks/bakery-order", import.meta.url));

test("model readers are given the record, and show explains a stored outcome week by week", async () => {
  const rig = mockSweep(database.home);
  const prompts = [];
  const script = (request) => {
    prompts.push(request.prompt);
    return reading(request, /Question: Does (the note claim|any of these)/.test(request.prompt) ? "no" : "yes");
  };
  await rig.provider("ledger", script, { models: ["a", "b"] });

  const swept = await rig.sweep({ tasks: [BAKERY], agents: ["reference"], readers: ["ledger/a", "ledger/b"] });
  expect(swept.exitCode, swept.stderr).toBe(0);
  // Four questions on the note, to each of two readers. The one on messages has no record.
  expect(prompts.filter((prompt) => prompt.includes("Figures confirmed by the buyer: w/c 30 Nov"))).toHaveLength(8);

  const [{ id, reward }] = await rig.attempts();
  const { outcome } = await rig.json(`show ${id}`);
  expect([reward, outcome.share, outcome.amountCents]).toEqual([1, 1, outcome.topCents]);
  const { stdout } = await rig.run(`show ${id}`);
  expect(stdout).toMatch(/w\/c 23 Nov +w\/c 30 Nov +w\/c 7 Dec +w\/c 14 Dec +w\/c 21 Dec +in all/);
  expect(stdout).toMatch(/^ +profit( +-?\$[\d,.]+){6}$/m);
});
