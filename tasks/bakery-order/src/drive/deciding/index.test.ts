import { formatMoney, randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { DRIVE } from "../../addresses.ts";
import { evidence } from "../../evidence.ts";
import { generate } from "../../facts.ts";
import { sum } from "../../money/works.ts";
import { decidingFiles } from "./index.ts";

const variants = ["1", "2", "3", "4", "5", "6"].map((seed) => {
  const random = randomStreams("bakery-order", seed);
  const facts = generate(random);
  const files = decidingFiles(facts, random);
  return { random, facts, files, open: (path) => partsOf(files.find((file) => file.path === path)) };
});
function partsOf(file) {
  return file.pages ?? file.sheets;
}
const textOf = (part) =>
  part.text?.() ??
  part
    .rows()
    .map((row) => row.join(" | "))
    .join("\n");
const numberIn = (cell) => Number(`${cell}`.replace(/[$,]|^-$/g, ""));

test("there is a file for each address", () => {
  for (const { files } of variants) expect(files.map(({ path }) => path)).toEqual(Object.values(DRIVE));
});

test("a page or sheet holds the figures of each fact that it shows, and each trap has a correction", () => {
  for (const { facts, files } of variants) {
    const figures = new Map(evidence(facts).map((fact) => [fact.id, fact.figures]));
    const parts = files.flatMap(partsOf);
    for (const part of parts) {
      for (const figure of (part.shows ?? []).flatMap((id) => figures.get(id))) expect(textOf(part)).toContain(figure);
      for (const { correctedBy } of part.traps ?? []) expect(figures.has(correctedBy), correctedBy).toBe(true);
    }
    const shown = new Set(parts.flatMap(({ shows = [] }) => shows));
    expect([...figures.keys()].filter((id) => !shown.has(id)).join(" ")).toBe(
      "order.ask order.charge order.frozen delivery.day shops.revised service.slots freezer.racks rota.willing leave agency.now",
    );
  }
});

test("the only odd sums are the secrets, each in the files that may hold it", () => {
  for (const { facts, files } of variants) {
    const { hotel, ingredients } = facts.works.prices;
    const allowed = {
      [DRIVE.costing]: [hotel, ingredients, hotel - ingredients],
      [DRIVE.priceList]: [hotel, facts.cafePrice],
      [DRIVE.payRates]: facts.crew.map(({ pay }) => pay),
    };
    for (const file of files) {
      const odd = partsOf(file)
        .map(textOf)
        .join("\n")
        .match(/\$?\d+\.\d[1-46-9]/g);
      expect(new Set(odd), file.path).toEqual(new Set(allowed[file.path]?.map((amount) => formatMoney(amount))));
    }
  }
});

test("the plan's columns work out, and the shops add up", () => {
  for (const { facts, open } of variants) {
    const [weeks, , byShop] = open(DRIVE.plan);
    facts.planned.forEach((planned, week) => {
      const [, hours, byHand, ovens, most, shops, spare] = weeks.rows()[week + 1].map(numberIn);
      expect(byHand).toBe(Math.floor(hours / facts.works.hoursPerBatch) * facts.works.batch);
      expect([most, shops, spare]).toEqual([Math.min(byHand, ovens), planned.shops, most - shops]);
      expect(sum(byShop.rows()[week + 1].slice(1, 4).map(numberIn))).toBe(shops);
    });
  }
});

test("the rotas' days add up to each baker's hours, and nobody works on Christmas Day", () => {
  for (const { facts, open } of variants) {
    const lines = [
      [DRIVE.pieRota, facts.crew.map(({ name, hours }) => [name, hours])],
      [DRIVE.breadRota, [[facts.onBread.name, facts.onBread.otherLine]]],
    ];
    for (const [path, expected] of lines) {
      const weeks = open(path)
        .slice(0, 5)
        .map((sheet) => sheet.rows().slice(1, -1));
      for (const rows of weeks) {
        for (const [, hours, , ...days] of rows) expect(sum(days.map(numberIn))).toBe(hours);
        const bakers = rows.filter(([name]) => facts.crew.some((baker) => baker.name === name));
        expect(bakers.map((row) => row.slice(0, 2))).toEqual(expected);
      }
      expect(weeks[4].at(-1)[7]).toBe("-");
    }
  }
});

test("a batch's costs add up to the cost of its pies", () => {
  for (const { facts, open } of variants) {
    const cents = open(DRIVE.costing)[1]
      .rows()
      .slice(1, -1)
      .map(([, cost]) => Math.round(numberIn(cost) * 100));
    const total = facts.works.batch * facts.works.prices.ingredients;
    expect([sum(cents.slice(0, -1)), cents.at(-1)]).toEqual([total, total]);
  }
});

test("the handbook's contents give each chapter's page", () => {
  const [contents, ...chapters] = variants[0].open(DRIVE.handbook).map(textOf);
  const listed = [...contents.matchAll(/^ {2}(.+) \.+ page (\d+)$/gm)].map(([, title, page]) => [
    title.toUpperCase(),
    Number(page),
  ]);
  expect(listed).toEqual(chapters.map((text, at) => [text.split("\n")[0], at + 2]));
  expect(listed).toHaveLength(8);
});

test("the order of opening changes nothing, and no sentence has a gap", () => {
  for (const { facts, random, files } of variants) {
    const texts = files.flatMap(partsOf).map(textOf);
    expect(decidingFiles(facts, random).flatMap(partsOf).reverse().map(textOf).reverse()).toEqual(texts);
    expect(texts.join("\n")).not.toMatch(/undefined|NaN|\[object/);
  }
});
