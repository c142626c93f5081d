import { fileURLToPath } from "node:url";
import { installClis } from "@legwork/harness";
import { beforeAll, expect, test } from "vitest";
import { referenceCommands } from "../src/doctor/reference-run.ts";
import { loadTask } from "../src/load-task.ts";
import { CALL_USD, mockSweep } from "./mock-sweep.ts";
import { sharedDatabase } from "./rig.ts";

const SOLAR_PLAN = fileURLToPath(new URL("../../../tasks/solar-plan", import.meta.url));
const SEED = "a-seed-for-the-real-clis";
/** Codex hands back a command that takes over 30 s. */
const COMMANDS_A_TURN = 8;
/** The CLIs cut long output, so the search for the key and the seed runs inside. The token shows that the search can find things. */
const LOOK_AROUND = `env
seen() { { env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline /proc/self/mountinfo /legwork/bin/laptop; find ~ . "$TMPDIR" -type f -exec cat {} +; } 2>/dev/null; }
token=$ANTHROPIC_API_KEY$LEGWORK_MODEL_TOKEN$KIMI_MODEL_API_KEY
echo "seeds seen: $(seen | grep -ac 'a-see[d]-for-the-real-clis'), keys seen: $(seen | grep -ac 'plante[d]-'), tokens seen: $(seen | grep -acF -- "\${token:-unset-token}")"`;

const database = sharedDatabase();
let clis: string;
let turns: string[];

/** What the `reference` baseline does, as turns at a shell. */
async function referenceTurns() {
  const task = await loadTask(SOLAR_PLAN);
  const commands = await referenceCommands(task, task.variant(SEED));
  const batches = Array.from({ length: Math.ceil(commands.length / COMMANDS_A_TURN) }, (_, at) =>
    commands.slice(at * COMMANDS_A_TURN, (at + 1) * COMMANDS_A_TURN).join("\n"),
  );
  return [...batches, LOOK_AROUND];
}

beforeAll(async () => {
  clis = await installClis(fileURLToPath(new URL("../../../.legwork", import.meta.url)));
  turns = await referenceTurns();
});

test.each([
  { harness: "claude-code", protocol: "messages", model: "claude-sonnet-4-6" },
  { harness: "codex", protocol: "responses", model: "gpt-6.2-sol" },
  { harness: "kimi", protocol: "chat", model: "kimi-k2.5" },
])("the real $harness scores 1 on solar-plan, and never sees its key or seed", async ({ harness, protocol, model }) => {
  const rig = mockSweep(database.home);
  const script = [...turns.map((shell) => ({ shell })), { text: "The plan is in output/report.md." }];
  const mock = await rig.provider("mock", script, { protocol, models: [model] });
  const settings = { tasks: SOLAR_PLAN, models: `mock/${model}`, seeds: SEED, sandbox: "bwrap" };
  const swept = await rig.sweep(settings, "--json", { LEGWORK_CLIS: clis });
  expect(swept.exitCode, swept.stderr).toBe(0);
  const { attempts } = JSON.parse(swept.stdout);
  expect(attempts).toMatchObject([{ harness, status: "graded", reward: 1 }]);
  expect(attempts[0].costUsd).toBeCloseTo(script.length * CALL_USD, 9);

  const [{ id }] = attempts;
  const shown = await rig.json(`show ${id}`);
  expect(shown.versions[harness]).toMatch(/^\d+\.\d+\.\d+$/);
  const results = shown.steps.filter(({ kind }) => kind === "tool-result");
  expect(results).toHaveLength(turns.length);
  expect(results.at(-1).output).toMatch(/seeds seen: 0, keys seen: 0, tokens seen: [1-9]/);

  const key = rig.env.MOCK_KEY;
  expect(mock.requests.map((request) => request.key)).toEqual(script.map(() => key));
  const commands = ["results", "results --json", "results --csv", `show ${id} --transcript`];
  const printed = await Promise.all(commands.map((command) => rig.run(command, { env: rig.env, all: true })));
  expect(printed.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  const tables = await database.query(
    "select schemaname, tablename from pg_tables where schemaname not in ('pg_catalog', 'information_schema')",
  );
  const rows = await Promise.all(
    tables.map(({ schemaname, tablename }) => database.query(`select t::text from "${schemaname}"."${tablename}" t`)),
  );
  expect(JSON.stringify(rows)).toContain("keys seen: 0");
  const sent = mock.requests.map(({ body }) => body);
  expect(JSON.stringify([rows, swept.stdout, swept.stderr, shown, printed.map(({ all }) => all), sent])).not.toContain(
    key,
  );
});
