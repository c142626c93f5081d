import { expect, test } from "vitest";
import { summarise } from "./summarise.ts";

const result = (agent, version, reward, revision = 1) => ({ task: "t", revision, agent, version, reward });

test("a missing score is left out of the mean, and a zero is not", () => {
  const results = [result("a", "x", 1), result("a", "x", 0), result("a", "x", null), result("b", "y", null)];
  const none = { mean: null, graded: 0, total: 0 };
  expect(summarise(results)).toEqual([
    {
      task: "t",
      revision: 1,
      versions: ["x", "y"],
      rows: [
        { agent: "a", tallies: [{ mean: 0.5, graded: 2, total: 3 }, none] },
        { agent: "b", tallies: [none, { mean: null, graded: 0, total: 1 }] },
      ],
    },
  ]);
});

test("revisions are not pooled", () => {
  const summaries = summarise([result("a", "x", 1), result("a", "x", 0, 2)]);
  expect(summaries.map((summary) => summary.rows[0].tallies[0].mean)).toEqual([1, 0]);
});
