import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mockSweep, reading } from "../../../test/mock-sweep.ts";
import { expectBadInput, sharedDatabase } from "../../../test/rig.ts";

const database = sharedDatabase();

/** A new task in the catalogue, or at `./van`, with one of its lines changed. */
async function changedTask(file, from, to, flags = "") {
  const rig = mockSweep(database.home);
  await rig.run(`task new van ${flags}`.trim());
  const path = `${flags ? "" : "tasks/"}van/src/${file}`;
  const source = readFileSync(rig.path(path), "utf8");
  expect(source).toMatch(from);
  rig.write(path, source.replace(from, to));
  return rig;
}

test("a task that throws is named with its line, and the catalogue's other tasks still run", async () => {
  const rig = await changedTask("key.ts", "const fitting = vans", "const fitting = vans.none");
  const [preview, check] = await Promise.all([rig.run("task preview van"), rig.run("task check van --seeds 1 --json")]);
  expect(preview.stderr).toMatch(/^Failed: .*\(in the task van, at src\/key.ts:10\)/);
  expect(JSON.parse(check.stdout).findings[0]).toMatchObject({ kind: "crash", place: "src/key.ts:10" });

  rig.write("tasks/van/src/key.ts", "// A slip.\nexport const = 1;");
  const [listed, swept] = await Promise.all([
    rig.run("tasks --json"),
    rig.run("sweep --agents reference --seeds 1 --json"),
  ]);
  for (const { stderr, exitCode } of [listed, swept])
    expect([stderr, exitCode]).toEqual([expect.stringMatching(/"van" failed to load at src\/key.ts:2/), 1]);
  expect(JSON.parse(listed.stdout).map(({ name }) => name)).toEqual(["tiny"]);
  expect(new Set(JSON.parse(swept.stdout).attempts.map(({ task, status }) => `${task} ${status}`))).toEqual(
    new Set(["tiny graded"]),
  );
});

test("an unknown id is refused by a sweep and a play, with its place", async () => {
  const rig = await changedTask("checks.ts", '"fleet"', '"fleat"');
  for (const refusal of await Promise.all([rig.run("sweep --tasks van"), rig.run("play van --detach --dir desk")])) {
    expectBadInput(
      refusal,
      /The task van has a bad id at src\/checks.ts:\d+\. In the check van.backed: Unknown fact "fleat"/,
    );
  }
});

test("a question with no rule is never scored offline, and models check and grade it", async () => {
  const rig = await changedTask("checks.ts", "sumRule(van.price),", "", "--dir van");
  const [offline, refused] = await Promise.all([
    rig.run("task check ./van --seeds 1 --json"),
    rig.run("sweep --tasks ./van"),
  ]);
  const { ok, baselines, undecided, notes } = JSON.parse(offline.stdout);
  expect([ok, baselines.reference, undecided, notes.join()]).toEqual([
    true,
    undefined,
    ["reference"],
    expect.stringMatching(/no offline rule for price/),
  ]);
  expectBadInput(refused, /van has no offline rule for price\. Name only models with --readers/);

  await rig.provider(
    "readers",
    (request) => (request.model === "down" ? { fault: { status: 500 } } : reading(request, request.model)),
    { models: ["yes", "no", "down"] },
  );
  expect((await rig.sweep({ tasks: "./van", agents: "reference", readers: "readers/yes" })).exitCode).toBe(0);
  const withModels = (args) => rig.run(`${args} --providers sweep.yaml`, { env: rig.env });
  const [lenient, split, down, poor] = await Promise.all(
    ["readers/yes --json", "readers/yes,readers/no --json", "readers/down", "readers/no --budget 0.001 --seeds 9"].map(
      (flags) => withModels(`task check ./van --seeds 1 --readers ${flags}`),
    ),
  );
  const report = JSON.parse(lenient.stdout);
  expect(report).toMatchObject({ ok: false, readers: ["readers/yes"], baselines: { reference: { max: 0.75 } } });
  expect(report.findings.map(({ subject }) => subject)).toContain("Reader: price");
  expect(JSON.parse(split.stdout).undecided).toContain("reference");
  expect([down.stdout, down.stderr, poor.stderr]).toEqual([
    "",
    expect.stringMatching(/Replies are stored/),
    expect.stringMatching(/budget of \$0.001 is reached/),
  ]);

  const { id } = await rig.json("play ./van --detach --dir desk");
  rig.write("desk/output/report.md", "Hire a van.");
  expect(JSON.parse((await rig.run(`finish ${id} --json`)).stdout)).toMatchObject({ status: "ungraded", reward: null });
  expect(JSON.parse((await withModels(`finish ${id} --readers readers/no --json`)).stdout)).toMatchObject({
    status: "graded",
    reward: 0,
  });
});

test("--people has a model hear and voice the baselines and the sets", async () => {
  const rig = await changedTask("index.ts", "Choose", "Pick");
  const mock = await rig.provider("deaf", ({ schema, prompt }) => ({
    text: schema ? JSON.stringify({ parts: [{ sentence: 1, kind: "remark" }] }) : prompt.split("in full:\n")[1],
  }));
  await rig.sweep({ tasks: "tiny", agents: "nothing" });
  const { stdout } = await rig.run("task check van --seeds 1 --people deaf/m --providers sweep.yaml --json", {
    env: rig.env,
  });
  const { people, solved, accuracy, costUsd } = JSON.parse(stdout);
  expect([people, solved.count, accuracy[0].count]).toEqual(["deaf/m", 0, 0]);
  expect(costUsd).toBeCloseTo(mock.requests.length * 0.0031);
});

test("the preview's index links every file, and keeps a task's text as text", async () => {
  const rig = await changedTask("people.ts", "Gran's furniture is coming", "<script>Gran</script> is coming");
  await rig.run("task preview van --out preview");
  const page = readFileSync(rig.path("preview/index.html"), "utf8");
  expect(page).toContain("&lt;script&gt;Gran");
  expect(page).toMatch(/van\.backed.*?href="#fact%20load"/);
  const links = [...page.matchAll(/href="(.*?)"/g)].map(([, link]) => decodeURIComponent(link));
  const isDead = (link) =>
    link.startsWith("#") ? !page.includes(`id="${link.slice(1)}"`) : rig.lines(`preview/${link}`).length === 0;
  expect([links.includes("files/moving.txt"), links.filter(isDead)]).toEqual([true, []]);

  const { why } = await rig.json("task probe van --to sam --say rent?");
  expect(why[0]).toMatch(/matches no card/);
});
