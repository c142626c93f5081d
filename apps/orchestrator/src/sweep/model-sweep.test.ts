import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { CALL_USD, mockSweep, reading, solving, speaking } from "../../test/mock-sweep.ts";
import { expectBadInput, SOLVE, sharedDatabase, slack, TIMED } from "../../test/rig.ts";

const database = sharedDatabase();

test("one file runs ten models on four providers, each with its own key and effort, and no key is kept", async () => {
  const rig = mockSweep(database.home);
  const protocols = { north: "messages", south: "responses", east: "chat", west: "chat" };
  const agents = Array.from({ length: 10 }, (_, at) => {
    const provider = Object.keys(protocols)[at % 4];
    return { label: `agent-${at}`, model: `${provider}/m${at}`, effort: ["low", "medium", "high"][at % 3] };
  });
  const models = agents.map(({ model }) => model.split("/")[1]);
  const script = ({ turn }) => (turn === 0 ? { shell: `env; ${SOLVE}` } : { text: "Done." });
  const mocks = {};
  for (const [name, protocol] of Object.entries(protocols))
    mocks[name] = await rig.provider(name, script, { protocol, models });

  const swept = await rig.sweep({ agents, budget: 100 }, "--json");
  expect(swept.exitCode, swept.stderr).toBe(0);
  const { attempts } = JSON.parse(swept.stdout);
  expect(attempts).toMatchObject(
    agents.map(({ label, model, effort }) => ({
      agent: label,
      harness: "builtin",
      model,
      effort,
      reward: 1,
      costUsd: 2 * CALL_USD,
    })),
  );
  for (const { model, effort } of agents) {
    const [provider, name] = model.split("/");
    const asked = { protocol: protocols[provider], key: rig.env[`${provider.toUpperCase()}_KEY`], effort };
    expect(mocks[provider].requests.filter((request) => request.model === name)).toMatchObject([asked, asked]);
  }

  const [shown, csv] = await Promise.all([rig.run(`show ${attempts[0].id} --transcript`), rig.run("results --csv")]);
  expect(shown.stdout).toMatch(
    /builtin .*node \d+.*\[user\]\nWhat colour.*\[call \w+\].*PATH=.*\[assistant\]\nDone\./s,
  );
  const tables = await database.query("select tablename from pg_tables where schemaname = 'legwork'");
  const rows = await Promise.all(tables.map(({ tablename }) => database.query(`select * from legwork.${tablename}`)));
  expect(JSON.stringify([rows, swept.stdout, swept.stderr, csv.stdout])).not.toContain("planted-");
});

test("agent, people and readers are each charged exactly, and an unknown price is never zero", async () => {
  const rig = mockSweep(database.home);
  await rig.provider("actor", solving);
  const people = await rig.provider("folk", speaking);
  await rig.provider("judge", (request) => reading(request, "YES"), { models: ["m", "n"] });
  const settings = { models: "actor/m, actor/unpriced", people: "folk/m", readers: "judge/m, judge/n", concurrency: 1 };
  const { stdout, stderr, exitCode } = await rig.sweep(settings);
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain("Both readers are of one family (judge)");
  expect(stderr).toContain("The cost cap can't be enforced for actor/unpriced");
  expect(stdout).toMatch(/^builtin:actor\/unpriced +unknown +unknown +\$0\.00 +\S+ +unknown$/m);
  expect(stdout).toContain("The cost cap was not enforced: builtin:actor/unpriced.");
  expect(stdout).not.toContain("offline");

  const [priced, unpriced] = await rig.attempts();
  const calls = people.requests.length;
  expect(calls).toBeGreaterThanOrEqual(2);
  expect(priced).toMatchObject({ reward: 1, people: "folk/m", readers: ["judge/m", "judge/n"], unenforced: [] });
  expect(priced.spend.agent).toMatchObject({
    ...{ calls: 2, inputTokens: 2000, cacheReadTokens: 400, cacheWriteTokens: 0, outputTokens: 200 },
    ...{ toolCalls: 1, costUsd: 0.0062, unmeteredCalls: 0 },
  });
  expect(priced.spend.people.costUsd).toBeCloseTo(calls * CALL_USD, 12);
  expect(priced.spend.readers.costUsd).toBe(0.0062);
  expect(priced.costUsd).toBeCloseTo((4 + calls) * CALL_USD, 12);
  // It said the same as the first, so it heard the stored replies.
  expect(unpriced).toMatchObject({
    reward: 1,
    costUsd: null,
    spend: { agent: { calls: 2, costUsd: null }, people: null },
  });

  const [shown, csv, sweeps] = await Promise.all([
    rig.look(`show ${priced.id}`),
    rig.look("results --csv"),
    rig.json("sweeps"),
  ]);
  expect(shown).toMatch(/agent +2 +2,000 +400 +0 +200 +1 .* \$0\.0062\n +people .*\n +readers +2 /);
  expect(csv).toMatch(/,fingerprint,sweep,harness,.*,spend\.agent\.calls,.*\n.*,2,2000,400,0,200,1,\d+,\d+,0\.0062,0,/);
  expect(csv).toContain(",graded,1,,finished,");
  expect(sweeps[0].costUsd).toBeNull();
});

test("a sweep whose split awaits a ruling gives its range and exits 1, and a resume leaves it alone", async () => {
  const rig = mockSweep(database.home);
  await rig.provider("aye", reading);
  const nay = await rig.provider("nay", (request) => reading(request, "no"));
  const { stdout, exitCode } = await rig.sweep({ agents: "reference", readers: "aye/m, nay/m" });
  expect(stdout).toMatch(/reference +- \(0\/1\)/);
  expect(stdout).toMatch(
    new RegExp(`Awaiting a ruling: \\w+ \\(0.500 to 1.000\\).\nClear them with: legwork splits ${rig.name}`),
  );
  expect(exitCode).toBe(1);
  const resumed = await rig.resume("--json");
  expect(resumed).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("0 of 1 attempts to run") });
  expect(JSON.parse(resumed.stdout).attempts).toMatchObject([
    { status: "awaiting-ruling", reward: null, rewardRange: { low: 0.5, high: 1 } },
  ]);
  expect(nay.requests).toHaveLength(1);
});

test("an adjudicator rules on splits as they come", async () => {
  const rig = mockSweep(database.home);
  await rig.provider("pro", reading);
  await rig.provider("con", (request) => reading(request, "no"));
  await rig.provider("umpire", reading);
  const { stdout } = await rig.sweep(
    { agents: "reference", readers: "pro/m, con/m", adjudicator: "umpire/m", seeds: "umpired" },
    "--json",
  );
  expect(JSON.parse(stdout).attempts).toMatchObject([{ reward: 1, spend: { readers: { calls: 3 } } }]);
});

test("a reader that always says the same is flagged", async () => {
  const rig = mockSweep(database.home);
  await rig.provider("sour", (request) => reading(request, "no"));
  rig.script("agent", "laptop files open Notes/gate.txt | tail -n 1 > output/report.md; pwd >> output/report.md");
  const { stdout } = await rig.sweep({ agents: "command:agent", readers: "sour/m", seeds: "1-10" });
  expect(stdout).toContain("The reader sour/m always says no");
});

test("a program is given its model through the gateway, and never the key", async () => {
  const rig = mockSweep(database.home);
  const mock = await rig.provider("own", [{ text: "Hello from the model." }]);
  rig.write(
    "ask.mjs",
    `const { LEGWORK_MODEL_URL: url, LEGWORK_MODEL_TOKEN: token, LEGWORK_MODEL_NAME: model } = process.env;
    const body = JSON.stringify({ model, messages: [{ role: "user", content: "Hello." }] });
    const reply = await fetch(url + "/chat/completions", { method: "POST", headers: { authorization: "Bearer " + token }, body });
    console.log(await reply.text(), process.env);`,
  );
  rig.script("agent.sh", `node ${rig.path("ask.mjs")}\n${SOLVE}`);
  const { stdout } = await rig.sweep({ agents: [{ command: "./agent.sh", model: "own/m", effort: "low" }] }, "--json");
  const [attempt] = JSON.parse(stdout).attempts;
  expect(attempt).toMatchObject({ agent: "command:./agent.sh with own/m (low)", reward: 1, costUsd: CALL_USD });
  expect(mock.requests).toMatchObject([{ effort: "low", key: rig.env.OWN_KEY }]);
  const { transcript } = await rig.json(`show ${attempt.id}`);
  expect(transcript).toContain("Hello from the model.");
  expect(transcript).not.toContain("planted-");
});

async function expectCapped(ending, cap, more, calls) {
  const rig = mockSweep(database.home);
  const mock = await rig.provider("endless", [
    { shell: "laptop files open Notes/gate.txt | tail -n 1 > output/report.md" },
    { shell: more },
  ]);
  const { stdout, exitCode } = await rig.sweep({ models: "endless/m", ...cap }, "--json");
  expect(JSON.parse(stdout).attempts).toMatchObject([{ status: "graded", reward: 0.5, ending }]);
  expect(exitCode).toBe(0);
  expect(mock.requests).toHaveLength(calls);
}

test.each([
  ["turn cap", { "max-turns": 3 }, "true", 3],
  ["cost cap", { "max-cost": 0.005 }, "true", 2],
])("an agent at its %s is graded, labelled and not tried again", expectCapped);

test("an agent at its time cap is graded, labelled and not tried again", TIMED, (context) =>
  expectCapped("time cap", { "max-minutes": 0.06 * slack(context) }, "sleep 600", 2),
);

test("checks and a dry run write and spend nothing", async () => {
  const rig = mockSweep(undefined);
  const mock = await rig.provider("idle", solving);
  const settings = { models: "idle/m", people: "idle/m", seeds: "1-2", "max-cost": 3 };
  expectBadInput(await rig.sweep(settings, "", { IDLE_KEY: "" }), /^idle\/m needs a key\. Set IDLE_KEY\.$/);
  expectBadInput(await rig.sweep({ ...settings, readers: "idle/free", budget: 5 }), /budget needs prices.* idle\/free/);

  const dry = await rig.sweep(settings, "--dry-run", { IDLE_KEY: "" });
  expect(dry.stdout).toMatch(
    /Worst-case spend: \$[\d.,]+\n +agents +\$6\.00 .*\n +people +\$[\d.,]+ .*Only --budget bounds/s,
  );
  expect(dry.stderr).toContain("idle/m is under test and is also the people's voice");
  expect(dry.stderr).toContain("A real run would be refused: idle/m needs a key");
  const { worstCase } = JSON.parse((await rig.sweep(settings, "--dry-run --json --budget 7")).stdout);
  expect(worstCase).toMatchObject({ agentsUsd: 6, readersUsd: 0, totalUsd: 7 });
  expect([existsSync(rig.home), mock.requests.length]).toEqual([false, 0]);
});
