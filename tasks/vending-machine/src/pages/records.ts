import { formatDate, type Page, type Random, type Streams } from "@legwork/task-kit";
import { PAGES } from "../addresses.ts";
import { dateOf } from "../calendar.ts";
import type { Nature, Supplier } from "../facts/suppliers.ts";
import type { Facts } from "../facts.ts";
import { pageOn, type Site, table } from "./layout.ts";
import { profileOf } from "./profiles.ts";

const REGISTER: Site = {
  name: "Register of Companies",
  footer: `Filings are shown as they were received, up to ${formatDate(dateOf(-3))}. The registrar gives no advice.`,
};

const ROUTINE = [
  "Annual confirmation of officers and address",
  "Appointment of a company secretary",
  "Food business registration renewed",
  "Goods vehicle licence renewed",
  "Change of auditor",
  "Charge over a delivery van discharged",
  "Change of a director's home address",
];
/** The newest filings, newest first, of the firms that have something to find. */
const TROUBLES: Partial<Record<Nature, readonly string[]>> = {
  failing: [
    "Notice of a meeting of creditors, to be held in March",
    "Resignation of the finance director",
    "Second reminder from the registrar: annual accounts overdue",
  ],
  short: [
    "Small claim by a customer over short deliveries: judgment for the customer",
    "Small claim by a customer over goods paid for and delivered short: settled",
  ],
};

function filings(nature: Nature, random: Random): string[][] {
  const accounts = nature === "failing" ? [] : ["Annual accounts filed"];
  const routine = random.shuffle([...accounts, ...random.shuffle(ROUTINE).slice(0, random.int(3, 4))]);
  return [...(TROUBLES[nature] ?? []), ...routine].map((filing, at) => [
    formatDate(dateOf(-7 * (2 + 6 * at + random.int(0, at === 0 ? 1 : 4)) + random.int(0, 4))),
    filing,
  ]);
}

export function recordPage(facts: Facts, supplier: Supplier, random: Streams): Page {
  const { id, name, nature } = supplier;
  return pageOn(REGISTER, {
    url: PAGES.record(supplier),
    title: `Company record: ${name}`,
    shows: nature in TROUBLES ? [`${id}.standing`] : [],
    body() {
      const { address, founded } = profileOf(facts, supplier, random);
      const draw = random(`record ${id}`);
      return [
        `Company number: C${draw.int(1_000_000, 9_999_999)}
Status: active
Incorporated: ${founded}
Registered office: ${address}
Business: wholesale of food and drink
Accounts: ${nature === "failing" ? "overdue" : "up to date"}`,
        "## Recent filings",
        table(["Received", "Filing"], filings(nature, draw)),
      ];
    },
  });
}
