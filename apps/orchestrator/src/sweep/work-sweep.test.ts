import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { isRunning, newRig, sharedDatabase } from "../../test/rig.ts";

const database = sharedDatabase();

/** Each run notes its child and its folder. All but the first then wait for the file `go`. */
function waitingAgent() {
  const rig = newRig(database.home);
  rig.script(
    "agent",
    `sleep 600 &
    echo "$! $PWD" >> ${rig.path("runs")}
    mkdir ${rig.path("first")} || until [ -e ${rig.path("go")} ] || [ ! -d ${rig.folder} ]; do sleep 0.05; done`,
  );
  const start = (name, concurrency = 1) =>
    rig.run(`sweep --name ${name} --agents command:agent --sandbox none --versions hint --concurrency ${concurrency}`);
  return { ...rig, start, untilRuns: (count) => expect.poll(() => rig.lines("runs")).toHaveLength(count) };
}

async function outcomes(name) {
  const rows = await database.query(`
    select outcome from legwork.tries t join legwork.attempts a on a.id = attempt_id
    join legwork.sweeps s on s.id = sweep_id where name = '${name}' order by position, number`);
  return rows.map((row) => row.outcome);
}

test.each([
  ["SIGINT", "interrupted"],
  ["SIGKILL", "lost"],
])("after %s nothing lingers, and the name runs only what is unfinished", async (signal, outcome) => {
  const rig = waitingAgent();
  const sweep = rig.start(signal);
  await rig.untilRuns(2);
  const statuses = async () => (await rig.json("results")).attempts.map((attempt) => attempt.status);
  await expect.poll(statuses).toEqual(["graded", "running", "queued"]);

  sweep.kill(signal);
  const stopped = await sweep;
  if (signal === "SIGINT")
    expect(stopped).toMatchObject({ exitCode: 130, stderr: expect.stringContaining("sweep --name SIGINT") });
  const [child, workspace] = rig.lines("runs")[1].split(" ");
  await expect.poll(() => isRunning(child) || existsSync(workspace), { timeout: 5000 }).toBe(false);

  // Another name uses the same queue, and must leave these jobs alone.
  rig.write("go", "");
  expect((await rig.start(`${signal}-other`)).exitCode).toBe(0);
  expect(await outcomes(signal)).toHaveLength(2);

  // A heartbeat would take 30 seconds to lapse.
  const resumed = await rig.run(`sweep --name ${signal}`, { cwd: "/", timeout: 25_000 });
  expect(resumed).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("2 of 3 attempts to run") });
  expect(await outcomes(signal)).toEqual(["sealed", outcome, "sealed", "sealed"]);
  expect(rig.lines("runs")).toHaveLength(2 + 3 + 2);
});

test("sweeps at once, of the same name or another, run each attempt once", async () => {
  const [ours, theirs] = [waitingAgent(), waitingAgent()];
  const sweeps = [ours.start("twice"), ours.start("twice"), theirs.start("beside", 2)];
  let said = "";
  for (const sweep of sweeps) sweep.stderr.on("data", (text) => (said += text));
  await ours.untilRuns(2);
  await theirs.untilRuns(3);
  await expect.poll(() => said).toContain("Another command is running the sweep twice");
  for (const rig of [ours, theirs]) rig.write("go", "");
  for (const sweep of sweeps)
    expect(await sweep).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("(3/3)") });
  for (const name of ["twice", "beside"]) expect(await outcomes(name)).toEqual(["sealed", "sealed", "sealed"]);
  expect([ours.lines("runs").length, theirs.lines("runs").length]).toEqual([3, 3]);
});

test("a sweep outlives the loss of its connections", async () => {
  const rig = waitingAgent();
  const sweep = rig.start("cut-off");
  await rig.untilRuns(2);
  await database.query(
    "select pg_terminate_backend(pid, 5000) from pg_stat_activity where pid <> pg_backend_pid() and backend_type = 'client backend' and state = 'idle'",
  );
  await expect.poll(() => database.query("select pid from pg_locks where locktype = 'advisory'")).toHaveLength(1);
  rig.write("go", "");
  expect((await sweep).exitCode).toBe(0);
  expect(await outcomes("cut-off")).toEqual(["sealed", "sealed", "sealed"]);
});
