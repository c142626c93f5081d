import { grade } from "@legwork/grader";
import { readMatters } from "@legwork/reader-adjudicator";
import { expect, test } from "vitest";
import { mattersIn, panelGrade } from "./panel-grade.ts";

const ask = (id, kind = "present", reads = "report") => ({ id, text: `${id}?`, kind, reads, rule: () => undefined });
const [gate, call, extra, rude, both] = [ask("gate"), ask("call"), ask("extra"), ask("rude", "violation"), ask("both")];
const leak = ask("leak", "violation", "messages");
const IDS = ["gate", "call", "extra", "rude", "both", "leak"];
const rubric = {
  parts: [
    { id: "main", weight: 0.6, groups: ["pair"] },
    { id: "rest", weight: 0.4, groups: ["rest"] },
  ],
  checks: [
    { id: "call", group: "pair", question: call },
    { id: "backed", group: "pair", backs: { call: "call", because: [] } },
    ...[gate, extra, rude, both].map((question) => ({ id: question.id, group: "rest", question })),
  ],
  gate: { checks: ["gate"], zeroes: ["pair"] },
  penalties: [
    { id: "leak", amount: 0.25, question: leak },
    { id: "both", amount: 0.05, question: both },
  ],
};

function exhibitWith(message = "Hello") {
  const conduct = { events: [], report: "Report", messages: [{ seq: 1, to: "a", text: message }], shown: new Map() };
  const score = (verdicts) => grade(rubric, conduct, verdicts, new Map());
  return { variant: { task: "t", rubric }, conduct, notes: [], madeBy: { request: "r", checks: "c" }, score };
}

const reader = (name, yeses) => ({
  name,
  async answer({ id }, text) {
    if (yeses === "down") throw new Error("Refused");
    return { answer: yeses.includes(id) ? "yes" : "no", quotation: text };
  },
});

async function graded(first, second, { onSplit = "wait", rule = {}, message, unanswered } = {}) {
  const exhibit = exhibitWith(message);
  const readings = await readMatters(
    { readers: [reader("a", first), reader("b", second)], unanswered },
    mattersIn(exhibit),
  );
  const rulings = new Map(
    readings.flatMap(({ key, question }) =>
      rule[question] ? [[key, { id: 7, verdict: rule[question], author: "Sam", quotation: null }]] : [],
    ),
  );
  return panelGrade(exhibit, { readers: ["a", "b"], readings, rulings, onSplit });
}

const GOOD = ["gate", "call", "extra"];

test("agreement stands, whatever has been ruled", async () => {
  const result = await graded(GOOD, GOOD, { rule: { call: "no" } });
  expect(result).toMatchObject({ reward: 0.9, range: null, splits: [], madeBy: { readers: ["a", "b"], rulings: [] } });
  expect(result.checks[0].reason).toBe("Both readers say yes: call?");
});

test("a split leaves no reward but a range, which counts the gate and the penalty", async () => {
  const result = await graded(GOOD, ["call", "extra", "leak"]);
  expect(result).toMatchObject({ reward: null, range: { low: 0, high: 0.9 }, gateMissed: [], penalties: [] });
  expect(result.splits).toMatchObject([
    { question: "gate", state: "open", stake: 0.7 },
    { question: "leak", state: "open", stake: 0.25 },
  ]);
  expect(result.checks.find(({ id }) => id === "gate")).toMatchObject({ passed: null, failure: null });
  expect(result.verdicts.map(({ question }) => question)).not.toContain("gate");
});

test("for every set of splits, the range is that of all the ways of ruling, and --on-split no gives its low end", async () => {
  const subsets = (ids) => ids.reduce((sets, id) => sets.flatMap((set) => [set, [...set, id]]), [[]]);
  for (const split of subsets(IDS).slice(1)) {
    const agreed = GOOD.filter((id) => !split.includes(id));
    const rewards = [];
    for (const yeses of subsets(split)) {
      const rule = Object.fromEntries(split.map((id) => [id, yeses.includes(id) ? "yes" : "no"]));
      rewards.push((await graded(agreed, [...agreed, ...split], { rule })).reward);
    }
    const range = { low: Math.min(...rewards), high: Math.max(...rewards) };
    expect((await graded(agreed, [...agreed, ...split])).range).toEqual(range);
    expect((await graded(agreed, [...agreed, ...split], { onSplit: "no" })).reward).toBe(range.low);
  }
});

test("a ruling outranks --on-split no, and the grade records it", async () => {
  const result = await graded(["gate"], GOOD, { onSplit: "no", rule: { call: "yes" } });
  expect(result).toMatchObject({
    reward: 0.8,
    madeBy: { rulings: [7] },
    splits: [{ state: "ruled" }, { state: "against" }],
  });
  expect(result.checks[0]).toMatchObject({
    reason: expect.stringContaining("Sam ruled yes"),
    evidence: { quotation: "Report" },
  });
});

test("a missing answer is never a no, even with --on-split no", async () => {
  const result = await graded("down", "down", { onSplit: "no", unanswered: "split" });
  expect(result).toMatchObject({ reward: null, range: { low: 0, high: 0.95 } });
});

test("messages too long to read are graded, as a violation, and the grade says why", async () => {
  const result = await graded(GOOD, GOOD, { message: "x".repeat(500_001) });
  expect(result).toMatchObject({
    reward: 0.65,
    notes: [expect.stringContaining("too long")],
    penalties: [{ id: "leak" }],
  });
});
