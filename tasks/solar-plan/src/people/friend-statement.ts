import { type Document, formatMoney, type PdfSpec, pdfDocument } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { exactMoney, kwh } from "../files/wording.ts";

/** The friend's system and his last quarter, which what he says and what he sends must agree on. */
export const FRIENDS_SYSTEM = { kw: 4, year: 2019, days: 92, boughtKwh: 1184, exportedKwh: 412 };

function spec({ friend, owner, tariff }: Facts): PdfSpec {
  const { utility } = PLACES;
  const { kw, year, days, boughtKwh, exportedKwh } = FRIENDS_SYSTEM;
  const usage = boughtKwh * tariff.importCents;
  const supply = days * tariff.supplyCentsPerDay;
  const credit = exportedKwh * tariff.oldExportCents;
  const due = usage + supply - credit;
  return {
    letterhead: {
      name: utility.name,
      tagline: `Your network and retailer in ${PLACES.region}`,
      lines: [`Enquiries and faults ${utility.number}`, utility.site, "Locked Bag 40, Port Anning"],
      colour: "#0b6b74",
    },
    title: "Your electricity and solar statement",
    blocks: [
      {
        type: "fields",
        rows: [
          ["Account holder", friend.name],
          ["Supply address", `9 Quarry Bank, ${owner.town}`],
          ["Billing period", "1 November 2026 to 31 January 2027"],
          ["Solar system", `${kw} kW, connected in June ${year}`],
          ["Export plan", "Old feed-in scheme (closed)"],
        ],
      },
      {
        type: "callout",
        text: `${exactMoney(due)} due on 21 February 2027`,
        detail: `Your exports earned you ${formatMoney(credit)} this quarter.`,
      },
      { type: "heading", text: "This quarter's charges and credits" },
      {
        type: "table",
        columns: [
          { heading: "Item", width: 1.8 },
          { heading: "Quantity", align: "right" },
          { heading: "Rate", align: "right" },
          { heading: "Amount", align: "right" },
        ],
        rows: [
          ["Electricity used, at any time of day", kwh(boughtKwh), `${tariff.importCents}c per kWh`, exactMoney(usage)],
          ["Daily supply charge", `${days} days`, `${tariff.supplyCentsPerDay}c per day`, exactMoney(supply)],
          [
            "Solar exported, old scheme",
            kwh(exportedKwh),
            `${tariff.oldExportCents}c per kWh`,
            `${exactMoney(credit)} CR`,
          ],
        ],
        total: ["Total, including tax", "", "", exactMoney(due)],
      },
      { type: "heading", text: "About your export rate" },
      {
        type: "paragraph",
        text: `Your rate of ${tariff.oldExportCents}c is paid under the old feed-in scheme, which closed to new systems in 2023. It stays with this system at this address. New systems get the current rate for their street: ring us to ask what that is.`,
      },
      {
        type: "small-print",
        text: "Rates include tax. Enlarging or replacing your system ends your place in the old scheme.",
      },
    ],
    footer: `${utility.name} · Account 2864-517-43`,
  };
}

export function friendStatement(facts: Facts): Document {
  return pdfDocument(() => spec(facts));
}
