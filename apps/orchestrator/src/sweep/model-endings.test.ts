import { expect, test } from "vitest";
import { mockSweep, solving, speaking } from "../../test/mock-sweep.ts";
import { expectBadInput, SOLVE, sharedDatabase } from "../../test/rig.ts";

const database = sharedDatabase();

/** A CLIs' folder whose `claude` is this script. A real one would take a login to its maker's servers. */
function standInClis(rig, body) {
  const script = `[ "$1" = --version ] && exec echo 1.0.0\n${body}`;
  for (const name of ["claude", "codex", "kimi"]) rig.script(`clis/node_modules/.bin/${name}`, script);
  return { LEGWORK_CLIS: rig.path("clis") };
}

test("a 403 for an agent's own text is graded, and halts nothing", async () => {
  const rig = mockSweep(database.home);
  await rig.provider("filter", (request) => (request.turn > 0 ? { fault: { status: 403 } } : solving(request)));
  const { stdout, exitCode } = await rig.sweep({ models: "filter/m" });
  expect([stdout, exitCode]).toEqual([expect.stringMatching(/1\.000 \(1\/1\).*1 ended on a request/s), 0]);
});

test("a program that reaches the time cap without calling its model is graded", async () => {
  const rig = mockSweep(database.home);
  await rig.provider("idle", solving);
  rig.script("sleeper", "sleep 60");
  const { stdout } = await rig.sweep(
    { agents: [{ command: "sleeper", model: "idle/m" }], "max-minutes": 0.005 },
    "--json",
  );
  expect(JSON.parse(stdout).attempts).toMatchObject([{ status: "graded", ending: "time cap" }]);
});

test("a stall of the people's model is not charged to the time cap", async () => {
  const rig = mockSweep(database.home);
  const script = (request) => (request.index === 0 ? { fault: "stall" } : speaking(request));
  await rig.provider("sleepy", script, { "stall-seconds": 2.5 });
  const { stdout } = await rig.sweep({ agents: "reference", people: "sleepy/m", "max-minutes": 0.03 }, "--json");
  expect(JSON.parse(stdout).attempts).toMatchObject([{ reward: 1, ending: "finished" }]);
});

test("a harness that can't run is refused before anything is spent", async () => {
  const rig = mockSweep(database.home);
  const mock = await rig.provider("early", solving);
  const settings = { agents: "builtin:early/m, prime:early/m" };
  const [refused, dry] = await Promise.all([
    rig.sweep(settings, "", standInClis(rig, "")),
    rig.run("sweep sweep.yaml --dry-run --json", { env: rig.env }),
  ]);
  expect([refused.exitCode, mock.requests]).toEqual([2, []]);
  expect(refused.stderr).toMatch(/prime can't run in this sandbox.*docs\/agents.md/);
  expect(JSON.parse(dry.stdout).problems).toEqual([expect.stringContaining("Prime Agent")]);
});

test("a login is labelled, kept out of the record, and never shown as free", async () => {
  const rig = mockSweep(database.home);
  const mock = await rig.provider("plan", solving, { protocol: "messages" });
  const said = { type: "assistant", message: { content: "I have TOKEN" } };
  const clis = standInClis(
    rig,
    `{ ${SOLVE} } >/dev/null
echo "$CLAUDE_CODE_OAUTH_TOKEN" >> output/report.md
echo '${JSON.stringify(said)}' | sed "s/TOKEN/$CLAUDE_CODE_OAUTH_TOKEN/"`,
  );
  const env = { ...clis, PLAN_KEY: undefined, LEGWORK_CLAUDE_OAUTH_TOKEN: "dummy-login-token" };
  const { stdout } = await rig.sweep({ agents: "claude-code:plan/m" }, "--login --network open --json", env);
  const { attempts } = JSON.parse(stdout);
  expect(attempts).toMatchObject([{ reward: 1, login: true, costUsd: null, unenforced: ["turn cap", "cost cap"] }]);
  const [shown, sweeps] = await Promise.all([rig.json(`show ${attempts[0].id}`), rig.json("sweeps")]);
  expect(shown.transcript).toContain("I have [login hidden]");
  expect(JSON.stringify(shown)).not.toContain("dummy-login-token");
  expect([sweeps.find(({ name }) => name === rig.name).costUsd, mock.requests]).toEqual([null, []]);
});

test("a mistyped model can be dropped, but not an agent that has played", async () => {
  const rig = mockSweep(database.home);
  const unknown = { fault: { status: 404, message: "model: typo" } };
  await rig.provider("picky", (request) => (request.model === "typo" ? unknown : solving(request)), {
    models: ["typo", "m"],
  });
  const halted = await rig.sweep({ models: "picky/typo" });
  expect([halted.exitCode, halted.stderr]).toEqual([1, expect.stringContaining("--drop builtin:picky/typo")]);
  const mended = await rig.sweep({ models: "picky/m" }, "--drop picky/typo --json");
  expect(JSON.parse(mended.stdout).attempts).toMatchObject([{ agent: "builtin:picky/m", reward: 1 }]);
  expect(await database.query("select 1 from legwork.model_calls where model = 'picky/typo'")).toHaveLength(1);
  const [played, gone] = await Promise.all([rig.resume("--drop builtin:picky/m"), rig.resume("--drop picky/typo")]);
  expectBadInput(played, /has played/);
  expectBadInput(gone, /Unknown agent/);
});
