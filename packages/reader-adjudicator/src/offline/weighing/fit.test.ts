import { expect, test } from "vitest";
import { together } from "./choice-meanings.ts";
import { fitWeights } from "./fit.ts";
import { weigh } from "./weigh.ts";

const sign = (quotation) => ({ features: quotation.split(" "), quotation });
const meaningsIn = (...sentences) => [
  { name: "yes", overall: ["bias"], signsFor: [sentences.map(sign)], signsAgainst: [] },
  { name: "no", overall: [], signsFor: [], signsAgainst: [] },
];
const FILLERS = ["fine day", "nice weather", "kind regards"];
const lessons = Array.from({ length: 60 }).flatMap(() =>
  FILLERS.flatMap((filler) => [
    { meanings: meaningsIn(filler, "buy it"), possible: ["yes"] },
    { meanings: meaningsIn(filler, "weigh it"), possible: ["no"] },
  ]),
);
const weights = new Map(Object.entries(fitWeights(lessons)));

test("a label on a whole text teaches which of its sentences decides", () => {
  const [yes] = weigh(meaningsIn("nice weather", "buy it", "kind regards"), weights);
  expect(yes.likelihood).toBeGreaterThan(0.8);
  expect(yes.quotation).toBe("buy it");
  expect(weigh(meaningsIn("fine day", "weigh it"), weights)[0].likelihood).toBeLessThan(0.5);
});

test("the same lessons give the same weights", () => {
  expect(new Map(Object.entries(fitWeights(lessons)))).toEqual(weights);
});

test("saying a thing many times adds nothing", () => {
  expect(weigh(meaningsIn(...Array(50).fill("weigh it")), weights)).toEqual(weigh(meaningsIn("weigh it"), weights));
});

test("two strong cases together outweigh either", () => {
  const option = (name, words) => ({ name, overall: [], signsFor: [[sign(words)]], signsAgainst: [] });
  const likeliest = (second) => {
    const both = [option("a", "strong"), option("b", second)];
    const weighed = weigh(
      [...both, together("open", ["both"], ...both)],
      new Map([
        ["strong", 5],
        ["both", -3],
      ]),
    );
    return weighed.sort((x, y) => y.likelihood - x.likelihood)[0].name;
  };
  expect([likeliest("weak"), likeliest("strong")]).toEqual(["a", "open"]);
});
