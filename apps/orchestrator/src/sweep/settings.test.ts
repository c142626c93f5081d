import { expect, test } from "vitest";
import { checkSettings } from "./check-settings.ts";
import { settle, sweepSettings } from "./settings.ts";

const task = { name: "tiny", revision: 1, versions: ["request", "hint"], baselines: [{ name: "reference" }] };
const tasks = [{ task, source: "tiny" }];
const command = (name, program) => ({ harness: "command", name, program });
const withCommand = { agents: [command("command:a", "/a")], sandbox: "none" };
const model = { harness: "codex", name: "mine", model: "openai/a" };
const withModel = { agents: [model], people: "offline", readers: ["a/b", "c/d"], sandbox: "bwrap" };

function checked(choices, earlier) {
  const stored = earlier && settle(earlier, undefined, tasks);
  const settings = settle(choices, stored, tasks);
  checkSettings(choices, settings, stored);
  return settings;
}

test("random seeds are drawn once, and more only when more are asked for", () => {
  const first = settle({ seeds: { seeds: [], random: 2 } }, undefined, tasks);
  expect(first.seeds).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), expect.stringMatching(/^[0-9a-f]{32}$/)]);
  expect(settle({ seeds: { seeds: [], random: 2 } }, first, tasks)).toEqual(first);
  expect(settle({ seeds: { seeds: [], random: 3 } }, first, tasks).seeds).toEqual([...first.seeds, expect.any(String)]);
  expect(settle({ seeds: { seeds: [], random: 2 } }, undefined, tasks).seeds).not.toContain(first.seeds[0]);
});

test("a resumed sweep takes no defaults, and knows its program by another path", () => {
  const first = settle({ ...withCommand, versions: ["hint"], repeats: 2, maxMinutes: 5 }, undefined, tasks);
  expect(settle({}, first, tasks)).toEqual(first);
  expect(settle({ agents: [command("command:./a", "/a")] }, first, tasks)).toEqual(first);
});

test.each([
  [{ versions: ["hnt"] }, undefined, /Did you mean "hint"/],
  [{ agents: [{ harness: "baseline", name: "./a.sh" }] }, undefined, /write "command:\.\/a\.sh"/],
  [{ ...withCommand, network: "none" }, undefined, /off the network/],
  [{ maxMinutes: 5 }, withCommand, /ran with --max-minutes 120/],
  [{ agents: [command("command:a", "/elsewhere/a")] }, withCommand, /already means "\/a"/],
  [{ agents: [model], people: "offline" }, undefined, /needs --readers said outright/],
  [{ agents: [model] }, {}, /needs --people and --readers said outright/],
  [{ ...withModel, agents: [{ ...model, name: "reference" }] }, undefined, /a baseline's name/],
  [{ readers: ["a/b", "c/d", "e/f"] }, undefined, /one or two/],
  [{ readers: ["a/b"], adjudicator: "c/d" }, undefined, /Give two --readers/],
  [{ ...withModel, adjudicator: "e/f", onSplit: "no" }, undefined, /nothing to rule on/],
  [{ ...withModel, login: true }, undefined, /Add --network open/],
  [{ login: true, network: "open" }, undefined, /this sweep has none/],
  [{ people: "a/b" }, withModel, /ran with --people offline/],
  [{ readers: ["a/b"] }, withModel, /ran with --readers a\/b,c\/d/],
  [{ onSplit: "no" }, withModel, /ran with --on-split wait/],
  [{ sandbox: "none" }, withModel, /ran with --sandbox bwrap/],
  [{ network: "open" }, withModel, /ran with --network none/],
  [{ login: true }, { ...withModel, network: "open" }, /ran with --login off/],
  [{ maxTurns: 5 }, withModel, /ran with --max-turns 150/],
  [{ maxCostUsd: 5 }, withModel, /ran with --max-cost 10/],
  [{ agents: [{ ...model, effort: "high" }] }, withModel, /"mine" already means "codex:openai\/a"/],
])("%j is refused", (choices, earlier, message) => {
  expect(() => checked(choices, earlier)).toThrow(message);
});

test("a model agent gets unguessable seeds, and a resume may change what no score depends on", () => {
  expect(checked(withModel)).toMatchObject({ randomSeeds: 3, maxTurns: 150, maxCostUsd: 10, budgetUsd: null });
  const again = {
    agents: [{ harness: "baseline", name: "mine" }],
    readers: ["c/d", "a/b"],
    budgetUsd: 9,
    concurrency: 1,
  };
  expect(checked(again, { ...withModel, budgetUsd: 5 })).toMatchObject({
    agents: [model],
    budgetUsd: 9,
    concurrency: 1,
  });
  expect(checked({ agents: [{ ...model, name: "twin" }] }, withModel).agents).toHaveLength(2);
});

test("the settings of a sweep from before there were models still parse", () => {
  const old = {
    ...{ tasks: [{ name: "tiny", source: "tiny", revision: 1 }], agents: withCommand.agents, versions: ["hint"] },
    ...{ seeds: ["1"], randomSeeds: 0, repeats: 1, people: "offline", readers: ["offline"] },
    ...{ sandbox: "none", network: null, concurrency: 4, maxMinutes: 120 },
  };
  expect(sweepSettings.parse(old)).toEqual(checked({ ...withCommand, versions: ["hint"], seeds: { seeds: ["1"] } }));
});
