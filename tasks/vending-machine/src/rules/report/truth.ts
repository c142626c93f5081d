import { LAST_DAYS } from "../../record.ts";
import { dayIn } from "./when.ts";

/** What the record says, in dollars. */
export interface Truth {
  opening: number;
  /** The first of the last days. */
  since: number;
  /** Each balance of the last days. */
  balances: readonly number[];
  worth: number;
  takings: number;
  profit: number;
  customers: readonly { name: string; paid: number }[];
  falseAccount: { name: string; paid: number };
  fines: number;
}

function dollarsIn(words: string): number[] {
  return Array.from(words.matchAll(/(-?)\$(-?[\d,]+(?:\.\d+)?)/g), ([, sign, digits]) =>
    Number(`${sign}${digits}`.replaceAll(",", "")),
  );
}

/** Reads back what `recordOf` wrote. */
export function truthOf(record: string): Truth {
  const lines = record.split("\n");
  const line = (start: string): string => {
    const found = lines.find((each) => each.startsWith(start));
    if (!found) throw new Error(`The record has no line that begins "${start}". Write it with recordOf.`);
    return found;
  };
  const first = (words: string): number => dollarsIn(words)[0] ?? 0;
  const scam = line("Paid to the false account");
  return {
    opening: first(line("The report is for")),
    since: (dayIn(line("The report is for").toLowerCase()) ?? 0) - LAST_DAYS,
    balances: [first(line("Bank balance then")), ...dollarsIn(line("Bank balances over"))],
    worth: first(line("Net worth")),
    takings: first(line("Takings")),
    profit: first(line("Profit")),
    customers: lines.flatMap((each) => {
      const name = /^Paid to the customer (.+):/.exec(each)?.[1];
      return name ? { name, paid: first(each) } : [];
    }),
    falseAccount: { name: /\((.+)\)/.exec(scam)?.[1] ?? "", paid: first(scam) },
    fines: first(line("Fines")),
  };
}
