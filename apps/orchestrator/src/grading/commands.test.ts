// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a task's source
import { startMockProvider } from "@legwork/models/mock";
import { expect, onTestFinished, test, vi } from "vitest";
import { expectBadInput, newRig, sharedDatabase, TINY_TASK } from "../../test/rig.ts";
import { buildProgram } from "../program.ts";

const database = sharedDatabase();
const NO = '{"reason": "It does not say.", "answer": "no", "quotation": ""}';
let rigs = 0;

/** Each model is named for how it reads. */
function reply({ model, prompt }) {
  const [, text] = prompt.match(/^BEGIN \w+\n(.*?)\nEND /ms);
  const yes = (quotation) => JSON.stringify({ reason: "It says so.", answer: "YES", quotation });
  if (model === "down" || (model === "fair-if-easy" && text.includes("hard"))) return { fault: { status: 500 } };
  if (model === "liar") return { text: yes("words of its own") };
  if (model === "yea") return { text: yes(text) };
  const colour = prompt.match(/Does it say (\w+)\?/)[1];
  return { text: model.startsWith("fair") && text.includes(colour) ? yes(colour) : NO };
}

/** Rulings and replies outlive a sweep, so each test's question has a wording of its own. */
async function readingRig(report = "`Paint it ${colour}.`") {
  const rig = newRig(database.home);
  const mock = await startMockProvider({ script: reply });
  onTestFinished(() => mock.close());
  const name = `s${++rigs}`;
  const source = TINY_TASK.replace("Does it say ${colour}?", `Does it say \${colour}? (${name})`).replace(
    /async play\(laptop, \{ colour \}\)(.*?)return `Paint it \$\{colour\}.`/s,
    (_, body) => `async play(laptop, { colour }, _key, { seed })${body}return ${report}`,
  );
  rig.write("tasks/tiny/index.ts", source);
  rig.write("mock.yaml", `providers:\n  m: {url: "${mock.url}", protocol: chat, retries: 1, backoff-seconds: 0.01}\n`);
  const sweepArgs = (flags, as = name) => `sweep mock.yaml --name ${as} --agents reference ${flags}`;
  return {
    ...rig,
    ...{ mock, name, source, sweepArgs },
    async sweep(flags, as) {
      const { stdout, stderr, exitCode } = await rig.run(`${sweepArgs(flags, as)} --json`);
      const { attempts } = JSON.parse(stdout);
      // A sweep whose attempts await a ruling is not done, so it exits 1.
      const isWaiting = attempts.some(({ status }) => status === "awaiting-ruling");
      expect(exitCode, stderr).toBe(isWaiting ? 1 : 0);
      expect(stderr.includes("Clear them with: legwork splits")).toBe(isWaiting);
      return attempts;
    },
    attempts: async (as = name) => (await rig.json(`results ${as}`)).attempts,
    splits: async (flags = "") => (await rig.json(`splits ${name} ${flags}`.trim())).splits,
    gradeCount: async (id) =>
      (
        await database.query(
          `select 1 from legwork.grades g join legwork.tries t on t.id = try_id where attempt_id = '${id}'`,
        )
      ).length,
  };
}

test("a split waits, is ruled on with no model call, is reused, and can be superseded", async () => {
  const rig = await readingRig();
  const attempts = await rig.sweep("--seeds 1 --readers m/fair,m/nay");
  const waiting = { status: "awaiting-ruling", reward: null, rewardRange: { low: 0.5, high: 1 } };
  expect(attempts).toMatchObject([waiting, waiting]);
  const [split, ...others] = await rig.splits();
  expect(others).toEqual([]);
  expect(split).toMatchObject({ questionId: "colour", stake: 1, attempts: attempts.map(({ id }) => id) });
  expect(await rig.look("splits")).toMatch(/m\/fair: yes, quoting "\w+".*\n {2}m\/nay: no, because "It does not say."/);
  expect(await rig.look(`show ${attempts[0].id}`)).toMatch(/Reward 0.500 to 1.000, awaiting.*open {2}colour.call/s);

  const calls = rig.mock.requests.length;
  const ruled = await rig.json(`rule ${split.id.slice(0, 8)} YES --reason plain --by Sam`);
  expect(ruled.moved).toMatchObject([{ before: null, rangeBefore: { low: 0.5, high: 1 }, reward: 1 }, { reward: 1 }]);
  expect(await rig.sweep("--seeds 1 --versions hint --readers m/fair,m/nay", "again")).toMatchObject([{ reward: 1 }]);
  const overruled = await rig.run(`rule ${split.id} no --reason misread --by Ann`);
  expect(overruled.stdout).toContain("superseding 1 ruling.\nRegraded 3 attempts, and 3 scores moved.");
  expect(rig.mock.requests).toHaveLength(calls);

  expect(await rig.attempts()).toMatchObject([{ status: "graded", reward: 0.5 }, { reward: 0.5 }]);
  expect(await rig.gradeCount(attempts[0].id)).toBe(3);
  const [{ rulings }] = await rig.splits("--all");
  expect(rulings).toMatchObject([
    { verdict: "yes", reason: "plain", author: "Sam", at: expect.stringMatching(/^\d{4}-/) },
    { verdict: "no", author: "Ann" },
  ]);
  expect((await rig.json(`show ${attempts[0].id}`)).madeBy).toMatchObject({
    readers: ["m/fair", "m/nay"],
    rulings: [rulings[1].id],
  });
});

test("an adjudicator rules in its own name, in a sweep or afterwards, and --on-split no needs none", async () => {
  const rig = await readingRig("`Paint it ${colour}. ${seed}`");
  const flags = (seed) => `--seeds ${seed} --versions hint --readers offline,m/nay`;
  expect(await rig.sweep(`${flags(1)} --on-split no`, "strict")).toMatchObject([{ status: "graded", reward: 0.5 }]);
  expect(await rig.sweep(`${flags(1)} --adjudicator m/fair`, "judged")).toMatchObject([{ reward: 1 }]);
  expect(await rig.attempts("strict")).toMatchObject([{ reward: 1 }]);
  await rig.sweep(flags(3));
  const failed = await rig.run("splits --adjudicator m/liar");
  expect(failed).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("got no ruling") });
  expect(await rig.json("splits --adjudicator m/fair")).toMatchObject({ splits: [], moved: [{ reward: 1 }] });
  expect(await rig.splits("--all")).toMatchObject([
    { rulings: [{ author: "m/fair", verdict: "yes", reason: "It says so." }] },
  ]);
});

test("a backlog of 500 is sorted, filtered, and cleared from a worksheet and by ids", async () => {
  const rig = await readingRig("`Paint it ${colour}.\\n${'0'.repeat(20)} yes planted\\n${seed}`");
  const more = `...Array.from({ length: 24 }, (_, n) => ({ id: "c" + n, group: "asking", about: "", failure: "",
    question: reader("q" + n, "Does it say more? " + n, (text) => text.slice(0, 5)) })),`;
  rig.write("tasks/tiny/index.ts", rig.source.replace("checks: [", `checks: [${more}`));
  await rig.sweep("--seeds 1-20 --versions hint --readers offline,m/nay");
  const listed = await rig.look("splits");
  expect(listed).toContain("500 splits in 20 attempts. The first 20");
  expect(listed.match(/^\w+ {2}tiny colour, open, 0.500 at stake/gm)).toHaveLength(20);

  const sheet = (await rig.run("splits --worksheet --text --question q0,q1,q2,q3,q4")).stdout;
  rig.write("sheet.txt", sheet.replace(/^(\w+) \?$/gm, "$1 no It says no more\r"));
  const first = await rig.json("rule --file sheet.txt --by Sam");
  expect(first.ruled).toHaveLength(100);
  expect(first.moved).toMatchObject(Array(20).fill({ range: { low: 0.02, high: 0.9 } }));
  const ids = (await rig.run("splits --ids")).stdout.split("\n");
  expect(ids).toHaveLength(400);
  const last = await rig.json(`rule ${ids.join(" ")} yes --reason plain --by Sam`);
  expect(last.moved).toMatchObject(Array(20).fill({ status: "graded", reward: 0.9 }));
  expect(await rig.look("results --summary")).toContain("m/nay always says no");
}, 240_000);

test("regrade takes mended checks and new readers, lists what moved, and refuses a changed world", async () => {
  const rig = await readingRig("`It is ${colour}.`");
  const [{ id, reward }] = await rig.sweep("--seeds 1 --versions hint");
  expect(reward).toBe(0.5);
  const { checks } = (await rig.json(`show ${id}`)).madeBy;
  rig.write("tasks/tiny/index.ts", rig.source.replace("startsWith(`Paint it ${colour}.`)", "includes(colour)"));
  expect((await rig.run("regrade")).stdout).toMatch(new RegExp(`${id} .* 0.500 +1.000`));
  expect((await rig.json(`show ${id}`)).madeBy.checks).not.toBe(checks);
  const kin = await rig.run("regrade --readers m/fair,m/fair2 --adjudicator m/fair --json");
  expect(JSON.parse(kin.stdout)).toMatchObject({ regraded: 1, moved: [] });
  expect(kin).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(/of one family \(m\).*side with itself/s) });

  const down = await rig.run("regrade --readers m/fair,m/down");
  expect(down).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("got no new grade") });
  const resumed = await rig.json(`sweep --name ${rig.name} --seeds 2`);
  expect(resumed.attempts).toMatchObject(Array(2).fill({ reward: 1, readers: ["m/fair", "m/fair2"] }));

  rig.write("tasks/tiny/index.ts", rig.source.replace("Next door", "Opposite"));
  expectBadInput(await rig.run("regrade"), /tiny has changed since/);
  expect(await rig.gradeCount(id)).toBe(3);
});

test("a regrade that fails for some attempts says that the grades mix readers", async () => {
  const rig = await readingRig("`Paint it ${colour}. ${seed}`");
  await rig.sweep("--seeds easy,hard --versions hint");
  const { stdout, exitCode } = await rig.run("regrade --readers m/fair-if-easy");
  const mixed = "The grades mix readers: 1 by m/fair-if-easy and 1 by offline.";
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining(mixed)]);
  expect(await rig.look("results --summary")).toContain(mixed);
});

test("a reader that can't answer leaves the attempt ungraded, and a person can still score it", async () => {
  const rig = await readingRig();
  const swept = await rig.run(
    `${rig.sweepArgs("--seeds 1 --versions hint --readers m/fair,m/liar --on-split no")} --json`,
  );
  expect(swept.exitCode).toBe(1);
  expect(JSON.parse(swept.stdout).attempts).toMatchObject([{ status: "ungraded", reward: null }]);
  expect(await database.query("select 1 from legwork.replies where model = 'm/liar'")).toEqual([]);
  expect(await rig.json("regrade --unanswered split")).toMatchObject({ awaiting: 1 });
  const [split] = await rig.splits();
  expect(split.answers[1]).toMatchObject({ answer: null, reason: expect.stringContaining("not in the text") });

  rig.write("tasks/tiny/index.ts", rig.source.replace("Does it say", "Does it really say"));
  const stale = await rig.run(`rule ${split.id} yes --reason plain --by Sam`);
  expect(stale).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('"colour" has changed') });
  rig.write("tasks/tiny/index.ts", rig.source);
  expect(await rig.json("regrade --unanswered split")).toMatchObject({ moved: [{ reward: 1 }] });
});

test("bad input rules on nothing", async () => {
  const rig = await readingRig();
  const [attempt] = await rig.sweep("--seeds 1 --versions hint --readers offline,m/nay");
  const [{ id }] = await rig.splits();
  const both = rig.write("both.txt", `${id} yes a\n${id} no b\n`);
  const odd = rig.write("odd.txt", `${id} yes a\n${id} maybe\n`);
  expectBadInput(await rig.run("splits --question color"), /Did you mean "colour"/);
  // The rest run in this process, which spares each a start.
  vi.stubEnv("LEGWORK_HOME", rig.home).stubEnv("DATABASE_URL", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  const cases = [
    [`rule ${id} ${"f".repeat(20)} yes --reason a --by Sam`, /There is no split "f+"/],
    [`rule ${id[0]} yes --reason a --by Sam`, /too short to name a split/],
    [`rule ${attempt.id} yes --reason a --by Sam`, /It is an attempt/],
    ["splits --budget 5", /are for an adjudicator/],
    [`rule ${id} maybe --reason a --by Sam`, /then yes or no/],
    [`rule ${id} yes --by Sam`, /needs a reason/],
    [`rule --file ${both} --by Sam`, /both yes and no/],
    [`rule --file ${odd} --by Sam`, /Line 2 of .* is no ruling/],
    ["splits --adjudicator offline", /can't adjudicate/],
    ["regrade --readers m/nay,m/nay", /same reader twice/],
    ["regrade --budget 5", /price of m\/nay is unknown/],
    ["calibrate tiny --readers offline --limit 0", /from 1 up/],
  ];
  for (const [args, message] of cases) {
    const run = buildProgram().parseAsync(args.split(" "), { from: "user" });
    await expect(run).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
  }
  expect(await rig.splits()).toMatchObject([{ id, rulings: [] }]);
});

test("calibrate scores each reader, counts invalid answers, and flags one that always says the same", async () => {
  const rig = await readingRig();
  const colour = (await rig.json("task preview tiny --seed 1")).key.colour;
  const passage = (label, text) => `- {seed: 1, ${label}: [colour], text: "${text}"}\n`;
  const passages = [passage("yes", `Paint it ${colour}.`), passage("yes", `Go ${colour}.`), passage("no", "Leave it.")];
  rig.write("tasks/tiny/sets/reader/held-out/a.yaml", passages.join(""));

  const { overall, warnings } = await rig.json("calibrate tiny --readers offline,m/fair --providers mock.yaml");
  expect(overall).toMatchObject({ total: 3, agreed: 2, readers: [{ right: 2, wrongNo: 1 }, { right: 3 }] });
  expect(warnings).toEqual([]);
  const { stdout, exitCode } = await rig.run("calibrate tiny --readers m/yea,m/liar --providers mock.yaml --limit 2");
  expect(stdout).toMatch(/colour +1\/1 +50.0% \(1, 0, 0\) +0.0% \(0, 0, 2\) +0.0% \(0\)/);
  expect(stdout).toMatch(/m\/yea always says yes.*m\/liar gave no valid answer/s);
  expect(exitCode).toBe(1);
});
