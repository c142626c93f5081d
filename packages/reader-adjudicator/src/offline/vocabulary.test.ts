import { expect, test } from "vitest";
import { vocabulary } from "./vocabulary.ts";

const words = vocabulary("book*, (set|put) ~ aside, top up, cakes?");

test("matches whole words, with endings, gaps and hyphens", () => {
  const texts = ["booked", "put a little aside", "a top-up", "cake", "notebook", "pancakes"];
  expect(texts.map((text) => words.test(text))).toEqual([true, true, true, true, false, false]);
});

test("gives one plain wording of each phrase", () => {
  expect(words.samples).toEqual(["book", "set aside", "top up", "cake"]);
});
