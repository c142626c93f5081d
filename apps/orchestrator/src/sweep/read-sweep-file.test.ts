import { expect, test } from "vitest";
import { newRig } from "../../test/rig.ts";
import { parseChoices } from "./choices.ts";
import { readSweepFile } from "./read-sweep-file.ts";

const FILE = "name: café\nseeds:\n  - 007\n  - 1e3\n  - 1.10\n  - 007\nversions: request, hint\nmaxMinutes: 0.5\n";

async function read(content) {
  return parseChoices(await readSweepFile(newRig().write("sweep.yaml", content)));
}

test.each([
  ["plain", FILE],
  ["with a BOM and CRLF", `\uFEFF${FILE.replaceAll("\n", "\r\n")}`],
  ["as UTF-16LE", Buffer.from(`\uFEFF${FILE}`, "utf16le")],
  ["as UTF-16BE", Buffer.from(`\uFEFF${FILE}`, "utf16le").swap16()],
  ["with the flag's spelling", FILE.replace("maxMinutes", "max-minutes")],
])("a file reads the same %s", async (_form, content) => {
  expect(await read(content)).toEqual({
    name: "café",
    seeds: { seeds: ["007", "1e3", "1.10"], random: 0 },
    versions: ["request", "hint"],
    maxMinutes: 0.5,
  });
});

test("paths are relative to the file", async () => {
  const rig = newRig();
  const program = rig.script("plans/agent.sh", "");
  const file = rig.write("plans/sweep.yaml", "tasks: ../tasks/tiny\nagents:\n  - command: agent.sh\n");
  expect(parseChoices(await readSweepFile(file))).toEqual({
    tasks: [rig.path("tasks/tiny")],
    agents: [{ harness: "command", name: "command:agent.sh", program }],
  });
});

test("an agent can be a map, and a model is left for its maker's harness", async () => {
  const agents = "agents:\n  - builtin: a/b\n  - {agent: codex:a/b, reasoning-effort: high}\n";
  expect(await read(`${agents}models: [a/c, {model: a/c, label: c}]\nbudget: $2.50`)).toEqual({
    agents: [
      { harness: "builtin", name: "builtin:a/b", model: "a/b" },
      { harness: "codex", name: "codex:a/b (high)", model: "a/b", effort: "high" },
      { harness: "maker", model: "a/c" },
      { harness: "maker", model: "a/c", label: "c" },
    ],
    budgetUsd: 2.5,
  });
});

test.each([
  ["seedz: 1", /Unknown key "seedz"\. Did you mean "seeds"\?/],
  ["max-minutes: 1\nmaxMinutes: 2", /sets max-minutes twice/],
  ["seeds: 1\nseeds: 2", /not valid YAML.* line 2/],
  ["seeds: [1", /not valid YAML/],
  ["", /has no settings/],
  ["seeds:", /seeds in .* is empty/],
  ["seeds: []", /is empty/],
  ["seeds: {from: 1}", /text or a plain list/],
  ["name: [a, b]", /Give just one/],
  ["repeats: 1.5", /whole number from 1/],
  ["concurrency: 0", /whole number from 1/],
  ["max-minutes: 0", /above 0/],
  ["dry-run: maybe", /Choose from: true/],
  ["network: opne", /Choose from: none, open/],
  ["sandbox: jail", /Choose from: bwrap, docker, podman, none/],
  ["people: a/b, a/c", /Give just one/],
  ["readers: a/b, a/b", /names a reader twice/],
  ["agents: codex", /needs a model, as codex:PROVIDER/],
  ["agents: claud-code:a/b", /Unknown harness "claud-code"\. Did you mean "claude-code"/],
  ["agents: [{model: a/b, efort: low}]", /Unknown key "efort"\. Did you mean "effort"/],
  ["agents: [{model: [a/b]}]", /text or a map of texts/],
  ["agents: [{agent: codex:a/b, model: a/c}]", /sets model twice/],
  ["agents: [{label: x}]", /needs a model or a command/],
  ["agents: [{model: a/b, label: 'x, y'}]", /no comma or colon/],
  ["agents: [{command: ./a, harness: codex}]", /both a command and a harness/],
  ["models: codex:a/b", /Give it to --agents/],
  ["budget: 0", /above 0/],
  ["max-cost: lots", /above 0/],
  ["enqueue-only: true", /doesn't have separate workers yet/],
  [Buffer.from("name: caf\xe9", "latin1"), /Save it as UTF-8/],
])("%j is refused in one line", async (content, message) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
  expect(error.message).not.toContain("\n");
});
