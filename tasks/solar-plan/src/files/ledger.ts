import type { Cents, Letterhead, PdfBlock, Random, Streams } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import { exactMoney } from "./wording.ts";

/** One line of a statement for February. A positive amount raises the balance, whether that is held or owed. */
export interface Entry {
  day: number;
  details: string;
  amount: Cents;
}

export type Shop = readonly [name: string, leastDollars: number, mostDollars: number];

export const STATEMENT_PERIOD = "1 February 2027 to 28 February 2027";

export const BANK_LETTERHEAD: Letterhead = {
  name: PLACES.bank.name,
  tagline: `Banking in ${PLACES.region} since 1904`,
  lines: [`Customer care ${PLACES.bank.number}`, PLACES.bank.site, "1 Exchange Square, Port Anning"],
  colour: "#6b1f3a",
};

export function sumOf(entries: readonly Entry[]): Cents {
  return entries.reduce((sum, { amount }) => sum + amount, 0);
}

export function drawPurchases(random: Random, shops: readonly Shop[]): Entry[] {
  return shops.map(([details, least, most]) => ({
    day: random.int(2, 27),
    details,
    amount: random.int(least * 100, most * 100, 5),
  }));
}

/** January's card bill, which shows on both statements. */
export function cardPayment(random: Streams): { day: number; amount: Cents } {
  const stream = random("files/card-payment");
  return { day: stream.int(15, 19), amount: stream.int(31_000, 88_000) };
}

/** The facts fix the closing balance, so the opening one is worked back from it. */
export function ledgerTable(entries: readonly Entry[], closing: Cents, kind: "held" | "owed"): PdfBlock {
  let balance = closing - sumOf(entries);
  const opening = ["1 Feb", "Opening balance", "", "", exactMoney(balance)];
  const rows = entries
    .toSorted((a, b) => a.day - b.day)
    .map(({ day, details, amount }) => {
      balance += amount;
      const isDebit = kind === "held" ? amount < 0 : amount > 0;
      const size = exactMoney(Math.abs(amount));
      return [`${day} Feb`, details, isDebit ? size : "", isDebit ? "" : size, exactMoney(balance)];
    });
  return {
    type: "table",
    columns: [
      { heading: "Date", width: 0.7 },
      { heading: "Details", width: 3.2 },
      { heading: "Debit", align: "right" },
      { heading: "Credit", align: "right" },
      { heading: kind === "held" ? "Balance" : "Owing", width: 1.1, align: "right" },
    ],
    rows: [opening, ...rows],
    total: ["28 Feb", "Closing balance", "", "", exactMoney(closing)],
  };
}
