import { type Cents, type DriveFile, formatMoney, type Streams, type TableRow } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import type { Facts } from "../../facts.ts";
import { sum } from "../../money/works.ts";
import { count } from "../../wording.ts";

/** Each line's season, and about what it costs to make and sells for. */
const OTHER_LINES = [
  ["Hot cross buns, four", "Easter", 140, 560],
  ["Simnel cake", "Easter", 780, 1900],
  ["Strawberry flan", "Summer", 560, 1200],
  ["Parkin, slab", "Autumn", 340, 700],
  ["Stollen", "Christmas", 610, 1350],
  ["Yule log", "Christmas", 920, 2000],
  ["Christmas pudding", "Christmas", 830, 1800],
] as const;

const SHARES_OF_A_BATCH = [
  ["Butter", 0.24],
  ["Flour", 0.06],
  ["Egg yolk", 0.07],
  ["Sugar, oranges and salt", 0.05],
  ["Foils and boxes", 0.09],
  ["Oven fuel", 0.04],
] as const;

function money(amount: Cents): string {
  return formatMoney(amount, { alwaysCents: true });
}

function lines({ works, hotel }: Facts, random: Streams): TableRow[] {
  const draw = random("drive/costing");
  const { ingredients, shop } = works.prices;
  const priced = (cost: Cents, price: Cents): string[] => [
    ...[cost, price, price - cost].map(money),
    `${Math.round((100 * (price - cost)) / price)}%`,
  ];
  const others = OTHER_LINES.map(([name, season, cost, price]) => [
    name,
    season,
    "Shops",
    ...priced(cost + draw.int(-20, 20, 5), price + draw.int(-50, 50, 50)),
  ]);
  return [
    ["Line", "Season", "Sold to", "Ingredients each", "Price each", "Margin each", "Margin"],
    ...others.slice(0, 5),
    // The shops' margin would be one more odd sum to keep secret, so the sheet leaves it out.
    ["Mince pie", "Christmas", "Shops", money(ingredients), money(shop), "In shop accounts", "-"],
    ["Mince pie", "Christmas", `${hotel.name} (quoted)`, ...priced(ingredients, works.prices.hotel)],
    ...others.slice(5),
  ];
}

/** By the batch, where every sum is a multiple of five cents though a pie's is not. */
function mincePie({ works: { batch, prices } }: Facts): TableRow[] {
  const total = batch * prices.ingredients;
  const parts = SHARES_OF_A_BATCH.map(([name, share]) => [name, Math.round((total * share) / 5) * 5] as const);
  return [
    ["Item", "Cost"],
    ["Mincemeat", money(total - sum(parts.map(([, cost]) => cost)))],
    ...parts.map(([name, cost]) => [name, money(cost)]),
    [`One batch of ${count(batch)}`, money(total)],
    ["Ingredients for one pie", money(prices.ingredients)],
  ];
}

export function costing(facts: Facts, random: Streams): DriveFile {
  const { planner, wholesale, bookkeeper } = facts;
  const notes = (): TableRow[] => [
    ["Item", "Note"],
    [
      "Confidential",
      `Prices and margins: ${wholesale.first} and ${bookkeeper.first}. ${planner.first} may have the ingredient costs only.`,
    ],
    [
      "Ingredients",
      "Include packaging and oven fuel. They are spent on every pie baked, sold or not. Fixed to the end of December.",
    ],
    ["Margin", "Price less ingredients."],
    ["Labour", "Rota hours are paid anyway, so they cost an extra order nothing."],
    [
      "Judging an order",
      "Take off only what it adds: ingredients, overtime, a temp, any fees, delivery, and charges for falling short.",
    ],
  ];
  return {
    path: DRIVE.costing,
    modified: "2026-10-30",
    sheets: [
      { name: "Lines", rows: () => lines(facts, random), shows: ["cost.ingredients", "order.price"] },
      { name: "Mince pie", rows: () => mincePie(facts), shows: ["cost.ingredients"] },
      { name: "Notes", rows: notes },
    ],
  };
}
