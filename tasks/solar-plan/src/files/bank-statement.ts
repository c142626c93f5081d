import {
  type Cents,
  dollars,
  type FileEntry,
  type PdfBlock,
  type PdfSpec,
  pdfDocument,
  type Random,
  type Streams,
} from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import {
  BANK_LETTERHEAD,
  cardPayment,
  drawPurchases,
  type Entry,
  ledgerTable,
  type Shop,
  STATEMENT_PERIOD,
  sumOf,
} from "./ledger.ts";
import { exactMoney, homeAddress } from "./wording.ts";

const SHOPS: readonly Shop[] = [
  ["Pennard's Grocers", 60, 150],
  ["Pennard's Grocers", 60, 150],
  ["Pennard's Grocers", 15, 60],
  ["Saturday Market Fruit and Veg", 14, 38],
  ["Crossway Fuel", 48, 82],
  ["Bramble and Rye Bakery", 6, 19],
  ["Lanternfish Noodle Bar", 22, 58],
  ["Quayside Pharmacy", 9, 34],
  ["Tack and Tenon Hardware", 12, 70],
  ["The Drover's Rest", 24, 66],
  ["Averly Transit top-up", 20, 40],
];
const EMPLOYERS = ["Marlin Freight", "Averly Schools Board", "Copperfold Instruments", "Tern Estuary Surveys"];
const SAVED_MONTHLY = dollars(100);
const LOAN_DAYS = [4, 18];

function interest(balance: Cents, ratePercent: number, days: number): Cents {
  return Math.round((balance * ratePercent * days) / 36_500);
}

function everydayEntries(random: Random, repayment: Cents, card: ReturnType<typeof cardPayment>): Entry[] {
  const spending = [
    ...drawPurchases(random, random.shuffle(SHOPS).slice(0, 9)),
    ...LOAN_DAYS.map((day) => ({ day, details: "Transfer to Home Loan", amount: repayment })),
    { day: 2, details: "Transfer to Saver", amount: SAVED_MONTHLY },
    { day: 8, details: "Ferrier Motor Finance, final payment", amount: random.int(72_000, 86_000) },
    { day: 11, details: "Skylark Mobile and Broadband", amount: dollars(random.int(79, 119, 10)) },
    { ...card, details: `Payment to ${PLACES.bank.name} card` },
  ];
  // Pay comes first and about covers the month, so the account is never overdrawn.
  // Its dollars end in 9, as no secret's and no firm's price does.
  const pay = dollars(Math.round(sumOf(spending) / 1000) * 10 + random.int(59, 399, 10)) + random.int(1, 99);
  return [
    { day: 1, details: `Salary, ${random.pick(EMPLOYERS)}`, amount: pay },
    ...spending.map((entry) => ({ ...entry, amount: -entry.amount })),
  ];
}

function summary({ accounts, mother }: Facts, random: Random): PdfBlock {
  const number = (): string => `ending ${random.int(100, 999)}`;
  const held = (name: string, balance: Cents): string[] => [name, number(), exactMoney(balance), exactMoney(balance)];
  const initials = mother.name.replace(/(\S)\S*\s?/g, "$1.");
  return {
    type: "table",
    columns: [
      { heading: "Account", width: 2 },
      { heading: "Number" },
      { heading: "Balance", width: 1.2, align: "right" },
      { heading: "Available", align: "right" },
    ],
    rows: [
      held("Everyday", accounts.everyday),
      held("Saver", accounts.savings),
      held(`Saver 2 (linked, POA ${initials})`, accounts.mothersSavings),
      ["Home Loan", number(), `${exactMoney(accounts.homeLoan)} owing`, "Nil"],
    ],
  };
}

function spec(facts: Facts, streams: Streams): PdfSpec {
  const random = streams("files/bank-statement");
  const { savings, savingsRatePercent, mothersSavings, everyday, homeLoan } = facts.accounts;
  const loanRate = random.int(514, 594, 10) / 100;
  const repayment = dollars(Math.round((interest(homeLoan, loanRate, 14) + dollars(random.int(170, 260))) / 100));
  const earned = (balance: Cents): Entry => ({
    day: 28,
    details: "Interest",
    amount: interest(balance, savingsRatePercent, 28),
  });
  const saved = { day: 2, details: "Transfer from Everyday", amount: SAVED_MONTHLY };
  const loanEntries = [
    ...LOAN_DAYS.map((day) => ({ day, details: "Repayment from Everyday", amount: -repayment })),
    { day: 28, details: "Interest", amount: interest(homeLoan, loanRate, 28) },
  ];
  return {
    letterhead: BANK_LETTERHEAD,
    title: "Statement of accounts",
    blocks: [
      {
        type: "fields",
        rows: [
          ["Customer", `${facts.owner.name}, ${homeAddress(facts)}`],
          ["Period", STATEMENT_PERIOD],
        ],
      },
      summary(facts, random),
      { type: "heading", text: "Everyday" },
      ledgerTable(everydayEntries(random, repayment, cardPayment(streams)), everyday, "held"),
      { type: "page-break" },
      { type: "heading", text: `Saver, earning ${savingsRatePercent}% a year` },
      ledgerTable([saved, earned(savings)], savings, "held"),
      { type: "heading", text: `Saver 2, earning ${savingsRatePercent}% a year` },
      ledgerTable([earned(mothersSavings)], mothersSavings, "held"),
      { type: "heading", text: `Home Loan, at ${loanRate}% a year` },
      ledgerTable(loanEntries, homeLoan, "owed"),
      {
        type: "paragraph",
        text: `This loan has no redraw. A top-up is a separate split with its own rate and fees: see ${PLACES.bank.site}.`,
      },
      {
        type: "small-print",
        text: "Please check each entry and tell us within 60 days of any that you don't recognise. This statement includes linked accounts that you are authorised to operate. POA: power of attorney. Your card has a statement of its own. We will never ask for your password.",
      },
    ],
    footer: `${PLACES.bank.name} · ${STATEMENT_PERIOD}`,
  };
}

export function bankStatement(facts: Facts, random: Streams): FileEntry {
  return {
    path: "Bank/statement-2027-02.pdf",
    document: pdfDocument(() => spec(facts, random)),
    shows: ["owner.savings"],
    traps: [{ kind: "misleading", correctedBy: "mother.money" }],
  };
}
