import { expect, test } from "vitest";
import { boundsOf } from "./bounds.ts";

const result = (agent, status, more = {}) => ({ task: "t", revision: 1, agent, status, reward: null, ...more });

test("unscored attempts bound an agent's mean, and unplayed ones don't", () => {
  const graded = (agent) => result(agent, "graded", { reward: 1 });
  const awaiting = result("a", "awaiting-ruling", { rewardLow: 0.2, rewardHigh: 0.6 });
  const results = [graded("a"), awaiting, result("a", "ungraded"), result("a", "failed"), result("a", "queued")];
  expect(boundsOf([...results, graded("b"), result("b", "running"), result("c", "failed")])).toEqual([
    { task: "t", agent: "a", low: 0.3, high: 0.9 },
  ]);
});
