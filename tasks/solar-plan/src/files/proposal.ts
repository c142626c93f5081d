import {
  type FileEntry,
  formatMoney,
  type PdfBlock,
  type PdfSpec,
  pdfDocument,
  type Random,
  type Streams,
} from "@legwork/task-kit";
import { BATTERY_WARRANTY_YEARS } from "../facts/energy.ts";
import type { Installer } from "../facts/installers.ts";
import type { Facts } from "../facts.ts";
import { equipmentTable, installerIn, OFFERS_VALID_TO, panelCount } from "./equipment.ts";
import { homeAddress, kwh, shortMonth } from "./wording.ts";

const TAGLINES = ["Make your roof earn its keep", "Your own power, day and night", "Good days start on the roof"];

function offer(facts: Facts, firm: Installer): PdfBlock[] {
  const { largeKw, allowedKw, batteryKwh, sunshine } = facts;
  const option = (name: string, kw: number, price: number): string[] => [
    `${name}: ${kw} kW, ${panelCount(kw)} panels`,
    kwh(Math.round((kw * sunshine.yearlyKwhPerKw) / 10) * 10),
    formatMoney(price),
    formatMoney(price + firm.batteryPrice),
  ];
  return [
    {
      type: "callout",
      text: `Our pick for you: ${largeKw} kW of solar with a ${batteryKwh} kWh battery`,
      detail: `${formatMoney(firm.largePrice + firm.batteryPrice)} installed, subject to network approval. Fill the roof once, store the sunshine, and run your evenings on it.`,
    },
    { type: "heading", text: "Your options" },
    {
      type: "table",
      columns: [
        { heading: "System", width: 1.7 },
        { heading: "Makes in a year", align: "right" },
        { heading: "Panels and inverter", width: 1.1, align: "right" },
        { heading: "With battery", align: "right" },
      ],
      rows: [option("Complete", largeKw, firm.largePrice), option("Essential", allowedKw, firm.price)],
    },
    {
      type: "paragraph",
      text: `The battery adds ${formatMoney(firm.batteryPrice)} to either system. Prices are installed, with tax, before any rebate.`,
    },
    { type: "heading", text: `What ${largeKw} kW makes on an average day, in kWh` },
    {
      type: "bars",
      bars: sunshine.dailyKwhPerKw.map((perKw, month) => ({
        label: shortMonth(month),
        value: perKw,
        text: (perKw * largeKw).toFixed(0),
      })),
    },
  ];
}

/** All three mistakes are in view: a full cycle every day, a rate above today's, and nothing off for lost exports. */
function batterySums({ firmSums }: Facts, firm: Installer): PdfBlock[] {
  const saving = formatMoney(firmSums.yearlySaving);
  return [
    { type: "heading", text: "The battery that pays for itself" },
    {
      type: "paragraph",
      text: "Your panels work hardest at midday, and your home works hardest at night. A battery carries the one over to the other, and every unit that comes out of it is a unit that you don't buy.",
    },
    {
      type: "table",
      columns: [
        { heading: "How it adds up", width: 3 },
        { heading: "Your home", align: "right" },
      ],
      rows: [
        ["Stored and used each day (one full cycle)", `${firmSums.kwhPerDay} kWh`],
        ["Days in the year", "365"],
        ["Value of each kWh, allowing for price rises", `${firmSums.centsPerKwh}c`],
        ["Cost of charging from your own spare sunshine", "Free"],
        ["Battery saving each year", saving],
        ["Battery price", formatMoney(firm.batteryPrice)],
      ],
      total: ["Pays for itself in", `${firmSums.paybackYears} years`],
    },
    {
      type: "callout",
      text: `${saving} back in your pocket, every year`,
      detail: `Paid off in ${firmSums.paybackYears} years, with a warranty that runs for ${BATTERY_WARRANTY_YEARS}.`,
    },
  ];
}

function spec(facts: Facts, random: Random): PdfSpec {
  const firm = installerIn(facts, "fair");
  const reference = `HF-${random.int(210, 980)}`;
  return {
    letterhead: {
      name: firm.name,
      tagline: random.pick(TAGLINES),
      lines: [firm.person.name, firm.number, firm.site],
      colour: random.pick(["#d9640d", "#c2410c", "#15803d", "#1d5fbf"]),
      isBanner: true,
    },
    title: `${facts.owner.first}, here is your solar proposal`,
    blocks: [
      {
        type: "fields",
        rows: [
          ["Prepared for", `${facts.owner.name}, ${homeAddress(facts)}`],
          ["Prepared at", `${facts.owner.town} Home Fair, 20 February 2027`],
          ["Valid to", OFFERS_VALID_TO],
        ],
      },
      ...offer(facts, firm),
      { type: "heading", text: "What goes on your home" },
      equipmentTable(facts, firm),
      { type: "page-break" },
      ...batterySums(facts, firm),
      { type: "heading", text: "Making it easy" },
      {
        type: "bullets",
        items: [
          "A government rebate may bring the price down further, if eligible.",
          "Finance available, ask us.",
          "Watch what you make, store and use from your phone.",
          `Ready to talk? Ring ${firm.person.first} on ${firm.number} and quote ${reference}.`,
        ],
      },
      {
        type: "small-print",
        text: `Prepared from aerial pictures, without a site visit or your meter data. Savings are illustrations and are not guaranteed. All systems are subject to network approval. Prices exclude roof work, switchboard work and any charge made by your electricity company. A deposit of ${firm.depositPercent}% is payable on signing. This proposal is not a contract.`,
      },
    ],
    footer: `${firm.name} · Proposal ${reference}`,
  };
}

export function proposal(facts: Facts, random: Streams): FileEntry {
  return {
    path: `Solar/proposal-${installerIn(facts, "fair").id}.pdf`,
    document: pdfDocument(() => spec(facts, random("files/proposal"))),
    shows: ["sums.firm", "installer.fair.price", "installer.fair.battery"],
    traps: [{ kind: "misleading", correctedBy: "tariff.export" }],
  };
}
