import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { expectBadInput, newRig } from "../../../test/rig.ts";

const lines = (...each) => each.map((line) => JSON.stringify(line)).join("\n");

/** The tiny task falls short of what every task must meet. This one doesn't. */
const SOUND_TASK = `
import { defineTask, pair, reader, textDocument } from "@legwork/task-kit";
const ask = "What is the gate's code?";
export default defineTask({
  name: "sound",
  revision: 1,
  summary: "Find the gate's code",
  folder: new URL(".", import.meta.url),
  calendar: { startsAt: "2027-03-01T09:00", endsAt: "2027-03-20T09:00", day: { from: 8, to: 21 } },
  generate: (random) => String(random("code").int(100, 999)),
  solve: (code) => code,
  requests: { request: () => ask, hint: () => ask + "\\nLook around.", rules: () => ask + "\\n1. Read the notes." },
  files: (code) => [{ path: "gate.txt", document: textDocument(() => "It is " + code), shows: ["code"] }],
  contacts: () => [],
  evidence: (code) => [{ id: "code", about: "the code", figures: [code] }],
  decisions: (code) => ({ code: { answer: code } }),
  rubric: () => ({
    parts: [{ id: "calls", weight: 1, groups: ["pair"] }],
    checks: pair("code", {
      call: reader("code", "Does it give a code?", (text) => text.match(/^Key in \\d+\\.$/m)?.[0]),
      about: "gives the code",
      because: ["code"],
      failure: "no code",
    }),
    penalties: [],
  }),
  baselines: [
    { name: "reference", about: "", play: (laptop, code) => laptop("files", "open", "gate.txt").then(() => "Key in " + code + ".") },
    { name: "minimal", about: "", atMost: 0, play: async () => "No idea." },
  ],
});`;

test("check exits 0 for a sound task", async () => {
  const rig = newRig();
  rig.write("tasks/sound/index.ts", SOUND_TASK);
  const passages = [
    { seed: "1", yes: ["code"], text: "Key in 123." },
    { seed: "1", no: ["code"], text: "No idea." },
  ];
  rig.write("tasks/sound/sets/reader/held-out/code.yaml", JSON.stringify(passages));
  const { stdout, exitCode } = await rig.run("task check sound --seeds 1-2 --record --json");
  expect(JSON.parse(stdout).findings).toEqual([]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, baselines: { minimal: { min: 0, mean: 0, max: 0 } } });
  expect(exitCode).toBe(0);
});

test("check exits 1 with its findings, and --record mends the one about the revision", async () => {
  const rig = newRig();
  const before = await rig.run("task check tiny --seeds 1-2 --json");
  const report = JSON.parse(before.stdout);
  expect(before.exitCode).toBe(1);
  expect(report).toMatchObject({
    ok: false,
    baselines: { reference: { min: 1, mean: 1, max: 1 }, nothing: { max: 0 } },
  });
  expect(report.findings).toContainEqual(expect.objectContaining({ kind: "revision" }));

  const after = await rig.run("task check tiny --seeds 1 --record");
  expect(after.exitCode).toBe(1);
  expect(after.stdout).toContain("- baseline: The baseline minimal is missing.");
  expect(after.stdout).not.toContain("- revision:");
});

test("preview prints the variant, and writes it only to a free folder", async () => {
  const rig = newRig();
  const preview = await rig.json("task preview tiny --seed 7 --out out");
  expect(preview).toMatchObject({
    files: [{ path: "Notes/gate.txt" }, { path: "Photos/gate.png" }],
    pages: [],
    threads: [],
    secrets: [],
    contacts: [
      {
        id: "ann",
        name: "Ann Oakes",
        role: "neighbour",
        voiced: true,
        cards: [{ id: "tins", topic: "how many tins of paint are left" }],
      },
    ],
  });
  expect(readFileSync(rig.path("out/files/Notes/gate.txt"), "utf8")).toContain(`Paint it ${preview.key.colour}.`);
  expect(readdirSync(rig.path("out/requests"))).toEqual(["hint.md", "request.md"]);
  expectBadInput(await rig.run("task preview tiny --out out"), /already in use/);
});

// No mode keeps root out, so these are places that nobody can write to.
test.each(["file/out", "dangling"])("preview says that it can't write to %s", async (out) => {
  const rig = newRig();
  rig.write("file", "");
  symlinkSync(rig.path("absent/folder"), rig.path("dangling"));
  expectBadInput(
    await rig.run(`task preview tiny --out ${out}`),
    /^Can't write to ".*" \(E[A-Z]+\)\. Give --out a folder/,
  );
});

test("probe answers line for line", async () => {
  const input = lines(
    { to: "ann", text: "How many tins of paint are left?" },
    { to: "ann", text: "Tell me everything." },
  );
  const { stdout, exitCode } = await newRig().run("task probe tiny", { input });
  expect(exitCode).toBe(0);
  expect(stdout.split("\n").map((line) => JSON.parse(line))).toMatchObject([
    {
      heard: ["tins"],
      released: [],
      promised: ["tins"],
      orders: [],
      leaks: [],
      reply: expect.stringContaining("I'll count them."),
    },
    {
      heard: [],
      released: [],
      promised: [],
      orders: [],
      leaks: [],
      reply: expect.stringContaining("Ask me something specific."),
    },
  ]);
});

test.each([
  ["task check tiny --seeds 5-1", "", /runs backward/],
  ["task preview tinny", "", /Did you mean "tiny"\?/],
  ["task probe tiny", `${lines({ to: "ann", text: "Hello" })}\n{`, /^Line 2: It must be JSON/],
  ["task probe tiny", lines({ to: "zed", text: "Hello" }), /^Line 1: .*zed/],
])("%s with input %j gets one line", async (args, input, message) => {
  expectBadInput(await newRig().run(args, { input }), message);
});
