import { expect, test } from "vitest";
import { settle } from "./settings.ts";

const task = { name: "tiny", revision: 1, versions: ["request", "hint"], baselines: [{ name: "reference" }] };
const tasks = [{ task, source: "tiny" }];
const command = (name, program) => ({ harness: "command", name, program });
const withCommand = { agents: [command("command:a", "/a")], sandbox: "none" };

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
  [{ agents: withCommand.agents }, undefined, /Add --sandbox none/],
  [{ ...withCommand, network: "none" }, undefined, /off the network/],
  [{ maxMinutes: 5 }, withCommand, /ran with --max-minutes 120/],
  [{ agents: [command("command:a", "/elsewhere/a")] }, withCommand, /already means "\/a"/],
])("%j is refused", (choices, earlier, message) => {
  expect(() => settle(choices, earlier && settle(earlier, undefined, tasks), tasks)).toThrow(message);
});
