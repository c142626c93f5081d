import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { verifyChain } from "@legwork/core";
import { execa } from "execa";
import { expect, test } from "vitest";
import { expectBadInput, newRig, processes, SOLVE, sharedDatabase } from "../../test/rig.ts";

const database = sharedDatabase();

async function detach(rig, env = {}) {
  const started = await rig.json("play tiny --detach --dir job", { env });
  const bare = { cwd: "/", env: { PATH: process.env.PATH }, extendEnv: false, reject: false };
  return {
    ...started,
    started,
    laptop: (...argv) => execa(rig.path("job/laptop"), argv, bare),
    hosts: () => processes().filter(({ args }) => args.endsWith(`${started.id}.json`)),
  };
}

test("a detached play is served, hidden until the end, and graded once", async () => {
  const rig = newRig();
  const env = { DATABASE_URL: database.url() };
  const { id, started, laptop, hosts } = await detach(rig, env);
  expect(started).toEqual({ id, dir: rig.path("job") });
  expect(readdirSync(rig.path("job")).sort()).toEqual(["laptop", "output", "request.md"]);
  expect(rig.lines("job/request.md")[0]).toBe("What colour is the gate to be?");

  rig.write("job/output/report.md", (await laptop("files", "open", "Notes/gate.txt")).stdout);
  await laptop("files", "open", "Photos/gate.png");
  expect([...readFileSync(rig.path("job/downloads/gate.png"))]).toEqual([137, 80, 0, 255]);
  expectBadInput(await laptop("files", "open", "../key.ts"), /outside the files/);
  expect(await rig.json(`show ${id}`, { env })).toMatchObject({ status: "running", seed: null, events: [] });
  expectBadInput(await rig.run("play tiny --detach --dir job", { env }), /already has laptop/);

  const finish = () => rig.json(`finish ${id.slice(0, 6)}`, { env, cwd: "/" });
  const [finished, raced] = await Promise.all([finish(), finish()]);
  expect(finished).toMatchObject({ id, status: "graded", reward: 0.5, seed: expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect(raced).toEqual(finished);
  rig.write("job/output/report.md", "Changed");
  expect(await finish()).toEqual(finished);
  expect(await database.query("select id from legwork.grades")).toHaveLength(1);

  expect(readFileSync(rig.path("job/laptop"), "utf8")).not.toMatch(
    new RegExp(`hunter2|postgres:|tasks/|${finished.seed}`),
  );
  expect(readdirSync(rig.path("home/plays"))).toEqual([]);
  await expect.poll(hosts).toEqual([]);
  expectBadInput(await laptop("help"), /This attempt has ended/);
  expectBadInput(await rig.run("results", { env }), /no sweeps yet/);
});

test("a killed host comes back from the log, once, for calls that race", async () => {
  const rig = newRig(database.home);
  const { id, laptop, hosts } = await detach(rig);
  await laptop("phone", "message", "ann", "How many tins of paint are left?");
  process.kill(hosts()[0].pid, "SIGKILL");
  await expect.poll(hosts).toEqual([]);

  const replies = await Promise.all([1, 2, 3].map(() => laptop("phone", "wait", "2")));
  expect(replies.map(({ stdout }) => /\d\d:00/.exec(stdout)?.[0]).sort()).toEqual(["12:00", "14:00", "16:00"]);
  expect(replies.filter(({ stdout }) => /There are \d+ tins/.test(stdout))).toHaveLength(1);
  await expect.poll(hosts).toHaveLength(1);

  process.kill(hosts()[0].pid, "SIGKILL");
  renameSync(rig.path("job"), rig.path("moved"));
  expectBadInput(await rig.run(`finish ${id}`), /is gone\. Put it back/);
  renameSync(rig.path("moved"), rig.path("job"));
  const { events, reward, deliverable } = await rig.json(`finish ${id}`);
  verifyChain(events);
  expect({ reward, deliverable }).toEqual({ reward: 0.5, deliverable: null });
});

test("an idle host leaves with its database, and both come back", async () => {
  const rig = newRig();
  const { laptop, hosts } = await detach(rig, { LEGWORK_IDLE_SECONDS: "0.5" });
  await laptop("phone", "wait", "3");
  await expect.poll(hosts).toEqual([]);
  expect(existsSync(rig.path("home/postgres/data/postmaster.pid"))).toBe(false);
  expect((await laptop("phone", "wait", "1")).stdout).toContain("13:00");
  await expect.poll(hosts).toEqual([]);
});

test("a crash of the task fails the play, and gives no score", async () => {
  const rig = newRig(database.home);
  const { id, laptop } = await detach(rig);
  rig.write("tasks/tiny/crash-world", "");
  expect(await laptop("bell", "ring")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("no mistake of yours"),
  });
  const { stdout, exitCode } = await rig.run(`finish ${id} --json`);
  expect(JSON.parse(stdout)).toMatchObject({
    status: "failed",
    reward: null,
    fault: expect.stringMatching(/^The world crashed\. \(in the task tiny, at index.ts:\d+\)$/),
  });
  expect(exitCode).toBe(1);
});

test("a folder that already holds a report is refused", async () => {
  const rig = newRig();
  rig.write("job/output/report.md", "Earlier work");
  expectBadInput(await rig.run("play tiny --detach --dir job"), /already has output\/report\.md/);
  expect(readdirSync(rig.path("job"))).toEqual(["output"]);
});

test("a shell is given the request and the laptop, and is graded on exit", async () => {
  const rig = newRig(database.home);
  const input = `pwd > ${rig.path("folder")}\necho "home=$LEGWORK_HOME."\n${SOLVE}\nexit 7\n`;
  const { stdout, exitCode } = await rig.run("play tiny --seed 007 --version hint", {
    input,
    env: { SHELL: "/bin/sh" },
  });
  expect(stdout).toMatch(/^What colour is the gate to be\? Ask Ann\..*home=\..*seed +007.*Reward 1\.000/s);
  expect(exitCode).toBe(0);
  expect(existsSync(rig.lines("folder")[0])).toBe(false);
});
