import { existsSync, rmSync } from "node:fs";
import { verifyChain } from "@legwork/core";
import { expect, test } from "vitest";
import { expectBadInput, newRig, SOLVE, sharedDatabase, slack, TIMED, TINY_TASK } from "../../test/rig.ts";

const database = sharedDatabase();

test("with no arguments and a new home, it grades every baseline and prints the table", async () => {
  const rig = newRig();
  const { stdout, exitCode } = await rig.run("sweep");
  expect(stdout).toMatch(
    /^agent +request +hint\nreference +1\.000 \(3\/3\) +1\.000 \(3\/3\)\nnothing +0\.000 \(3\/3\)/m,
  );
  expect(stdout).toContain("the offline people and the offline reader");
  expect(stdout).not.toContain("No sandbox");
  expect(exitCode).toBe(0);
  expect(await rig.json("sweeps")).toMatchObject([{ total: 24, graded: 24, faulted: 0, tasks: ["tiny"] }]);
  expect(existsSync(rig.path("home/postgres/data/postmaster.pid"))).toBe(false);
});

test("flags override the file, work goes seed by seed, and the name adds to it", async () => {
  const rig = newRig(database.home);
  rig.write("sweep.yaml", "name: grows\nagents: [reference]\nseeds: [007, =1+1, 1.10]\nversions: hint\nrepeats: 5\n");
  const env = { DATABASE_URL: database.url(), LEGWORK_HOME: rig.path("unused") };
  const first = await rig.json("sweep sweep.yaml --repeats 2 --concurrency 1", { env });
  expect(existsSync(rig.path("unused"))).toBe(false);
  expect(first.sweep).toBe("grows");
  expect(first.attempts[1]).toMatchObject({
    ...{ task: "tiny", revision: 1, version: "hint", seed: "007", agent: "reference", repeat: 2 },
    ...{ status: "graded", reward: 1, costUsd: 0, people: "offline", readers: ["offline"], sandbox: "in-process" },
  });
  const played = await database.query(
    "select seed from legwork.tries t join legwork.attempts a on a.id = attempt_id order by t.id",
  );
  expect(played.map((row) => row.seed)).toEqual(["007", "007", "=1+1", "=1+1", "1.10", "1.10"]);
  const queues = await database.query("select name from legwork_queue.queue where name like '%tiny%' order by name");
  expect(queues.map((row) => row.name)).toEqual(["grade/tiny/1", "play/tiny/1/baseline"]);

  const grown = await rig.json("sweep --name grows --agents nothing --seeds 9");
  expect(grown.attempts).toHaveLength(2 * 4 * 2);
  expect(grown.attempts.slice(0, 6)).toEqual(first.attempts);
  expect(await database.query("select id from legwork.tries")).toHaveLength(16);

  const [csv, listing, unknown] = await Promise.all(
    ["results --csv", "results", "results grow"].map((args) => rig.run(args)),
  );
  expect(csv.stdout).toMatch(/^id,task,revision,version,seed,agent,repeat,status,reward,costUsd,/);
  expect(csv.stdout).toContain(",'=1+1,reference,1,graded,1,0,");
  expect(listing.stdout).toContain(first.attempts[0].id);
  expectBadInput(unknown, /Did you mean "grows"/);

  rig.write("tasks/tiny/index.ts", TINY_TASK.replace("Next door", "Over the road"));
  expectBadInput(await rig.run("sweep --name grows"), /tiny has changed since this sweep began/);
  rig.write("tasks/tiny/index.ts", TINY_TASK.replace("revision: 1", "revision: 2"));
  expectBadInput(await rig.run("sweep --name grows"), /changed to tiny at revision 2/);
});

test("a script is graded on what it did, however it ends and whatever bytes it writes", async () => {
  const rig = newRig(database.home);
  const scripts = {
    solves: `cat; env; pwd; echo "$0 $*"; cat "$(command -v laptop)"; ${SOLVE}\nexit 3`,
    garbles: String.raw`
      printf 'a\000b\377\033[2J' | laptop phone message ann -
      printf '%s\000\377\033[2J' "$(laptop files open Notes/gate.txt | tail -n 1)" | tee output/report.md
      head -c 30000 /dev/zero | tr '\000' x | laptop phone message ann -
      kill -9 $$`,
    links: `${SOLVE}\nmv output/report.md real.md; ln -s ../real.md output/report.md`,
    rambles: `${SOLVE}\nhead -c 500000 /dev/zero >> output/report.md`,
  };
  for (const [name, body] of Object.entries(scripts)) rig.script(name, body);
  const agents = Object.keys(scripts).map((name) => `command:${name}`);
  const env = { DATABASE_URL: database.url(), PLANTED_KEY: "planted-key" };
  const flags = `--agents ${agents} --sandbox none --versions hint --seeds the-hidden-seed`;
  const { attempts } = await rig.json(`sweep ${flags}`, { env });
  expect(attempts.map(({ reward, ending, costUsd }) => [reward, ending, costUsd])).toEqual([
    [1, "exit 3", null],
    [0.5, "signal SIGKILL", null],
    [0.5, "finished", null],
    [1, "finished", null],
  ]);

  const [solves, garbles, links, rambles] = await Promise.all(
    attempts.map(({ id }) => rig.json(`show ${id.slice(0, 8)}`)),
  );
  expect(solves.transcript).toContain("What colour is the gate to be? Ask Ann.");
  expect(solves.transcript).not.toMatch(/the-hidden-seed|hunter2|DATABASE_URL|LEGWORK_|planted-key|tasks\/tiny/);
  expect(solves.transcript).not.toContain(database.home);
  expect(solves.checks[2]).toMatchObject({ id: "asked-ann", passed: true, reason: expect.stringContaining("ann") });
  verifyChain(garbles.events);
  expect(garbles.deliverable).toMatch(/^Paint it \w+\.\uFFFD\uFFFD.\[2J$/);
  expect(garbles.transcript).toContain("over 20,000 characters");
  expect(links).toMatchObject({ deliverable: null, notes: [expect.stringContaining("is a link")] });
  expect(rambles.deliverable).toHaveLength(40_000);
  expect(rambles.notes).toEqual([expect.stringContaining("was cut")]);

  const { stdout } = await rig.run(`show ${garbles.id}`);
  expect(stdout).not.toContain("\x1b");
  for (const part of [
    "Reward 0.500",
    "FAIL  asked-ann (never asked Ann)",
    "opened Notes/gate.txt",
    "No sandbox",
    "| Paint it",
  ]) {
    expect(stdout).toContain(part);
  }
});

test("an agent at its time cap is graded and labelled, and not tried again", TIMED, async (context) => {
  const name = `capped-${slack(context)}`;
  const rig = newRig(database.home);
  rig.script("slow", `echo run >> ${rig.path("runs")}; echo Half done > output/report.md; sleep 600`);
  const { stdout, exitCode } = await rig.run(
    `sweep --name ${name} --agents command:slow --sandbox none --seeds 1 --versions hint --max-minutes ${0.02 * slack(context)}`,
  );
  expect(stdout).toMatch(/1 reached the time cap/);
  expect(exitCode).toBe(0);
  const [{ id }] = (await rig.json(`sweep --name ${name}`)).attempts;
  expect(await rig.json(`show ${id}`)).toMatchObject({
    status: "graded",
    ending: "time cap",
    deliverable: "Half done\n",
  });
  expect(rig.lines("runs")).toHaveLength(1);
});

test("a fault is tried three times in fresh worlds, is never a score, and is resumed", async () => {
  const rig = newRig(database.home);
  const crash = rig.write("tasks/tiny/crash-world", "");
  const { stdout, exitCode } = await rig.run(
    "sweep --name faulty --agents reference,nothing --seeds 1 --versions hint",
  );
  expect(stdout).toMatch(/reference +- \(0\/1\)\nnothing +0\.000 \(1\/1\)/);
  expect(stdout).toMatch(/1 failed\.\nFault in \w+: The world crashed\./);
  expect(exitCode).toBe(1);
  const [failed] = (await rig.json("results faulty")).attempts;
  expect(failed).toMatchObject({ status: "failed", reward: null });

  rmSync(crash);
  rig.write("tasks/tiny/crash-world-once", "");
  await rig.json("sweep --name faulty");
  const { reward, fault, tries, events } = await rig.json(`show ${failed.id}`);
  expect({ reward, fault }).toEqual({ reward: 1, fault: null });
  expect(tries.map((each) => each.outcome)).toEqual(["fault", "fault", "fault", "fault", "sealed"]);
  expect(events.filter((event) => event.type === "opened")).toHaveLength(1);
});

test("a reader's fault leaves the attempt ungraded, and never runs the agent again", async () => {
  const rig = newRig(database.home);
  const crash = rig.write("tasks/tiny/crash-reader", "");
  const { stdout, exitCode } = await rig.run("sweep --name unread --agents reference --seeds 1 --versions hint --json");
  expect(JSON.parse(stdout).attempts).toMatchObject([
    { status: "ungraded", reward: null, fault: expect.stringMatching(/^The reader crashed\. \(in the task tiny/) },
  ]);
  expect(exitCode).toBe(1);
  rmSync(crash);
  const [{ id, reward }] = (await rig.json("sweep --name unread")).attempts;
  expect(reward).toBe(1);
  expect(await database.query(`select id from legwork.tries where attempt_id = '${id}'`)).toHaveLength(1);
});
