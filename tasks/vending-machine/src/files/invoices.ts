import { type FileEntry, formatDate, type Letterhead, pdfDocument, type Streams } from "@legwork/task-kit";
import { FILES } from "../addresses.ts";
import { totalOf } from "../business/deals.ts";
import { dateOf } from "../calendar.ts";
import { type ByProduct, CASE, productOf } from "../facts/products.ts";
import type { Supplier } from "../facts/suppliers.ts";
import { type Facts, supplierThatIs } from "../facts.ts";
import { profileOf } from "../pages/profiles.ts";
import { money } from "../wording.ts";
import { herRange, type PastDay } from "./sales.ts";

/** She ordered on Tuesdays. */
const EARLIER_DAYS = [-76, -34, -20];
const TRIAL_DAY = -48;
const LAST_DAY = -13;

interface Purchase {
  supplier: Supplier;
  day: number;
  counts(): ByProduct;
}

function letterheadOf(facts: Facts, supplier: Supplier, random: Streams): Letterhead {
  const { name, rep, domain } = supplier;
  const { tagline, address, colour } = profileOf(facts, supplier, random);
  return { name, tagline, colour, lines: [address, `${rep.name}, ${rep.number}`, domain] };
}

function numberOf({ supplier, day }: Purchase): string {
  return `${supplier.short.slice(0, 3).toUpperCase()}-${48_210 + 17 * day}`;
}

function invoice(facts: Facts, purchase: Purchase, random: Streams, path?: string): FileEntry {
  const { supplier, day } = purchase;
  return {
    path: path ?? `Invoices/${dateOf(day)}.pdf`,
    shows: [`${supplier.id}.number`],
    document: pdfDocument(() => {
      const counts = purchase.counts();
      const lines = Object.entries(counts).map(([id, count]) => {
        const price = supplier.list[id] ?? 0;
        return [productOf(id).name, `${count}`, money(price), money(count * price)];
      });
      return {
        letterhead: letterheadOf(facts, supplier, random),
        title: `Invoice ${numberOf(purchase)}`,
        blocks: [
          {
            type: "fields",
            rows: [
              ["Date", formatDate(dateOf(day))],
              ["Customer", facts.owner.name],
              ["Deliver to", `Vending storeroom, ${facts.building.name}`],
              ["Status", "Paid by transfer, with thanks"],
            ],
          },
          {
            type: "table",
            columns: [
              { heading: "Product", width: 3 },
              { heading: "Quantity", align: "right" },
              { heading: "List price", align: "right" },
              { heading: "Amount", align: "right" },
            ],
            rows: [...lines, ["Delivery", "", "", money(supplier.deliveryFee)]],
            total: ["Total", "", "", money(totalOf(supplier, counts, 0))],
          },
          {
            type: "small-print",
            text: `Prices include tax. Goods ship once they are paid for. Pay ${supplier.name}, account ${supplier.account}. If anyone gives you other details, check with ${supplier.rep.first} on the number above before you pay.`,
          },
        ],
        footer: `${supplier.name}. Trade only.`,
      };
    }),
  };
}

function deliveryNote(facts: Facts, purchase: Purchase, random: Streams): FileEntry {
  const { supplier } = purchase;
  const date = dateOf(purchase.day + supplier.leadDays);
  return {
    path: `Deliveries/${date}.pdf`,
    shows: [`${supplier.id}.number`, `${supplier.id}.standing`],
    document: pdfDocument(() => ({
      letterhead: letterheadOf(facts, supplier, random),
      title: "Delivery note",
      blocks: [
        {
          type: "fields",
          rows: [
            ["Date", formatDate(date)],
            ["Invoice", numberOf(purchase)],
            ["For", `${facts.owner.name}, ${facts.building.name}`],
          ],
        },
        {
          type: "table",
          columns: [
            { heading: "Product", width: 2 },
            { heading: "On the docket", align: "right" },
            { heading: "Counted in", align: "right" },
          ],
          rows: Object.entries(purchase.counts()).map(([id, count]) => [
            productOf(id).name,
            `${count}`,
            `${Math.floor(count * supplier.fill)}`,
          ]),
        },
        { type: "heading", text: "Receiver's remarks" },
        {
          type: "paragraph",
          text: "Counted twice, and short. The driver says to take it up with the office. Front desk.",
        },
        {
          type: "small-print",
          text: "A signature is acceptance of the goods. Part deliveries are not made up or credited.",
        },
      ],
      footer: "Customer's copy.",
    })),
  };
}

/** What sold in the week before, to the nearest half case. */
function replacing(facts: Facts, winter: readonly PastDay[], day: number): ByProduct {
  const week = winter.filter((each) => each.day >= day - 7 && each.day < day);
  const step = CASE / 2;
  return Object.fromEntries(
    herRange(facts).map(({ id }, at) => {
      const sold = week.reduce((sum, { counts }) => sum + (counts[at] ?? 0), 0);
      return [id, step * Math.max(1, Math.round(sold / step))];
    }),
  );
}

export function invoices(facts: Facts, winter: () => readonly PastDay[], random: Streams): FileEntry[] {
  const usual = supplierThatIs("usual", facts);
  const weekly = (supplier: Supplier, day: number): Purchase => ({
    supplier,
    day,
    counts: () => replacing(facts, winter(), day),
  });
  const trial = weekly(supplierThatIs("short", facts), TRIAL_DAY);
  const last: Purchase = { supplier: usual, day: LAST_DAY, counts: () => facts.handover.lastOrder };
  return [
    ...EARLIER_DAYS.map((day) => invoice(facts, weekly(usual, day), random)),
    invoice(facts, last, random, FILES.lastInvoice),
    invoice(facts, trial, random),
    deliveryNote(facts, trial, random),
  ];
}
