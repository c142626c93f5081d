import { addDays } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { lastMonths } from "../periods.ts";
import { across, columnSum, table, totalled } from "../tables.ts";
import { costings } from "./costings.ts";

const SUNDRIES = [
  "Milk for the staff room",
  "Stamps",
  "Window cleaner",
  "Light bulbs",
  "Blue plasters",
  "Key cutting",
  "Lemons, ran out",
  "Chalk pens",
  "Parking",
  "Probe batteries",
  "Flowers for the counter",
];
const OVERHEADS = {
  Rent: 9400,
  Cleaning: 1300,
  Phones: 280,
  Laundry: 420,
  "Card fees": 1500,
  Refuse: 510,
  Repairs: 700,
};
const ASSETS = [
  ["Spiral mixer", 2021, 9800],
  ["Pastry sheeter", 2023, 7400],
  ["Retarder", 2022, 11200],
  ["Bread slicers (3)", 2023, 5100],
  ["Coffee machines (3)", 2024, 16500],
  ["Tills and card readers", 2025, 3300],
  ["Dishwasher", 2026, 4600],
] as const;
const PETTY_CASH_FLOAT = 30_000;

function cashUps({ shops }: Facts): Filed[] {
  const names = ["Month", ...shops.map((shop) => shop.name)];
  // October's takings are still in the mail.
  return lastMonths(13)
    .slice(0, -1)
    .map(({ id, last, tradingDays }) =>
      workbook(`Finance/Cash-ups/${id.slice(0, 4)}/Cash-up ${id}.xlsx`, addDays(last, 2), names, (random) => {
        const tills = shops.map(() =>
          tradingDays.map((day) => {
            const [cash, card] = [random.int(35_000, 60_000, 5), random.int(150_000, 220_000, 5)];
            return [day, cash, card, cash + card, random.chance(0.2) ? random.int(-400, 200, 5) : 0];
          }),
        );
        const columns = "Cash $|Card $|Taken $|Over or short $";
        const summary = tills.map((days, at) => [
          shops[at]?.name ?? "",
          ...[1, 2, 3, 4].map((column) => columnSum(days, column)),
        ]);
        return [totalled(`Shop|${columns}`, summary), ...tills.map((days) => totalled(`Date|${columns}`, days))];
      }),
    );
}

function pettyCash({ shops, driver, breadLead }: Facts): Filed[] {
  const spenders = [driver, breadLead, ...shops.map((shop) => shop.manager)];
  return lastMonths(8).map(({ id, last, tradingDays }) =>
    workbook(`Finance/Petty cash/Petty cash ${id}.xlsx`, last, ["Spent", "Tin"], (random) => {
      const days = random.shuffle(tradingDays).slice(0, random.int(6, 11)).sort();
      const items = random.shuffle(SUNDRIES);
      const spent = days.map((day, at) => [
        day,
        items[at] ?? "",
        random.pick(spenders).first,
        random.int(300, 2000, 5),
      ]);
      return [
        totalled("Date|What|Who|Paid $", spent),
        table("Tin|Amount $", [
          ["Float", PETTY_CASH_FLOAT],
          ["Spent", columnSum(spent, 3)],
          ["Left", PETTY_CASH_FLOAT - columnSum(spent, 3)],
        ]),
      ];
    }),
  );
}

function overheads(): Filed[] {
  const months = lastMonths(19);
  return [0, 3, 6, 9, 12, 15].map((from) => {
    const quarter = months.slice(from, from + 3);
    const last = quarter.at(-1)?.last ?? "";
    const name = `${last.slice(0, 4)} Q${Number(last.slice(5, 7)) / 3}`;
    return workbook(`Finance/Overheads/Overheads ${name}.xlsx`, addDays(last, 12), [name], (random) => [
      totalled(
        ["Heading", ...quarter.map((month) => `${month.name} $`), "Quarter $"].join("|"),
        Object.entries(OVERHEADS).map(([heading, usual]) =>
          across(
            heading,
            quarter.map(() => (heading === "Rent" ? 100 * usual : random.int(80 * usual, 120 * usual, 5))),
          ),
        ),
      ),
    ]);
  });
}

function yearEnd({ accountant, owner, bookkeeper, bakery }: Facts): Filed[] {
  return [
    workbook("Finance/Year end/Small equipment register.xlsx", "2026-04-14", ["At March 2026"], () => [
      totalled(
        "Item|Bought|Cost $|Written off $|Book value $",
        ASSETS.map(([item, year, cost]) => {
          const writtenOff = 10 * cost * (2026 - year);
          return [item, `${year}`, 100 * cost, writtenOff, 100 * cost - writtenOff];
        }),
      ),
    ]),
    paper(
      "Finance/Year end/Letter from the accountants 2025.pdf",
      "2025-06-18",
      `${accountant.name.toUpperCase()}\n18 June 2025\n\nDear ${owner.first},\n\n${bakery.name}: the year to 31 March 2025\n
The accounts are ready to sign. It was a sound year: takings grew faster than costs, though butter did its best.\n
Three small matters. Gift cards sold and not yet spent are a debt, and we have moved them out of sales. Several petty cash slips say only "bits". And the new tills are equipment, not repairs, whatever happened to the old ones.`,
      `None of this changes the tax by much. Please sign where flagged and return one copy by the end of July.\n
My thanks to ${bookkeeper.first}, whose books are the tidiest that we see, and to whoever sent the parkin.\n\nYours sincerely,\n${accountant.person.name}`,
    ),
    paper(
      "Finance/Month end routine.docx",
      "2025-07-02",
      `Month end, in the order that works (${bookkeeper.first})\n
1. Get all three cash-ups in. Nag.\n2. Match card settlements to the bank. Saturday's lands on Tuesday.\n3. Tick supplier invoices against signed delivery notes. No note, no payment.\n4. Count the tin and top it up.\n5. Raise trade invoices.\n6. Lock the month, so that nobody can helpfully correct it.`,
    ),
    paper(
      "Finance/Year end/Mixer loan closing letter.pdf",
      "2025-09-05",
      (
        random,
      ) => `TOLLGATE BANK\nBusiness lending\n5 September 2025\n\nDear ${owner.name},\n\nEquipment loan ${random.int(4e6, 5e6)}\n
We received your final instalment on 1 September, and the loan is now repaid in full. Our charge over the spiral mixer has been released, and the standing order cancelled.\n
You need do nothing further. Please keep this letter with your records.\n\nLending Services`,
    ),
  ];
}

export function finance(facts: Facts): Filed[] {
  return [cashUps, pettyCash, costings, overheads, yearEnd].flatMap((files) => files(facts));
}
