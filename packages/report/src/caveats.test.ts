import { expect, test } from "vitest";
import { caveatsOf } from "./caveats.ts";

const plain = {
  agent: "a",
  status: "graded",
  reward: 0,
  people: "m",
  readers: ["m"],
  sandbox: "bwrap",
  ending: "finished",
};

test("a plain result needs none", () => {
  expect(caveatsOf([plain])).toEqual([]);
});

test.each([
  [{ people: "offline" }, /^Used the offline people\./],
  [{ readers: ["m", "offline"] }, /^Used the offline reader\./],
  [{ sandbox: "none" }, /^No sandbox.*: b\.$/],
  [{ ending: "time cap" }, /^1 reached the time cap.*: b\.$/],
  [{ ending: "cost cap" }, /^1 reached the cost cap.*: b\.$/],
  [{ ending: "request refused" }, /^1 ended on a request that the provider refused.*: b\.$/],
  [{ tryNumber: 2 }, /^1 had a fresh try.*: b\.$/],
  [{ network: "open" }, /^The network was open.*: b\.$/],
  [{ usedLogin: true }, /^Used a subscription login.*: b\.$/],
  [{ unenforced: ["turn cap"] }, /^The turn cap was not enforced: b\.$/],
  [{ status: "failed", reward: null, readers: null }, /left out of the means: 1 failed\.$/],
])("%j is told", (change, caveat) => {
  expect(caveatsOf([plain, { ...plain, agent: "b", ...change }])).toEqual([expect.stringMatching(caveat)]);
});

test("an agent whose program or tools changed in mid-sweep is told", () => {
  const ran = (agent, command) => ({ ...plain, agent, versions: { command, node: "24" } });
  expect(caveatsOf([ran("a", "1"), ran("a", "2"), ran("b", "3"), { ...plain, agent: "b", versions: null }])).toEqual([
    "The means of a pool more than one version of command.",
  ]);
});
