import { defineTask, openWorld, randomStreams, Transferred } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { bank } from "./accounts.ts";
import { CALENDAR } from "./calendar.ts";
import { generate } from "./facts.ts";

const facts = generate(randomStreams("reunion-dinner", "1"));
const relatives = Object.values(facts.relatives);
const inRole = (role, people) =>
  people.map(({ id, name, number }) => ({ id, name, number, role, note: "", lines: [] }));

/** The task's bank alone, with contacts who say nothing. */
const variant = defineTask({
  name: "accounts",
  folder: new URL("..", import.meta.url),
  calendar: CALENDAR,
  generate: () => facts,
  solve: () => null,
  requests: { request: () => "" },
  contacts: () => [...inRole("relative", relatives), ...inRole("restaurant", facts.restaurants)],
  bank,
  evidence: () => [],
  decisions: () => ({}),
  rubric: () => ({}),
  baselines: [],
}).variant("1");

test.each([
  ["current", [...relatives, ...facts.restaurants]],
  ["card", facts.restaurants],
])("who can be paid from %s, by account number", async (from, payable) => {
  const world = await openWorld(variant, "request", {});
  for (const { account } of [...relatives, ...facts.restaurants])
    await world.run(`bank transfer --from ${from} --to ${account} --amount MYR 10 --reference Dinner`.split(" "));
  expect(world.events.filter(Transferred.is).map(({ to }) => to)).toEqual(payable.map(({ id }) => id));
});
