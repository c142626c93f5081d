import { type FileEntry, formatMoney, type PdfSpec, pdfDocument, type Random, type Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { equipmentTable, installerIn, OFFERS_VALID_TO, panelCount } from "./equipment.ts";
import { homeAddress } from "./wording.ts";

function spec(facts: Facts, random: Random): PdfSpec {
  const firm = installerIn(facts, "written");
  const reference = `Q27-${random.int(110, 690)}`;
  const system = (kw: number): string => `${kw} kW system: ${panelCount(kw)} panels, inverter and mounting, installed`;
  return {
    letterhead: {
      name: firm.name,
      tagline: "Solar and storage for homes",
      lines: [
        `Workshop: Unit ${random.int(2, 14)}, ${random.pick(["Tannery Yard", "Canal Works", "Brickfield Park"])}`,
        firm.number,
        firm.site,
      ],
      colour: random.pick(["#334e68", "#5b3a70", "#3f5b3a"]),
    },
    title: `Quotation ${reference}`,
    blocks: [
      {
        type: "fields",
        rows: [
          ["Customer", facts.owner.name],
          ["Site", homeAddress(facts)],
          ["Date", "23 February 2027"],
          ["Valid to", OFFERS_VALID_TO],
        ],
      },
      {
        type: "paragraph",
        text: `Dear ${facts.owner.first}, thank you for your enquiry. As you asked, we have priced two sizes of system, with the battery shown on its own so that it can go with either.`,
      },
      {
        type: "table",
        columns: [
          { heading: "Option", width: 0.6 },
          { heading: "Description", width: 3.6 },
          { heading: "Price with tax", align: "right" },
        ],
        rows: [
          ["A", system(facts.allowedKw), formatMoney(firm.price)],
          ["B", system(facts.largeKw), formatMoney(firm.largePrice)],
          ["Extra", `${facts.batteryKwh} kWh battery, installed with A or B`, formatMoney(firm.batteryPrice)],
        ],
      },
      { type: "heading", text: "Equipment" },
      equipmentTable(facts, firm),
      { type: "heading", text: "Terms" },
      {
        type: "bullets",
        items: [
          "Prices are before any rebate for which you may be eligible.",
          "Either system is subject to network approval.",
          "Roof work, switchboard work and the electricity company's charges are not included.",
          `The deposit is ${firm.depositPercent}%. Please ask if you would like to hear about our payment plan.`,
        ],
      },
      { type: "paragraph", text: `Do ring with any questions.\n${firm.person.name}, ${firm.number}` },
      {
        type: "small-print",
        text: "Priced from your description of the house; we have not inspected it. Nothing is ordered until you have signed.",
      },
    ],
    footer: `${firm.name} · Quotation ${reference}`,
  };
}

export function quote(facts: Facts, random: Streams): FileEntry {
  return {
    path: `Solar/quote-${installerIn(facts, "written").id}.pdf`,
    document: pdfDocument(() => spec(facts, random("files/quote"))),
    shows: ["installer.written.price", "installer.written.battery"],
  };
}
