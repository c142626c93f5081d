import { type Cents, type Document, formatMoney, pdfDocument, type Random } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { sum } from "../money/works.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { desk, writers } from "./writers.ts";

type Item = readonly [what: string, quantity: number, each: Cents];

interface Invoice {
  number: string;
  total: string;
  attachments: { name: string; document: Document }[];
}

function money(amount: Cents): string {
  return formatMoney(amount, { alwaysCents: true });
}

function invoice({ bakery, town }: Facts, random: Random, firm: string, period: string, items: Item[]): Invoice {
  const number = `${firm.slice(0, 2).toUpperCase()}-${random.int(10_000, 89_999)}`;
  const total = money(sum(items.map(([, quantity, each]) => quantity * each)));
  const colour = random.pick(["#1d4e89", "#7a3b16", "#2f6b3c", "#5b2a6e"]);
  const document = pdfDocument(() => ({
    letterhead: { name: firm, lines: ["Accounts department"], colour },
    title: `Invoice ${number}`,
    blocks: [
      {
        type: "fields",
        rows: [
          ["To", `${bakery.name}, ${town}`],
          ["For", period],
          ["Terms", "30 days"],
        ],
      },
      {
        type: "table",
        columns: [
          { heading: "Item", width: 4 },
          ...["Quantity", "Each", "Amount"].map((heading) => ({ heading, align: "right" as const })),
        ],
        rows: items.map(([what, quantity, each]) => [what, `${quantity}`, money(each), money(quantity * each)]),
        total: ["Total, with tax", "", "", total],
      },
      { type: "small-print", text: "Please quote the invoice number when you pay. Goods remain ours until paid for." },
    ],
  }));
  return { number, total, attachments: [{ name: `Invoice ${number}.pdf`, document }] };
}

export function billThreads(facts: Facts, random: Random): Draft[] {
  const { owner, bookkeeper, mill, packaging, courier } = facts;
  const by = writers(facts);
  const dairy = desk("Buttercross Dairy", "accounts@buttercross.example", "Accounts\nButtercross Dairy");
  const power = desk("Brightwater Energy", "no-reply@brightwater.example", "This mailbox is not read.");
  const flour = invoice(facts, random, mill.name, "September 2026", [
    ["Strong white, 16 kg", random.int(140, 190), 1850],
    ["Plain pastry flour, 16 kg", random.int(50, 80), 1575],
    ["Stoneground wholemeal, 16 kg", random.int(30, 50), 1925],
    ["Dark rye, 16 kg", random.int(6, 14), 2950],
  ]);
  const butter = invoice(facts, random, "Buttercross Dairy", "August 2026", [
    ["Unsalted butter, 10 kg case", random.int(40, 60), 8450],
    ["Whole milk, crate", random.int(30, 45), 1640],
    ["Double cream, 5 litres", random.int(12, 20), 3125],
  ]);
  const bags = invoice(facts, random, packaging.name, "October 2026", [
    ["Printed bread bags, 1,000", random.int(8, 14), 4650],
    ["Cake boxes, 10 inch, 100", random.int(3, 7), 5200],
    ["Greaseproof sheets, ream", random.int(4, 9), 1475],
  ]);
  const parcels = invoice(facts, random, courier.name, "August 2026", [
    ["Gift hamper, next day", random.int(6, 15), 1250],
    ["Wedding cake, by hand", 1, 9500],
    ["Waiting time", 1, 4000],
  ]);
  const meter = invoice(facts, random, "Brightwater Energy", "July to September 2026", [
    ["Electricity, per 100 kWh", random.int(180, 230), 2850],
    ["Gas, per 100 kWh", random.int(300, 380), 850],
    ["Standing charge, a month", 3, 6400],
  ]);
  return [
    thread(
      `Invoice ${flour.number}`,
      ["10-02", "10-09"],
      letter(
        by.mill,
        by.owner,
        `Dear ${owner.first},\n\nSeptember's account is attached, and comes to ${flour.total}. I see that the rye is catching on at last. My late father always said that it would, though he said so in 1981.`,
        { cc: by.bookkeeper, attachments: flour.attachments },
      ),
    ),
    thread(
      "Your August account",
      ["09-08", "09-18"],
      letter(
        dairy,
        by.owner,
        `Please find attached invoice ${butter.number} for ${butter.total}. Empty crates should be left out for the driver.`,
        { attachments: butter.attachments },
      ),
      letter(by.owner, by.bookkeeper, `${bookkeeper.first}, is this right? It feels like a lot of cream for August.`),
      letter(
        by.bookkeeper,
        by.owner,
        "I have checked it against the delivery notes, and it is correct. You will recall the strawberry flans. It is in the next payment run.",
      ),
    ),
    thread(
      `${packaging.short}: your invoice is here!`,
      ["11-02", "11-06"],
      letter(
        by.packaging,
        by.owner,
        `Hi ${owner.first}!\n\nOctober's invoice is attached (${bags.total}). Loving the new bags, by the way. We have one framed in reception!`,
        { cc: by.bookkeeper, attachments: bags.attachments },
      ),
    ),
    thread(
      `Query on ${parcels.number}`,
      ["09-07", "09-25"],
      letter(
        by.courier,
        by.owner,
        `Dear ${owner.first},\n\nYour invoice for August is attached, for ${parcels.total}.`,
        { attachments: parcels.attachments },
      ),
      letter(
        by.ownerInFull,
        by.courier,
        "There is $40 on here for waiting time. Your driver was waiting because he had gone to the wrong church.",
      ),
      letter(by.courier, by.owner, "So he had. I have credited the $40, with our apologies to you and to the bride."),
    ),
    thread(
      "Your quarterly bill is ready",
      ["10-05", "10-16"],
      letter(
        power,
        by.owner,
        `Dear Customer,\n\nYour bill for July to September is ${meter.total}. You need do nothing: we will take it by direct debit on 30 October.\n\nDid you know that most businesses could save by using less energy at night?`,
        { attachments: meter.attachments },
      ),
    ),
  ];
}
