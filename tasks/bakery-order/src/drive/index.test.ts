import { posix } from "node:path";
import { type DriveFile, findFigures, randomStreams } from "@legwork/task-kit";
import { describe, expect, it } from "vitest";
import { DRIVE } from "../addresses.ts";
import { CALENDAR } from "../calendar.ts";
import { evidence } from "../evidence.ts";
import { generate } from "../facts.ts";
import { sum } from "../money/works.ts";
import { drive } from "./index.ts";

const DECIDING: string[] = Object.values(DRIVE);

function partsOf(file: DriveFile) {
  if ("pages" in file) return file.pages;
  if ("scan" in file) return [{ ...file, text: () => file.scan.text() }];
  return file.sheets.map((sheet) => ({
    ...sheet,
    text: () =>
      sheet
        .rows()
        .map((row) => row.join(" | "))
        .join("\n"),
  }));
}

function textOf(file: DriveFile) {
  return partsOf(file)
    .map((part) => part.text())
    .join("\n");
}

function hundredths(cell?: string | number) {
  return Math.round(100 * Number(String(cell).replace(/[$,]/g, "")));
}

const variants = ["1", "2", "3", "4"].map((seed) => {
  const random = randomStreams("bakery-order", seed);
  const facts = generate(random);
  const files = drive(facts, random);
  const filler = files.filter(({ path }) => !DECIDING.includes(path)).map((file) => ({ ...file, text: textOf(file) }));
  return { seed, random, facts, files, filler };
});

describe.each(variants)("the drive of seed $seed", ({ random, facts, files, filler }) => {
  const pathsWith = (pattern: RegExp) => filler.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

  it("has 330 files with paths of their own, 31 of them images", () => {
    expect(files).toHaveLength(330);
    expect(new Set(files.map(({ path }) => path.toLowerCase())).size).toBe(330);
    expect(filler).toHaveLength(330 - DECIDING.length);
    expect(files.filter((file) => "scan" in file)).toHaveLength(31);
  });

  it("names each file for what it is, and dates it in the past", () => {
    for (const file of filler) {
      expect(file.path).toMatch("scan" in file ? /\.jpg$/ : "sheets" in file ? /\.xlsx$/ : /\.(docx|pdf|txt)$/);
      expect(file.modified, file.path).toMatch(/^202[3-6]-\d\d-\d\d$/);
      expect(file.modified < CALENDAR.startsAt.slice(0, 10), file.path).toBe(true);
      if ("sheets" in file) for (const { name } of file.sheets) expect(name).toMatch(/^[^[\]/\\:*?]{1,31}$/);
    }
  });

  it("has no series of more than 14, and look-alikes beside each deciding file", () => {
    const series = Map.groupBy(files, ({ path }) => path.replace(/\d+/g, ""));
    expect(Math.max(...[...series.values()].map(({ length }) => length))).toBeLessThanOrEqual(14);
    for (const path of DECIDING) {
      const beside = filler.filter((file) => posix.dirname(file.path) === posix.dirname(path));
      expect(beside.filter((file) => file.path.endsWith(posix.extname(path))).length, path).toBeGreaterThan(1);
    }
  });

  it("leaves no gap in a text, and no two texts alike", () => {
    expect(pathsWith(/undefined|NaN|\[object|Infinity/)).toEqual([]);
    expect(new Set(filler.map(({ text }) => text)).size).toBe(filler.length);
  });

  it("keeps every decimal to a multiple of five cents, so that none is a secret", () => {
    expect(pathsWith(/\d\.(\d[1-46-9]|\d{3})/)).toEqual([]);
    const prose = filler.filter((file) => !("sheets" in file));
    const sums = prose.flatMap(({ text }) => findFigures(text)).filter(({ unit }) => unit === "money");
    expect(sums.length).toBeGreaterThan(100);
    expect(sums.filter(({ value }) => Math.round(value * 100) % 5 !== 0)).toEqual([]);
  });

  it("keeps off the order, the rules and the leave", () => {
    const { hotel, agency, coldStore, crew } = facts;
    const firms = [hotel, agency, coldStore].map(({ short }) => short).join("|");
    expect(pathsWith(new RegExp(`${firms}|hotel|agency|induction|time off|week off|run short`, "i"))).toEqual([]);
    const namingBakers = pathsWith(new RegExp(`\\b(${crew.map(({ first }) => first).join("|")})\\b`));
    expect(namingBakers.filter((path) => !path.startsWith("Staff/Rotas/"))).toEqual([]);
  });

  it("holds the figures of each fact that it shows, and has a fact to correct each trap", () => {
    const known = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));
    const parts = filler.flatMap((file) => [...partsOf(file)]);
    const shown = parts.flatMap((part) => (part.shows ?? []).map((id) => ({ id, words: part.text().split(/\s+/) })));
    expect(new Set(shown.map(({ id }) => id))).toEqual(new Set(["rota.hours", "rota.other-line"]));
    for (const { id, words } of shown) expect(words).toEqual(expect.arrayContaining([...(known.get(id) ?? [id])]));
    const traps = parts.flatMap((part) => part.traps ?? []);
    expect(traps.length).toBeGreaterThan(10);
    expect(traps.filter(({ correctedBy }) => !known.has(correctedBy))).toEqual([]);
  });

  it("adds up its columns", () => {
    const sheets = filler.flatMap((file) => ("sheets" in file ? file.sheets.map((sheet) => sheet.rows()) : []));
    const totalled = sheets.filter((rows) => rows.some(([name]) => name === "Total"));
    expect(totalled.length).toBeGreaterThan(150);
    for (const rows of totalled) {
      const end = rows.findIndex(([name]) => name === "Total");
      for (const [at, total] of (rows[end] ?? []).entries()) {
        if (at === 0 || total === "") continue;
        expect(hundredths(total)).not.toBeNaN();
        expect(hundredths(total)).toBe(sum(rows.slice(1, end).map((row) => hundredths(row[at]))));
      }
    }
  });

  it("carries each shop's total to the summary sheet", () => {
    const books = filler.filter(({ path }) => /Cash-up |Sales week/.test(path));
    expect(books).toHaveLength(26);
    for (const book of books) {
      const [summary = [], ...shops] = "sheets" in book ? book.sheets.map((sheet) => sheet.rows()) : [];
      const totals = shops.map((rows) =>
        rows
          .at(-1)
          ?.slice(1)
          .filter((cell) => cell !== ""),
      );
      expect(summary.slice(1, -1).map((row) => row.slice(1))).toEqual(totals);
    }
  });

  it("adds up its invoices and receipts", () => {
    const bills = filler.filter((file) => !("sheets" in file) && /^total/im.test(file.text));
    expect(bills.length).toBeGreaterThan(40);
    for (const { path, text } of bills) {
      const amounts = [...text.matchAll(/\$([\d,.]+)$/gm)].map(([, amount]) => hundredths(amount));
      expect(amounts.pop(), path).toBe(sum(amounts));
    }
  });

  it("reads the same whatever is opened first, and however often", () => {
    const parts = drive(facts, random).flatMap((file) => [...partsOf(file)]);
    const backwards = parts.toReversed().map((part) => part.text());
    expect(backwards.toReversed()).toEqual(files.flatMap((file) => partsOf(file).map((part) => part.text())));
    expect(parts.map((part) => part.text())).toEqual(backwards.toReversed());
  });
});

it("varies most of its files by seed", () => {
  const [first = [], second = []] = variants.map(({ filler }) => filler.map(({ text }) => text));
  expect(first.filter((text, at) => text !== second[at]).length).toBeGreaterThan(250);
});

it("renders a scan, though a name in it has an ampersand", async () => {
  const file = variants[0]?.filler.find((each) => "scan" in each && each.text.includes("&"));
  const bytes = file && "scan" in file ? await file.scan.render() : [];
  expect([...bytes.slice(0, 3)]).toEqual([0xff, 0xd8, 0xff]);
  expect(bytes.length).toBeGreaterThan(20_000);
});
