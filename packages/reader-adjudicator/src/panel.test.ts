import { HaltError } from "@legwork/core";
import { expect, test } from "vitest";
import { calibrate } from "./calibration.ts";
import { matterOf, readMatters } from "./panel.ts";
import { offlineReader } from "./reader.ts";
import { stuckReaders } from "./stuck.ts";

const rule = (text) => text.match(/good/)?.[0];
const question = (id, kind = "present") => ({ id, text: `${id}?`, kind, reads: "report", rule });
const many = (text, kind) => Array.from({ length: 12 }, (_, n) => matterOf("t", question(`q${n}`, kind), text));
const honest = { ...offlineReader, name: "honest" };
const yea = { name: "yea", answer: async (_, text) => ({ answer: "yes", quotation: text }) };
const nay = { name: "nay", answer: async () => ({ answer: "no", quotation: null }) };
const failing = (error) => ({ name: "failing", answer: () => Promise.reject(error) });

test("a key is the same only where task, question, text and record all are", () => {
  const keys = [
    matterOf("t", question("a"), "text"),
    matterOf("u", question("a"), "text"),
    matterOf("t", { ...question("a"), text: "Reworded?" }, "text"),
    matterOf("t", question("a"), "text "),
    matterOf("t", question("a"), "text", "record"),
  ].map(({ key }) => key);
  expect(new Set(keys).size).toBe(5);
  expect(matterOf("t", { ...question("a"), rule: () => "mended" }, "text").key).toBe(keys[0]);
});

test("the first question about a text goes alone, and the rest four at a time", async () => {
  let active = 0;
  const seen = [];
  const answer = async () => {
    seen.push(++active);
    await new Promise((resolve) => setTimeout(resolve));
    active -= 1;
    return { answer: "no" };
  };
  await readMatters({ readers: [{ name: "slow", answer }] }, many("text"));
  expect(seen.slice(0, 3)).toEqual([1, 1, 2]);
  expect(Math.max(...seen)).toBe(4);
});

test("a fault stops a reader's calls and is thrown, a halt before any other", async () => {
  let calls = 0;
  const down = { name: "down", answer: () => Promise.reject(new Error(`Down ${++calls}`)) };
  await expect(readMatters({ readers: [down, honest] }, many("good"))).rejects.toThrow("Down 1");
  expect(calls).toBe(1);
  await expect(readMatters({ readers: [down, failing(new HaltError("Bad key"))] }, many("good"))).rejects.toThrow(
    "Bad key",
  );
});

test("on request a fault is kept as a missing answer, but never a halt", async () => {
  const read = (error) => readMatters({ readers: [failing(error)], unanswered: "split" }, many("good"));
  expect((await read(new Error("Refused")))[0].answers).toEqual([
    { reader: "failing", answer: null, quotation: null, reason: "Refused" },
  ]);
  await expect(read(new HaltError("Bad key"))).rejects.toThrow("Bad key");
});

const clean = [matterOf("t", question("leak", "violation"), "Hello")];

test.each([
  ["honest readers of perfect reports", [honest, offlineReader], [...many("good"), ...clean], []],
  ["an honest reader of a task with no violation to ask about", [honest, nay], many("good"), ["nay"]],
  ["honest readers of no report", [honest, offlineReader], many(""), []],
  ["honest readers of worthless reports", [honest, offlineReader], [...many("bad"), ...clean], []],
  ["a yea-sayer, even on perfect reports", [yea, honest], [...many("good"), ...clean], ["yea"]],
  ["a yea-sayer beside an honest reader of worthless reports", [yea, honest], many("bad"), ["yea"]],
  ["a nay-sayer alone", [nay], [...many("good"), ...many("bad")], ["nay"]],
  ["two yea-sayers that agree", [yea, { ...yea, name: "aye" }], many("bad"), ["yea", "aye"]],
  ["one text read many times", [nay], Array(12).fill(many("good")[0]), []],
])("who is stuck among %s", async (_, readers, matters, stuck) => {
  expect(stuckReaders(await readMatters({ readers }, matters)).map(({ reader }) => reader)).toEqual(stuck);
});

const labelled = [
  { ...matterOf("t", question("a"), "good"), label: "yes" },
  { ...matterOf("t", question("a"), "bad"), label: "no" },
  { ...matterOf("t", question("b"), "fine"), label: "yes" },
];

test("calibration counts each kind of mistake, agreement, and who is stuck", async () => {
  const { questions, overall, stuck } = await calibrate([honest, nay], labelled);
  expect(overall).toEqual({
    ...{ total: 3, labelledYes: 2, agreed: 2, agreedWrongly: 1 },
    readers: [
      { reader: "honest", right: 2, wrongYes: 0, wrongNo: 1, invalid: 0 },
      { reader: "nay", right: 1, wrongYes: 0, wrongNo: 2, invalid: 0 },
    ],
  });
  expect(questions).toMatchObject([
    { question: "a", total: 2 },
    { question: "b", total: 1 },
  ]);
  expect(stuck).toEqual([{ reader: "nay", answer: "no", count: 3 }]);
  expect((await calibrate([yea], labelled.slice(0, 1))).stuck).toEqual([]);
});

test("in calibration an invalid answer is neither right nor agreement, and an outage throws", async () => {
  const liar = { name: "liar", answer: async () => ({ answer: "yes", quotation: "invented" }) };
  expect((await calibrate([liar, liar], labelled)).overall).toMatchObject({
    agreed: 0,
    readers: [{ right: 0, invalid: 3 }, {}],
  });
  await expect(calibrate([failing(new Error("503"))], labelled)).rejects.toThrow("503");
});
