import { expect, test } from "vitest";
import { askOnce, repliesInMemory } from "./model.ts";

const request = { system: "Be brief.", prompt: "A number?", maxOutputTokens: 10, promptVersion: "1" };

function modelSaying(name, ...replies) {
  return { name, ask: async () => replies.shift() };
}

test("the first stored reply wins, even in a race", async () => {
  const [model, replies] = [modelSaying("a/b", "1", "2", "3"), repliesInMemory()];
  const ask = () => askOnce(model, replies, request, JSON.parse);
  expect([...(await Promise.all([ask(), ask()])), await ask()]).toEqual([1, 1, 1]);
});

test("a reply is stored under the model's name, the prompt's version and all that it was shown", async () => {
  const [model, replies] = [modelSaying("a/b", "1", "2", "3", "4", "5"), repliesInMemory()];
  const changes = [{}, { promptVersion: "2" }, { system: "x" }, { prompt: "x" }, { schema: {} }];
  const answers = [];
  for (const change of changes) answers.push(await askOnce(model, replies, { ...request, ...change }, JSON.parse));
  answers.push(await askOnce(modelSaying("a/c", "6"), replies, request, JSON.parse));
  expect(answers).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a garbled reply is never stored", async () => {
  const [model, replies] = [modelSaying("a/b", "{", "7"), repliesInMemory()];
  await expect(askOnce(model, replies, request, JSON.parse)).rejects.toThrow(SyntaxError);
  expect(await askOnce(model, replies, request, JSON.parse)).toBe(7);
});
