import { expect, test } from "vitest";
import { PRODUCTS } from "../facts/products.ts";
import { findAmbiguous, findProducts } from "./products.ts";

const idsIn = (text) => findProducts(text).map(({ id }) => id);

test("every product is found whole by its name and by its id", () => {
  for (const { id, name } of PRODUCTS) {
    expect(findProducts(`24 ${name}.`)).toEqual([{ id, start: 3, end: 3 + name.length }]);
    expect(idsIn(id)).toEqual([id]);
  }
});

test.each([
  ["water, wraps and noodles", "still-water chicken-wrap instant-noodles"],
  ["CHIPS/crisps", "potato-chips potato-chips"],
  ["smoothies, dried mangoes, yoghurts, a cookie", "berry-smoothie dried-mango yogurt cookies"],
  ["pretzles, choclate bars, lemonaid, chiken wraps", "pretzels chocolate-bar lemonade chicken-wrap"],
  ["chocolate chip cookies, mint gum, 24cola", "cookies spearmint-gum cola"],
  ["orange juice, sparkling water, to wrap up", ""],
  ["a smooth run in the past, give or take 5 mins", ""],
])("%s", (text, ids) => {
  expect(idsIn(text).join(" ")).toBe(ids);
});

test("a word for several products is told from one for none", () => {
  expect(idsIn("gum, energy, nuts, coffee")).toEqual([]);
  expect(findAmbiguous("gum, energy, nuts, coffee, bubble gum, cashew nuts").map(({ ids }) => ids)).toEqual([
    ["spearmint-gum", "bubble-gum"],
    ["energy-drink", "energy-shot"],
    ["salted-peanuts", "cashew-nuts"],
  ]);
});
