import { fileURLToPath } from "node:url";
import { installClis } from "@legwork/harness";
import { expect, test } from "vitest";
import { CALL_USD, mockSweep, reading, speaking } from "./mock-sweep.ts";
import { sharedDatabase } from "./rig.ts";

const database = sharedDatabase();

/** A CLI is given the schema in its instructions. */
function answering(request) {
  if (request.system.includes('"quotation"')) return reading(request);
  if (request.system.includes("JSON Schema")) return speaking({ ...request, schema: {} });
  return { text: request.prompt.trim().split("\n").at(-1) };
}

test.each([
  ["claude-code:messages/m", "codex:responses/m"],
  ["codex:responses/m", "claude-code:messages/m"],
])("a sweep has the real %s as its people, and %s as its reader", async (people, readers) => {
  const clis = await installClis(fileURLToPath(new URL("../../../.legwork", import.meta.url)));
  const rig = mockSweep(database.home);
  const mocks = await Promise.all(
    ["messages", "responses"].map((protocol) => rig.provider(protocol, answering, { protocol })),
  );
  const settings = { agents: "reference", people, readers, sandbox: "bwrap", budget: 20 };
  const swept = await rig.sweep(settings, "--json", { LEGWORK_CLIS: clis });
  expect(swept.exitCode, swept.stdout + swept.stderr).toBe(0);
  const [attempt] = JSON.parse(swept.stdout).attempts;
  expect(attempt).toMatchObject({ reward: 1, people, readers: [readers] });
  const requests = mocks.flatMap((mock) => mock.requests);
  expect(requests.flatMap(({ tools }) => tools)).toEqual([]);
  expect([attempt.spend.people.calls, attempt.spend.readers.calls].sort()).toEqual(
    mocks.map((mock) => mock.requests.length).sort(),
  );
  const { events } = await rig.json(`show ${attempt.id}`);
  expect(events.filter(({ type }) => type === "received").map(({ wording }) => wording)).toContain("model");
  expect(attempt.costUsd).toBeCloseTo(requests.length * CALL_USD, 9);
});
