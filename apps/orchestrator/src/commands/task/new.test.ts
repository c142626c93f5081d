import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { expectBadInput, newRig } from "../../../test/rig.ts";

test("a new task is in the catalogue with no other edit, and passes its check", async () => {
  const rig = newRig();
  expect(await rig.json("task new van-hire")).toEqual({ name: "van-hire", dir: rig.path("tasks/van-hire") });
  expect((await rig.json("tasks")).map(({ name }) => name)).toEqual(["tiny", "van-hire"]);
  expect(await rig.json("task check van-hire --seeds 1-100")).toMatchObject({ ok: true, findings: [] });
});

test("with --dir it is a package of its own, whose tests run once the kit is linked", async () => {
  const rig = newRig();
  const dir = rig.path("our tasks/move");
  mkdirSync(dir, { recursive: true });
  expect((await rig.run(["task", "new", "move", "--dir", dir])).stdout).toContain(`task check '${dir}'`);
  expect(readdirSync(rig.path("tasks"))).toEqual(["tiny"]);
  expect(existsSync(`${dir}/node_modules/@legwork/task-kit/package.json`)).toBe(true);

  rmSync(`${dir}/node_modules`, { recursive: true });
  await rig.run(["task", "link", dir]);
  const { stdout } = await execa(process.execPath, ["--test", "--test-reporter=tap"], { cwd: dir });
  expect(stdout).toMatch(/# pass 2\n# fail 0/);
});

test("a name that is taken or invalid, or a folder in use, is refused, and nothing is written", async () => {
  const rig = newRig();
  rig.write("mine/keep.txt", "mine");
  rig.write("tasks/half-done/notes.txt", "mine");
  const refusals = [
    [["tiny"], /"tiny" is taken/],
    [["tiny", "--dir", "other"], /"tiny" is taken/],
    [["half-done"], /already in use/],
    [["Van Hire"], /can't be a task's name/],
    [["../up"], /can't be a task's name/],
    [["http"], /core module/],
    [["van", "--dir", "mine"], /already in use/],
    [["van", "--dir", "mine/keep.txt"], /already in use/],
    [["van", "--dir", "mine/keep.txt/below"], /Can't write to/],
  ];
  await Promise.all(
    refusals.map(async ([args, message]) => expectBadInput(await rig.run(["task", "new", ...args]), message)),
  );
  expect(
    readdirSync(rig.folder, { recursive: true })
      .filter((path) => !path.startsWith("bin"))
      .sort(),
  ).toEqual([
    "mine",
    "mine/keep.txt",
    "tasks",
    "tasks/half-done",
    "tasks/half-done/notes.txt",
    "tasks/tiny",
    "tasks/tiny/index.ts",
  ]);
});
