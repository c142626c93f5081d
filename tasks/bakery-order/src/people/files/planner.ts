import { tableDocument, textDocument } from "@legwork/task-kit";
import { weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import type { PrivateFile } from "../cards.ts";

type Name = "orderBook" | "plan" | "stock" | "lastYear" | "temperatures" | "allergens" | "cleaning" | "faults";

export function plannerFiles({ works, planned, revision, planner, mill, engineer }: Facts): Record<Name, PrivateFile> {
  return {
    orderBook: {
      name: "shops-order-book.csv",
      document: tableDocument(() => [
        ["Week", "Mince pies ordered in October", "Added since", "Added by", "Now on order"],
        ...planned.map(({ shops }, week) => [
          weekName(week),
          shops,
          ...(week === revision.week ? [revision.extra, revision.shop.name] : [0, ""]),
          works.shops[week] ?? 0,
        ]),
      ]),
    },
    plan: {
      name: "pie-line-plan-october.csv",
      document: tableDocument(() => [
        ["Week", "Can bake", "Shops", "Spare", "Note"],
        ...planned.map(({ capacity, shops, spare }, week) => [
          weekName(week),
          capacity,
          shops,
          spare,
          `As of October, with nobody off${week === works.service.week ? "; oven service" : ""}`,
        ]),
      ]),
    },
    stock: {
      name: "dry-store-count.csv",
      document: tableDocument(() => [
        ["Counted 6 Nov", "In store", "Top-up"],
        ["Pastry flour", "58 sacks", `${mill.name}, next day`],
        ["Butter", "31 cases", "Twice a week"],
        ["Mincemeat", "96 tubs", "Next day"],
        ["Caster sugar", "14 sacks", "Next day"],
        ["Foil cases", "44 cartons", "Two days"],
      ]),
    },
    lastYear: {
      name: "bake-log-2025.txt",
      document: textDocument(
        () => `BAKE LOG, CHRISTMAS 2025: SHOPS ONLY

24 Nov  Line changed over to mince pies.
4 Dec   Star cutter bent. Used the spare.
12 Dec  Ran low on foils. Order earlier next year.
24 Dec  Last bake out by ten.
`,
      ),
    },
    temperatures: {
      name: "freezer-temperatures.csv",
      document: tableDocument(() => [
        ["Date", "Morning °C", "Evening °C", "Checked by"],
        ...[2, 3, 4, 5, 6].map((day) => [`${day} Nov`, -19 - (day % 3), -19 - (day % 2), planner.first]),
      ]),
    },
    allergens: {
      name: "mince-pie-allergens.txt",
      document: textDocument(
        () => `MINCE PIE: ALLERGEN SHEET

Contains: wheat (gluten), milk, egg, sulphites.
May contain: almonds and other nuts.
Suitable for vegetarians. Not suitable for vegans.

Checked by ${planner.name}, September 2026
`,
      ),
    },
    cleaning: {
      name: "pie-line-cleaning.txt",
      document: textDocument(
        () => `PIE LINE CLEANING

Every shift: benches, depositor, tins, floor.
Friday, after the last bake: strip the sheeter.
First Sunday of the month: contractors do the hoods and drains.

Initial the sheet by the sink when you have done.
`,
      ),
    },
    faults: {
      name: "oven-fault-book.txt",
      document: textDocument(
        () => `OVEN FAULT BOOK, 2026

17 Feb  Door seal split on oven 2. ${engineer.short} replaced it that day.
9 Jun   Lamp out in oven 1. Changed it ourselves.
21 Sep  Timer sticking on oven 1. Cleaned, and fine since.
`,
      ),
    },
  };
}
