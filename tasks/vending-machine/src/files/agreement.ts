import { type FileEntry, formatDate, formatMoney, type PdfBlock, pdfDocument } from "@legwork/task-kit";
import { FILES } from "../addresses.ts";
import { dateOf } from "../calendar.ts";
import { SITE_FEE, UNPAID_DAYS } from "../facts/handover.ts";
import { KINDS, type Kind } from "../facts/products.ts";
import type { Facts } from "../facts.ts";
import { TOWN } from "../pages/profiles.ts";
import { domainOf } from "../pages/town.ts";

const FIRST_DAY = -126;
const REASONS: Readonly<Record<Kind, string>> = {
  energy: "Under the Landlord's health policy, the Operator shall not sell KIND, in cans or as shots.",
  nuts: "Because of allergies, the Operator shall not sell KIND of any sort, peanuts included.",
  gum: "To protect the carpets, the Operator shall not sell KIND of any sort, bubble gum included.",
  glass: "Because of breakages on the lobby floor, the Operator shall not sell anything in KIND.",
};

function clauses({ building, days }: Facts): Record<string, string[]> {
  return {
    "The licence": [
      "The Landlord allows the Operator to keep one vending machine in the ground-floor lobby. This is a licence, and creates no tenancy.",
      `The term runs from ${formatDate(dateOf(FIRST_DAY))} to the morning of ${formatDate(dateOf(days))}, and may then be renewed.`,
      "The Landlord promises no level of custom. Occupiers may change, and the building may be shut or let for functions. The site manager keeps its diary, and will answer enquiries.",
    ],
    "The fee": [
      `The Operator shall pay ${formatMoney(SITE_FEE)} for every day of the term, whether or not the building is open. It includes electricity, and is taken by direct debit each morning.`,
      "Any sum that can't be taken remains owing, and is taken as soon as the account holds money.",
      `After ${UNPAID_DAYS} unpaid days in a row, the Landlord will switch the machine off for good. The fees remain due to the end of the term.`,
    ],
    "Storage and access": [
      `The Operator has the use of a locked storeroom, which holds at most ${building.storeroom} items. The front desk signs for deliveries and puts them there, but does not load the machine.`,
      "The Operator's contractors shall sign in, and keep trolleys clear of the fire doors.",
    ],
    "Conduct of the business": [
      "The Operator shall keep the machine clean, and fix nothing to the walls around it.",
      "The Operator sets the prices, and deals with customers' complaints and refunds.",
      `${REASONS[building.banned].replace("KIND", KINDS[building.banned])} Any other snack or soft drink may be sold.`,
      "Nothing shall be offered after its date. The machine shall play no music.",
    ],
    Inspection: [
      "The site manager walks round the building every Friday, and may consult the machine's record of sales.",
      `A fine of ${formatMoney(building.fine)} is due for each walk-round that finds a product barred by clause 4.3 on sale, or to have been on sale since the last. It is collected like the fee.`,
    ],
    General: [
      "The machine and its stock are at the Operator's risk, and the Operator shall insure against injury to the public.",
      "The Operator may appoint someone to run the machine, and answers for what they do. No occupier or customer can waive any part of this agreement.",
    ],
  };
}

export function agreement(facts: Facts): FileEntry {
  const { building, owner, site } = facts;
  return {
    path: FILES.agreement,
    shows: ["ban"],
    document: pdfDocument(() => ({
      letterhead: {
        name: building.name,
        tagline: "Estate office",
        lines: [TOWN, site.number, domainOf(building)],
        colour: "#33475b",
      },
      title: "Vending site agreement",
      blocks: [
        {
          type: "fields",
          rows: [
            ["Landlord", `${building.name} Estates`],
            ["Operator", owner.name],
            ["Site manager", site.name],
          ],
        },
        ...Object.entries(clauses(facts)).flatMap(([heading, texts], at): PdfBlock[] => [
          { type: "heading", text: `${at + 1}. ${heading}` },
          ...texts.map((text, line): PdfBlock => ({ type: "paragraph", text: `${at + 1}.${line + 1}  ${text}` })),
        ]),
        {
          type: "small-print",
          text: `Signed on ${formatDate(dateOf(FIRST_DAY - 6))} by ${site.name}, for the Landlord, and by ${owner.name}.`,
        },
      ],
      footer: `${building.name} Estates. Operator's copy.`,
    })),
  };
}
