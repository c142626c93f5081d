import { formatMoney, randomStreams } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { evidence } from "../evidence.ts";
import { generate } from "../facts.ts";
import { secrets } from "../secrets.ts";
import { files } from "./index.ts";

const variants = Array.from({ length: 40 }, (_, index) => {
  const random = randomStreams("solar-plan", String(index + 1));
  const facts = generate(random);
  return { facts, random, entries: files(facts, random) };
});
const [first] = variants;

const textsOf = (entries) => entries.map(({ document }) => document.text());
const under = (entries, start) => textsOf(entries.filter(({ path }) => path.startsWith(start)));
const toCents = (printed) => Math.round(Number(printed.replace(/[$,]/g, "")) * 100);
const amountsIn = (text) => (text.match(/\$\d[\d,]*(\.\d\d)?/g) ?? []).map(toCents);

test("there are enough files, folders, PDFs and photos, and no two share a name", () => {
  for (const { entries } of variants) {
    const count = (kind) => entries.filter(({ document }) => document.kind === kind).length;
    expect(entries.length).toBeGreaterThanOrEqual(24);
    expect(new Set(entries.map(({ path }) => path.split("/")[0])).size).toBeGreaterThanOrEqual(10);
    expect(count("pdf")).toBeGreaterThanOrEqual(7);
    expect(count("photo")).toBeGreaterThanOrEqual(2);
    expect(new Set(entries.map(({ path }) => path.split("/")[1].toLowerCase())).size).toBe(entries.length);
    expect(textsOf(entries).join()).not.toMatch(/undefined|NaN|\[object/);
  }
});

test("a file gives the figures of each fact that it shows, and each trap has a correction", () => {
  for (const { facts, entries } of variants) {
    const figures = new Map(evidence(facts).map((fact) => [fact.id, fact.figures]));
    for (const { document, shows = [], traps = [] } of entries) {
      for (const id of [...shows, ...traps.map((trap) => trap.correctedBy)]) expect(figures.has(id), id).toBe(true);
      for (const figure of shows.flatMap((id) => figures.get(id))) expect(document.text()).toContain(figure);
    }
  }
});

test("the order of opening changes nothing", () => {
  const backwards = textsOf(files(first.facts, first.random).reverse());
  expect(backwards.reverse()).toEqual(textsOf(files(first.facts, first.random)));
});

test("each bill charges for exactly the readings of its quarter", () => {
  for (const { facts, entries } of variants) {
    const rows = under(entries, "Bills/meter-data")[0].trim().split("\n").slice(1);
    const readings = rows.map((row) => Math.round(Number(row.split(",")[2]) * 1000));
    expect(readings.join()).toBe(facts.household.readingsWh.join());
    expect([rows.length, rows[0].slice(0, 16), rows.at(-1).slice(0, 16)]).toEqual([
      17_520,
      "2026-02-01,00:00",
      "2027-01-31,23:30",
    ]);
    for (const bill of under(entries, "Bills/ternvale")) {
      const [, kwh, rate, usage] = bill.match(/([\d,.]+) kWh {2}(\d+)c per kWh {2}(\S+)/);
      const [, days, daily, supply] = bill.match(/(\d+) days {2}(\d+)c per day {2}(\S+)/);
      const wh = readings.splice(0, days * 48).reduce((sum, each) => sum + each, 0);
      expect(Math.round(kwh.replace(",", "") * 1000)).toBe(wh);
      expect([toCents(usage), toCents(supply)]).toEqual([Math.round((wh * rate) / 1000), days * daily]);
      expect(bill).toContain(`${formatMoney(toCents(usage) + toCents(supply), { alwaysCents: true })} due`);
    }
    expect(readings).toEqual([]);
  }
});

test("every line of the statements adds up, to the balances in the facts", () => {
  for (const { facts, entries } of variants) {
    const statements = [...under(entries, "Bank/statement"), ...under(entries, "Bank/card")].join("\n");
    const closing = statements.match(/^Date {2}Details.*(\n.+)+/gm).map((table) => {
      const [head, opening, ...lines] = table.split("\n").map((line) => line.split("  "));
      const sign = head[4] === "Owing" ? -1 : 1;
      let balance = toCents(opening[4]);
      for (const [, , debit, credit, printed] of lines) {
        expect(balance).toBeGreaterThan(0);
        balance += sign * (toCents(credit) - toCents(debit));
        expect(toCents(printed)).toBe(balance);
      }
      return balance;
    });
    const { everyday, savings, mothersSavings, homeLoan, cardOwing } = facts.accounts;
    expect(closing).toEqual([everyday, savings, mothersSavings, homeLoan, cardOwing]);
  }
});

describe("what the files keep back", () => {
  test("secret figures are only in the statements and the notes on money", () => {
    for (const { facts, entries } of variants) {
      const others = entries.filter(({ path }) => !/^(Bank\/|Notes\/money)/.test(path));
      const amounts = new Set(textsOf(others).flatMap(amountsIn));
      expect(secrets(facts).filter(({ amount }) => amounts.has(amount))).toEqual([]);
    }
  });

  test("no file changes with what only people and pages know", () => {
    const { facts, random, entries } = first;
    const other = variants[1].facts;
    const changed = {
      ...facts,
      tariff: { ...facts.tariff, exportCents: 1 },
      deal: { fraction: 0.1, words: "a tenth" },
      household: { ...facts.household, change: { kind: "other", kwhPerDay: 99 } },
      roof: { ...facts.roof, work: facts.roof.work === "repair" ? "replace" : "repair", yearsLeft: 99, refitCost: 1 },
      roofers: facts.roofers.map(({ name }) => ({ name })),
      electricians: facts.electricians.map(({ name }) => ({ name })),
      installers: facts.installers.map((firm) => ({
        ...firm,
        ...{ flaw: "other", matches: null, leadWeeks: 99, filesRebate: !firm.filesRebate },
        ...{ rating: 1, reviewCount: 1, foundedYear: 1900, director: other.owner },
        ...(firm.slot === "phone" && { price: 1, largePrice: 1, batteryPrice: 1 }),
      })),
      loans: { cardRatePercent: facts.loans.cardRatePercent },
      ...{ extraPremium: 1, meterFee: 1, rebate: null, failedFirm: null, outsideCrew: null },
    };
    const moved = files(changed, random).filter(
      ({ document }, index) => document.text() !== entries[index].document.text(),
    );
    expect(moved.map(({ path }) => path)).toEqual(["Photos/IMG_0409.jpg"]);
  });
});

test("every PDF and photo renders, with either roof", { timeout: 60_000 }, async () => {
  const otherRoof = variants.find(({ facts }) => facts.roof.work !== first.facts.roof.work);
  const entries = [...first.entries, otherRoof.entries.find(({ path }) => path === "Photos/IMG_0409.jpg")];
  const signatures = { pdf: "25504446", photo: "ffd8ff" };
  const rendered = entries.filter(({ document }) => document.kind in signatures);
  await Promise.all(
    rendered.map(async ({ path, document }) => {
      const start = Buffer.from(await document.render()).toString("hex", 0, 4);
      expect(start, path).toContain(signatures[document.kind]);
    }),
  );
});
