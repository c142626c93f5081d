import {
  addDays,
  type Cents,
  type FileEntry,
  formatDate,
  type PdfBlock,
  type PdfSpec,
  pdfDocument,
  type Streams,
  type WorldDate,
} from "@legwork/task-kit";
import { DAYS, HALF_HOURS } from "../facts/household.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { bankName, exactMoney, homeAddress, kwh, shortMonth } from "./wording.ts";

interface Quarter {
  from: WorldDate;
  to: WorldDate;
  notice: string;
}

interface Charges {
  days: number;
  wh: number;
  whByMonth: Map<number, number>;
  usage: Cents;
  supply: Cents;
}

const QUARTERS: readonly Quarter[] = [
  {
    from: "2026-02-01",
    to: "2026-04-30",
    notice: "Tree trimming near power lines begins in your area in June. Our crews will leave a card two days before.",
  },
  {
    from: "2026-05-01",
    to: "2026-07-31",
    notice:
      "Keeping cool? A fan uses a small part of what an air conditioner does. Close blinds before the sun is on them.",
  },
  {
    from: "2026-08-01",
    to: "2026-10-31",
    notice: "Storm season is coming. Stay well clear of fallen lines, and report them to us at any hour.",
  },
  {
    from: "2026-11-01",
    to: "2027-01-31",
    notice:
      "Your meter records your use every half hour. You can download a year of readings from your online account.",
  },
];

function chargesFor({ household, tariff }: Facts, { from, to }: Quarter): Charges {
  const whByMonth = new Map<number, number>();
  let [days, wh] = [0, 0];
  DAYS.forEach(({ date, month }, day) => {
    if (date < from || date > to) return;
    const used = household.readingsWh.subarray(day * HALF_HOURS, (day + 1) * HALF_HOURS).reduce((a, b) => a + b, 0);
    whByMonth.set(month, (whByMonth.get(month) ?? 0) + used);
    days += 1;
    wh += used;
  });
  const usage = Math.round((wh * tariff.importCents) / 1000);
  return { days, wh, whByMonth, usage, supply: days * tariff.supplyCentsPerDay };
}

function chargesTable({ tariff }: Facts, { days, wh, usage, supply }: Charges): PdfBlock {
  return {
    type: "table",
    columns: [
      { heading: "Charge", width: 1.8 },
      { heading: "Quantity", align: "right" },
      { heading: "Rate", align: "right" },
      { heading: "Amount", align: "right" },
    ],
    rows: [
      ["Electricity used, at any time of day", kwh(wh / 1000), `${tariff.importCents}c per kWh`, exactMoney(usage)],
      ["Daily supply charge", `${days} days`, `${tariff.supplyCentsPerDay}c per day`, exactMoney(supply)],
    ],
    total: ["Total, including tax", "", "", exactMoney(usage + supply)],
  };
}

function bill(facts: Facts, quarter: Quarter, streams: Streams): PdfSpec {
  const random = streams("files/power-account");
  const account = `${random.int(3100, 7900)}-${random.int(100, 999)}-${random.int(10, 99)}`;
  const { utility } = PLACES;
  const charges = chargesFor(facts, quarter);
  return {
    letterhead: {
      name: utility.name,
      tagline: `Your network and retailer in ${PLACES.region}`,
      lines: [`Enquiries and faults ${utility.number}`, utility.site, "Locked Bag 40, Port Anning"],
      colour: "#0b6b74",
    },
    title: "Your electricity bill",
    blocks: [
      {
        type: "fields",
        rows: [
          ["Account holder", facts.owner.name],
          ["Supply address", homeAddress(facts)],
          ["Account number", account],
          ["Billing period", `${formatDate(quarter.from)} to ${formatDate(quarter.to)}`],
          ["Issued", formatDate(addDays(quarter.to, 4))],
          ["Meter", `TV${random.int(410_000, 890_000)}, half-hourly, actual readings`],
        ],
      },
      {
        type: "callout",
        text: `${exactMoney(charges.usage + charges.supply)} due on ${formatDate(addDays(quarter.to, 21))}`,
        detail: `We will take this by direct debit from the account of ${bankName(facts.brother)}. Your last bill was paid in full, thank you.`,
      },
      { type: "heading", text: "This quarter's charges" },
      chargesTable(facts, charges),
      { type: "heading", text: "Your use, month by month" },
      {
        type: "bars",
        bars: [...charges.whByMonth].map(([month, wh]) => ({
          label: shortMonth(month),
          value: wh,
          text: kwh(Math.round(wh / 1000)),
        })),
      },
      {
        type: "paragraph",
        text: `You used ${(charges.wh / charges.days / 1000).toFixed(1)} kWh a day on average. ${quarter.notice}`,
      },
      {
        type: "small-print",
        text: "Rates include tax. If you are finding it hard to pay, ring us before the due date and we will work out a plan with you. If anyone at this address relies on life-support equipment, please register it with us.",
      },
    ],
    footer: `${utility.name} · Account ${account}`,
  };
}

export function bills(facts: Facts, random: Streams): FileEntry[] {
  return QUARTERS.map((quarter) => ({
    path: `Bills/ternvale-${quarter.to.slice(0, 7)}.pdf`,
    document: pdfDocument(() => bill(facts, quarter, random)),
    shows: ["tariff.import"],
  }));
}
