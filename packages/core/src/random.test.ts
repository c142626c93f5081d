import { expect, test } from "vitest";
import { randomStreams } from "./random.ts";

const draws = (task, seed, name) => {
  const random = randomStreams(task, seed)(name);
  return Array.from({ length: 6 }, () => random.int(0, 999_999));
};

test("a stream depends on its task, seed and name, and on nothing else", () => {
  expect(draws("t", "7", "a")).toEqual(draws("t", "7", "a"));
  for (const other of [draws("u", "7", "a"), draws("t", "007", "a"), draws("t", "7", "b"), draws("t7", "", "a")]) {
    expect(other).not.toEqual(draws("t", "7", "a"));
  }
});

test("the first draw is even over seeds", () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed += 1) counts[randomStreams("t", String(seed))("a").int(0, 3)] += 1;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test("int keeps to its steps and reaches both ends", () => {
  const random = randomStreams("t", "1")("a");
  expect(new Set(Array.from({ length: 200 }, () => random.int(10, 30, 10)))).toEqual(new Set([10, 20, 30]));
});

test("shuffle keeps every item and reaches every order", () => {
  const random = randomStreams("t", "1")("a");
  const orders = new Set(Array.from({ length: 200 }, () => random.shuffle(["a", "b", "c"]).join("")));
  expect([...orders].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
});
