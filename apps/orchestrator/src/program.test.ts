import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { expectBadInput, newRig, TINY_TASK } from "../test/rig.ts";
import { buildProgram } from "./program.ts";

test.each(["tasks", "sweep", "sweeps", "results", "show", "play", "finish"])("%s has an example and --json", (name) => {
  let help = "";
  const command = buildProgram().commands.find((each) => each.name() === name);
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  expect(help).toMatch(new RegExp(`Examples?:\n  legwork ${name}`));
  expect(help).toContain("--json");
});

test.each([
  ["sweeep", /Unknown command 'sweeep'\. Did you mean .*sweep/],
  ["sweep --seedz 1", /Unknown option '--seedz'\. Did you mean --seeds\?/],
  ["show", /Missing required argument 'attempt'\. See "legwork show --help"/],
  ["results --csv --json", /cannot be used with/],
  ["sweep --tasks tinny", /Unknown task "tinny"\. Did you mean "tiny"\?/],
  ["sweep --agents refrence", /Unknown agent "refrence"\. Did you mean "reference"\?/],
  ["sweep --agents command:./absent --sandbox none", /absent" doesn't exist/],
  ["sweep --seeds 5-1", /runs backward/],
  ["sweep --models anthropic/a --sandbox none", /needs --people and --readers said outright/],
  ["results", /no sweeps yet/],
  ["play tiny --version hnt", /Did you mean "hint"\?/],
  ["play tiny --detach", /go together/],
])("%s gets one line, and makes no home", async (args, message) => {
  const rig = newRig();
  expectBadInput(await rig.run(args), message);
  expect(existsSync(rig.home)).toBe(false);
});

test("an unreachable database gets one line, without its password", async () => {
  const env = { DATABASE_URL: `postgres://legwork:hunter2@/legwork?host=${newRig().folder}` };
  const result = await newRig().run("sweep", { env });
  expectBadInput(result, /Can't reach the database in DATABASE_URL/);
  expect(result.stderr).not.toContain("hunter2");
});

test("a dry run counts the attempts, and makes no home", async () => {
  const rig = newRig();
  const { attempts } = await rig.json("sweep --dry-run --name x --agents nothing --agents reference --repeats 2");
  expect(attempts).toHaveLength(2 * 2 * 3 * 2);
  expect((await rig.run("sweep --dry-run")).stdout).toContain("Would run 24 of 24 attempts");
  expect(existsSync(rig.home)).toBe(false);
});

test("one broken task doesn't hide the others", async () => {
  const rig = newRig();
  rig.write("tasks/broken/src/index.ts", "throw new Error('Oh\\nno');");
  const { stdout, stderr, exitCode } = await rig.run("tasks --json");
  expect(JSON.parse(stdout)).toMatchObject([{ name: "tiny", revision: 1, versions: ["request", "hint"] }]);
  expect(stderr).toBe('The task "broken" failed to load at src/index.ts:1: Oh no');
  expect(exitCode).toBe(1);
});

test("a task is loaded by folder or by file from anywhere, and anything else is refused", async () => {
  const rig = newRig();
  rig.write("my task/package.json", JSON.stringify({ type: "module", exports: "./lib/task.ts" }));
  rig.write("my task/lib/task.ts", TINY_TASK.replace('"tiny"', '"in-folder"'));
  rig.write("loose.ts", TINY_TASK.replace('"tiny"', '"in-file"'));
  rig.write("other.ts", "export default {};");
  const { stdout } = await rig.run(["sweep", "--dry-run", "--tasks", "my task,./loose.ts"]);
  expect(stdout).toContain("in-folder (revision 1), in-file (revision 1)");
  expectBadInput(await rig.run("sweep --tasks other.ts"), /is not a task/);
});
