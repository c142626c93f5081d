import { type Cents, type FileEntry, type PdfSpec, pdfDocument, type Streams } from "@legwork/task-kit";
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
  ["Fellgate Outdoor, boots", 140, 230],
  ["Inkhorn Books", 18, 52],
  ["Reelhouse Films, monthly", 11, 16],
  ["Crossway Fuel", 48, 82],
  ["Osteria Bellmare", 58, 124],
  ["Wicket Garden Centre", 19, 64],
  ["Spokeshave Cycles", 25, 90],
];

/** His trip makes up whatever the facts say that he owes. */
function tripEntries(total: Cents): Entry[] {
  const part = (day: number, details: string, share: number): Entry => ({
    day,
    details,
    amount: Math.round(total * share),
  });
  const parts = [
    part(3, "Petrel Air, outward", 0.19),
    part(3, "Petrel Air, return", 0.21),
    part(5, "Skerrin Trails, deposit", 0.17),
    part(19, "Skerrin Trails, balance", 0.23),
  ];
  return [...parts, { day: 22, details: "Skerrin Huts Trust", amount: total - sumOf(parts) }];
}

function spec(facts: Facts, streams: Streams): PdfSpec {
  const random = streams("files/card-statement");
  const { cardLimit, cardOwing } = facts.accounts;
  const purchases = drawPurchases(random, random.shuffle(SHOPS).slice(0, 6));
  const payment = cardPayment(streams);
  const entries = [
    ...purchases,
    ...tripEntries(cardOwing - sumOf(purchases)),
    { day: payment.day, details: "Payment received, thank you", amount: -payment.amount },
  ];
  return {
    letterhead: BANK_LETTERHEAD,
    title: "Credit card statement",
    blocks: [
      {
        type: "fields",
        rows: [
          ["Cardholder", `${facts.owner.name}, ${homeAddress(facts)}`],
          ["Card", `Classic, ending ${random.int(100, 999)}`],
          ["Period", STATEMENT_PERIOD],
          ["Credit limit", exactMoney(cardLimit)],
          ["Available credit", exactMoney(cardLimit - cardOwing)],
          ["Interest on purchases", `${facts.loans.cardRatePercent}% a year`],
        ],
      },
      {
        type: "callout",
        text: `You owe ${exactMoney(cardOwing)}`,
        detail: `The minimum payment is ${exactMoney(Math.round(cardOwing * 0.02))}, due on 25 March 2027.`,
      },
      { type: "heading", text: "Transactions" },
      ledgerTable(entries, cardOwing, "owed"),
      {
        type: "small-print",
        text: "We charge no interest on purchases if you pay the closing balance in full by the due date. If you pay only the minimum, you will pay more interest and take longer to clear the card. Report a lost card at once.",
      },
    ],
    footer: `${PLACES.bank.name} · ${STATEMENT_PERIOD}`,
  };
}

export function cardStatement(facts: Facts, random: Streams): FileEntry {
  return { path: "Bank/card-2027-02.pdf", document: pdfDocument(() => spec(facts, random)) };
}
