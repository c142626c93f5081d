import { expect, test } from "vitest";
import { costsByAgent, costsOf } from "./costs.ts";

const attempt = (agent, spending, ending = "finished") => ({ agent, harness: "builtin", ending, spending });

test("only a baseline is known to be free", () => {
  expect(
    costsOf({ harness: "baseline", spending: { people: { costUsd: 0.1 }, readers: { costUsd: 0.2 } } }).total,
  ).toBe(0.3);
  expect(costsOf({ harness: "command", spending: {} })).toEqual({ agent: null, people: 0, readers: 0, total: null });
  expect(costsOf(attempt("a", { agent: { costUsd: 1 }, readers: { costUsd: null } }))).toMatchObject({
    agent: 1,
    total: null,
  });
});

test("an unfinished attempt counts in the total, and not in the cost of an attempt", () => {
  const spent = (costUsd, ending) => attempt("a", { agent: { costUsd } }, ending);
  expect(costsByAgent([spent(1), spent(3), spent(0.5, null), attempt("a", {}, null), attempt("b", {}, null)])).toEqual([
    { name: "a", agent: 4.5, people: 0, readers: 0, total: 4.5, perAttempt: 2 },
  ]);
});
