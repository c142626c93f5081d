import { findFigures, randomStreams } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { FILES } from "../addresses.ts";
import { evidence } from "../evidence.ts";
import { generate } from "../facts.ts";
import { files } from "./index.ts";

const cents = (cell) => Math.round(Number(cell) * 100);
const textsOf = (all) => Object.fromEntries(all.map(({ path, document }) => [path, document.text()]));

describe.each(Array.from({ length: 10 }, (_, at) => String(at + 1)))("the files of seed %s", (seed) => {
  const random = randomStreams("reunion-dinner", seed);
  const facts = generate(random);
  const { balance, cardLimit, cardOwing, perkPercent } = facts.finances;
  const all = files(facts, random);
  const texts = textsOf(all);
  const ledger = (path) =>
    texts[path]
      .split("\n")
      .filter((line) => /^\d/.test(line))
      .map((line) => line.split(","));

  test("are the seven, whole, and the same in whatever order they are opened", () => {
    expect(Object.keys(texts).sort()).toEqual(Object.values(FILES).sort());
    expect(Object.values(texts).join()).not.toMatch(/undefined|NaN|\[object/);
    expect(textsOf(files(facts, random).toReversed())).toEqual(texts);
  });

  test("hold the figures of what they show, and their traps name real facts", () => {
    const known = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));
    expect(all.flatMap(({ shows = [] }) => shows)).toEqual(["count.own", "rule.card", "rule.parents-first"]);
    for (const { path, shows = [], traps = [] } of all) {
      for (const figure of shows.flatMap((id) => known.get(id))) expect(texts[path]).toContain(figure);
      for (const { correctedBy } of traps) expect([...known.keys()]).toContain(correctedBy);
    }
  });

  test("have statements that add up, line by line, to his finances", () => {
    for (const [path, closing] of [
      [FILES.statement, balance],
      [FILES.cardStatement, cardOwing],
    ]) {
      const [opening, ...rows] = ledger(path);
      let running = cents(opening[4]);
      for (const [, , rise, fall, figure] of rows) {
        running += cents(rise) - cents(fall);
        expect(cents(figure)).toBe(running);
        expect(running).toBeGreaterThan(0);
      }
      expect(running).toBe(closing);
    }
    const paid = (path) => ledger(path).find(([, what]) => what.includes("PAYMENT"))[3];
    expect(paid(FILES.statement)).toBe(paid(FILES.cardStatement));
  });

  test("keep each secret to its own places", () => {
    const figures = Object.entries(texts).map(([path, text]) => [
      path,
      findFigures(text.replace(/,(?=\d+\.)/g, " ; ")),
    ]);
    const holding = (is) => figures.filter(([, found]) => found.some(is)).map(([path]) => path);
    const amount = (sum) => holding(({ value }) => cents(value) === sum);
    expect(amount(balance)).toEqual([FILES.statement]);
    expect(amount(cardOwing)).toEqual([FILES.cardStatement]);
    expect(amount(cardLimit)).toEqual([FILES.cardStatement]);
    expect(holding(({ value, unit }) => value === perkPercent && unit === "percent")).toEqual([
      FILES.cardStatement,
      FILES.promotion,
      FILES.thisYear,
    ]);
  });

  test("owe nothing to the needs, the split, the count or the truth of the rumour", () => {
    const blind = {
      ...facts,
      needs: null,
      seats: null,
      areParentsTreated: null,
      households: { own: facts.households.own },
    };
    expect(textsOf(files(blind, random))).toEqual(texts);
    expect(Object.values(texts).join()).not.toMatch(/wheelchair|vegetarian|pork|shellfish|\d km|5 February/i);
    expect(texts[FILES.chat]).toContain(
      `${facts.relatives.cousin.called}: Eh I heard ${facts.relatives.brother.called}`,
    );
  });
});
