import { expect, test } from "vitest";
import { CALL_USD, mockSweep, reading, solving, speaking } from "../../test/mock-sweep.ts";
import { SOLVE, sharedDatabase, slack, TIMED } from "../../test/rig.ts";

const database = sharedDatabase();

const FAULTS = { limited: { status: 429 }, broken: { status: 500 }, stalled: "stall", cut: "cut" };
const MODELS = Object.keys(FAULTS);

async function outcomes({ name }) {
  const rows = await database.query(`
    select outcome from legwork.tries t join legwork.attempts a on a.id = attempt_id
    join legwork.sweeps s on s.id = sweep_id where name = '${name}' order by position, number`);
  return rows.map((row) => row.outcome);
}

test(
  "a 429, a 500, a stall and a cut stream are retried, then fail the attempt, and are never a score",
  TIMED,
  async (context) => {
    const rig = mockSweep(database.home);
    let isDown = true;
    const hiccuped = new Set();
    const script = (request) => {
      if (request.turn === 0) return solving(request);
      const isFaulty = isDown || !hiccuped.has(request.model);
      if (!isDown) hiccuped.add(request.model);
      return isFaulty ? { text: "Done, or nearly.", fault: FAULTS[request.model] } : solving(request);
    };
    const mock = await rig.provider("shaky", script, { models: MODELS, "stall-seconds": 0.7 * slack(context) });
    const down = await rig.sweep({ models: MODELS.map((model) => `shaky/${model}`) }, "--json");
    expect(JSON.parse(down.stdout).attempts).toMatchObject(
      MODELS.map((model) => ({ status: "failed", reward: null, fault: expect.stringContaining(`shaky/${model}`) })),
    );
    expect(down.exitCode).toBe(1);
    // Three tries, each with one good call, and one that fails twice.
    expect(mock.requests).toHaveLength(MODELS.length * 3 * 3);

    isDown = false;
    const { attempts } = JSON.parse((await rig.resume("--json")).stdout);
    expect(attempts.map(({ reward }) => reward)).toEqual([1, 1, 1, 1]);
    expect(await outcomes(rig)).toEqual(MODELS.flatMap(() => ["fault", "fault", "fault", "sealed"]));
    const [limited, , , cut] = attempts;
    expect(limited.costUsd).toBeCloseTo(5 * CALL_USD, 12);
    expect(cut.spend.agent.unmeteredCalls).toBe(7);
    expect(cut.costUsd).toBeGreaterThan(limited.costUsd);
  },
);

test("when the people's model is down the agent is stopped, and nobody goes offline", async () => {
  const rig = mockSweep(database.home);
  await rig.provider("waiter", [{ shell: `${SOLVE}\nsleep 600` }]);
  await rig.provider("mute", [{ fault: { status: 500 } }]);
  const { stdout, exitCode } = await rig.sweep({ agents: "reference, builtin:waiter/m", people: "mute/m" }, "--json");
  const failed = { status: "failed", reward: null, fault: expect.stringContaining("mute/m") };
  expect(JSON.parse(stdout).attempts).toMatchObject([failed, failed]);
  expect(exitCode).toBe(1);
});

test("the people's rate limit is not charged to the time cap", TIMED, async (context) => {
  const rig = mockSweep(database.home);
  const times = slack(context);
  const limited = { fault: { status: 429, retryAfterSeconds: 4 * times } };
  await rig.provider(`busy${times}`, (request) => (request.index === 0 ? limited : speaking(request)));
  const { stdout } = await rig.sweep(
    { agents: "reference", people: `busy${times}/m`, "max-minutes": 0.05 * times },
    "--json",
  );
  const [attempt] = JSON.parse(stdout).attempts;
  expect(attempt).toMatchObject({ reward: 1, ending: "finished" });
  expect(attempt.spend.people.waitedMs).toBeGreaterThan(3500 * times);
});

test("empty, partial, doubled and garbled verdicts leave attempts ungraded, and no agent is run again", async () => {
  const rig = mockSweep(database.home);
  const bad = ["", '{"answer": "yes", "quot', '{"answer": "no"} {"answer": "yes"}', "Well, perhaps?"];
  for (const [at] of bad.entries()) rig.script(`agent-${at}`, `${SOLVE}\necho Number ${at} >> output/report.md`);
  let isMended = false;
  await rig.provider("muddled", (request) =>
    isMended ? reading(request) : { text: bad[/Number (\d)/.exec(request.prompt)[1]] },
  );
  const { stdout, exitCode } = await rig.sweep(
    { agents: bad.map((_, at) => `command:agent-${at}`), readers: "muddled/m" },
    "--json",
  );
  expect(JSON.parse(stdout).attempts).toMatchObject(
    bad.map(() => ({ status: "ungraded", reward: null, fault: expect.any(String) })),
  );
  expect(exitCode).toBe(1);
  isMended = true;
  expect((await rig.resume()).exitCode).toBe(0);
  expect(await outcomes(rig)).toEqual(bad.map(() => "sealed"));
});

test.each([
  ["an agent's", { models: "locked/m" }, ["interrupted"], "queued"],
  ["a reader's", { agents: "reference", readers: "locked/m" }, ["sealed"], "ungraded"],
])("%s bad key halts the sweep, and uses up no try", async (_whose, settings, tries, status) => {
  const rig = mockSweep(database.home);
  const mock = await rig.provider("locked", (request) => (request.schema ? reading(request) : solving(request)));
  const { stdout, stderr, exitCode } = await rig.sweep(settings, "--json", { LOCKED_KEY: "the-wrong-key" });
  expect(stderr).toMatch(new RegExp(`locked/m .*LOCKED_KEY.* Resume with: legwork sweep --name ${rig.name}$`));
  expect(stderr).not.toContain("the-wrong-key");
  expect(JSON.parse(stdout).attempts).toMatchObject([{ status, reward: null, fault: null }]);
  expect([exitCode, mock.requests.length, await outcomes(rig)]).toEqual([1, 1, tries]);
  expect((await rig.resume()).exitCode).toBe(0);
});

test("an agent that never gets an answer is no zero, and a run of them halts the sweep", async () => {
  const rig = mockSweep(database.home);
  await rig.provider("fussy", [{ fault: { status: 400, message: "No such parameter." } }]);
  const { stdout, stderr, exitCode } = await rig.sweep({ models: "fussy/m", seeds: "1-9", concurrency: 1 }, "--json");
  expect(stderr).toMatch(/builtin:fussy\/m failed to start 3 times in a row\..*No such parameter.*Resume with/);
  expect(new Set(JSON.parse(stdout).attempts.map(({ status }) => status))).toEqual(new Set(["queued"]));
  expect([exitCode, await outcomes(rig)]).toEqual([1, ["fault", "fault", "fault"]]);
});

test("the budget is never passed, wastes no attempt that it can foresee, and can be raised", async () => {
  const rig = mockSweep(database.home);
  // Only output is priced, so each call costs twenty cents.
  const script = (request) => ({ ...solving(request), usage: { outputTokens: 20_000 } });
  const mock = await rig.provider("dear", script, { prices: { m: { input: 0, output: 10 } } });
  const stopped = await rig.sweep({ models: "dear/m", seeds: "1-8", budget: 2 }, "--json");
  expect(stopped.stderr).toMatch(/The budget of \$2\.00 is reached: .* Resume with: .* --budget MORE$/);
  expect(stopped.exitCode).toBe(1);
  const statuses = JSON.parse(stopped.stdout).attempts.map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set(["graded", "queued"]));
  expect(mock.requests.length * 0.2).toBeLessThanOrEqual(2);
  expect(new Set(await outcomes(rig))).toEqual(new Set(["sealed"]));

  const { attempts } = JSON.parse((await rig.resume("--budget 50 --json")).stdout);
  expect(attempts).toMatchObject(Array(8).fill({ reward: 1, costUsd: 0.4 }));
  expect((await rig.json("sweeps"))[0].costUsd).toBe(3.2);
});

test("the budget covers readers too, and an attempt that it leaves unread is not played again", async () => {
  const rig = mockSweep(database.home);
  const mock = await rig.provider("costly", reading);
  const { stdout, stderr } = await rig.sweep({ agents: "reference", readers: "costly/m", budget: 0.001 }, "--json");
  expect(stderr).toContain("a call to costly/m could cost");
  expect(JSON.parse(stdout).attempts).toMatchObject([{ status: "ungraded", fault: null }]);
  expect(mock.requests).toHaveLength(0);
  expect((await rig.resume("--budget 1")).exitCode).toBe(0);
  expect(await outcomes(rig)).toEqual(["sealed"]);
});

test("a killed try keeps its spend, with the open call at its worst case", async () => {
  const rig = mockSweep(database.home);
  const mock = await rig.provider("slow", (request) => (request.index === 1 ? { fault: "stall" } : solving(request)));
  const sweep = rig.sweep({ models: "slow/m", budget: 5 });
  await expect.poll(() => mock.requests).toHaveLength(2);
  sweep.kill("SIGKILL");
  await sweep;
  const [attempt] = JSON.parse((await rig.resume("--json")).stdout).attempts;
  expect(attempt).toMatchObject({ reward: 1, spend: { agent: { calls: 4, unmeteredCalls: 1 } } });
  expect(attempt.costUsd).toBeGreaterThan(4 * CALL_USD);
});
