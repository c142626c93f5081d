import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { expectBadInput, newRig, TINY_TASK } from "../../test/rig.ts";

const statuses = ({ checks }) => Object.fromEntries(checks.map(({ id, status }) => [id, status]));

test("it plays the reference as a program, and writes nothing", async () => {
  const rig = newRig();
  const found = await rig.json("doctor --sandbox none --play");
  expect(found.ok).toBe(true);
  expect(statuses(found)).toMatchObject({ database: "ok", none: "warning", "agent CLIs": "missing", play: "ok" });
  expect(existsSync(rig.home)).toBe(false);
});

test("a reference that falls short is a problem", async () => {
  const rig = newRig();
  const baselines = "baselines: task.baselines.map((each) => ({ ...each, play: async () => null }))";
  rig.write("tasks/tiny/whole.ts", TINY_TASK);
  rig.write("tasks/tiny/index.ts", `import task from "./whole.ts";\nexport default { ...task, ${baselines} };`);
  const { exitCode, stdout } = await rig.run("doctor --sandbox none --play");
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/problem +play +The reference scored 0\.000/);
});

test("it gives a sweep's own problems and warnings, and goes on past a database that is down", async () => {
  const env = { DATABASE_URL: `postgres://legwork@/postgres?host=${newRig().folder}`, OPENAI_API_KEY: "dummy-key" };
  const words = "doctor --sandbox none --models anthropic/a --people offline --readers openai/b,openai/c";
  const { exitCode, stdout } = await newRig().run(words, { env });
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/problem +database/);
  expect(stdout).toMatch(/problem +sweep .*ANTHROPIC_API_KEY/);
  expect(stdout).toMatch(/warning +sweep +Both readers are of one family/);
  expect(stdout).not.toContain("dummy-key");
});

test("only a container has an image", async () => {
  expectBadInput(await newRig().run("doctor --build-image --sandbox bwrap"), /bwrap has no image/);
});
