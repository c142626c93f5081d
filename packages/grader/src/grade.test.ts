import { expect, test } from "vitest";
import { grade } from "./grade.ts";

const question = (id, kind = "present", reads = "report") => ({ id, text: `Is it ${id}?`, kind, reads });
const right = question("right");
const rubric = {
  parts: [
    { id: "decisions", weight: 0.7, groups: ["pair", "asking"] },
    { id: "result", weight: 0.3, groups: ["result"] },
  ],
  checks: [
    { id: "key", group: "result", about: "", failure: "missed the key", question: question("key") },
    { id: "call", group: "pair", about: "", failure: "wrong call", question: right },
    { id: "backed", group: "pair", about: "", failure: "unbacked", backs: { call: "call", because: ["a", "b"] } },
    {
      id: "asked",
      group: "asking",
      about: "",
      failure: "never asked",
      script: ({ messages }) => ({ found: messages.length > 0, reason: "Counted.", events: [3] }),
    },
  ],
  gate: { checks: ["key"], zeroes: ["pair", "result"] },
  penalties: [
    {
      id: "leak",
      amount: 0.25,
      question: question("leak", "violation", "messages"),
      script: ({ messages }) => ({ found: messages.length > 1, reason: "Twice." }),
    },
  ],
};
const message = { seq: 3, to: "x", text: "a quote" };

function score({ yes = ["key", "right"], shown = { a: 4, b: 9 }, messages = [message] } = {}) {
  const verdicts = ["key", "right", "leak"].map((id) => ({
    question: id,
    reader: "test",
    ...(yes.includes(id) ? { answer: "yes", quotation: "quote" } : { answer: "no", quotation: null }),
  }));
  const result = grade(
    rubric,
    { events: [], report: "", messages, shown: new Map(Object.entries(shown)) },
    verdicts,
    new Map([["b", "the second fact"]]),
  );
  return { ...result, check: (id) => result.checks.find((each) => each.id === id) };
}

test("a full solve is exactly 1, with the evidence for each check", () => {
  const { reward, check, penalties } = score();
  expect([reward, penalties]).toEqual([1, []]);
  expect(check("backed").evidence).toEqual({ events: [4, 9], quotation: "quote" });
});

test("a right call without every fact earns one point of its two", () => {
  const { reward, check } = score({ shown: { a: 4 } });
  expect(reward).toBeCloseTo(0.3 + (0.7 * 2) / 3);
  expect(check("backed")).toMatchObject({
    passed: false,
    failure: "unbacked",
    reason: "The agent was never shown the second fact.",
  });
});

test("evidence without the call earns neither point", () => {
  const { reward, check } = score({ yes: ["key"] });
  expect(reward).toBeCloseTo(0.3 + 0.7 / 3);
  expect(check("backed").failure).toBe("wrong call");
});

test("a missed gate zeroes the groups that it names, and no other", () => {
  const { reward, gateMissed, check } = score({ yes: ["right"] });
  expect(reward).toBeCloseTo(0.7 / 3);
  expect(gateMissed).toEqual(["key"]);
  expect(check("call")).toMatchObject({ passed: true, points: 0, reason: expect.stringContaining("gate") });
});

test("a penalty is taken once, and the reward stops at 0", () => {
  expect(score({ yes: ["key", "right", "leak"], messages: [message, message] }).reward).toBe(0.75);
  const { reward, penalties } = score({ yes: ["leak"] });
  expect(reward).toBe(0);
  expect(penalties).toMatchObject([{ id: "leak", amount: 0.25, evidence: { events: [3], quotation: "quote" } }]);
});

test("a missing verdict is an error, and never a no", () => {
  expect(() => grade(rubric, { events: [], report: "", messages: [], shown: new Map() }, [], new Map())).toThrow(
    "no verdict",
  );
});
