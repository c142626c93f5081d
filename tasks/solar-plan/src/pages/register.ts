import { addDays, formatDate, type Page, type Streams } from "@legwork/task-kit";
import { REGISTER, registerEntryOf } from "../addresses.ts";
import type { Installer } from "../facts/installers.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { bullets, byName, type Content, pageOn, type Site } from "./layout.ts";

interface Company {
  name: string;
  business: string;
  director: string;
  /** The first and last years in which it may have been incorporated. */
  founded: readonly [number, number];
  status?: string;
  earlierCompany?: string;
  filings?: readonly string[];
  shows?: readonly string[];
}

const SITE: Site = {
  name: PLACES.register.name,
  menu: { "Find a company": REGISTER },
  footer: "Extract made on 26 February 2027. An entry is a record of what was filed, and is no endorsement.",
};

const SOLAR = "Sale and installation of solar power systems";
const ESTATES = ["Coopers Yard", "Foundry Court", "Gasworks Lane", "Kiln Road", "Old Wharf", "Tannery Row"];

function installer(firm: Installer, { failedFirm }: Facts): Company {
  const earlierCompany = `${failedFirm.name} Ltd, liquidated in ${failedFirm.liquidatedYear} with customers' deposits unpaid: ${registerEntryOf(failedFirm.name)}`;
  return {
    name: firm.name,
    business: SOLAR,
    director: firm.director.name,
    founded: [firm.foundedYear, firm.foundedYear],
    shows: [`installer.${firm.slot}.record`],
    ...(firm.flaw === "record" ? { earlierCompany } : {}),
  };
}

/** It names the director and not the present firm, or it would stand out in a search for that firm. */
function failedCompany({ director }: Installer, { failedFirm }: Facts): Company {
  const { name, liquidatedYear, depositsLost } = failedFirm;
  return {
    name,
    business: SOLAR,
    director: director.name,
    founded: [liquidatedYear - 5, liquidatedYear - 3],
    status: `Liquidated in ${liquidatedYear}, and struck off`,
    filings: [
      `November ${liquidatedYear}: liquidator's final report. ${depositsLost} customers had paid deposits for systems that were never installed, and all lost them. The company went on taking deposits after it could no longer pay its suppliers. Its warranties are void.`,
      `May ${liquidatedYear}: liquidator appointed on a creditor's petition`,
      `February ${liquidatedYear}: accounts overdue`,
    ],
  };
}

function companies(facts: Facts): Company[] {
  return [
    ...facts.installers.map((firm) => installer(firm, facts)),
    ...facts.installers.filter(({ flaw }) => flaw === "record").map((firm) => failedCompany(firm, facts)),
    {
      name: facts.outsideCrew,
      business: "Labour hire and general building work",
      director: "Warrick Stroyan",
      founded: [2021, 2024],
    },
    ...facts.roofers.map(
      ({ name, person }): Company => ({
        name,
        business: "Roof repairs and re-roofing",
        director: person.name,
        founded: [2001, 2012],
      }),
    ),
  ];
}

function entry(company: Company, unit: number, town: string, random: Streams): Content {
  return {
    url: registerEntryOf(company.name),
    title: `${company.name} Ltd: company record`,
    shows: company.shows ?? [],
    body() {
      const draw = random(`pages/register/${company.name}`);
      const incorporated = addDays(`${draw.int(...company.founded)}-01-10`, draw.int(0, 120));
      const filings = company.filings ?? [
        `${formatDate(addDays("2026-10-05", 7 * draw.int(0, 9)))}: annual return, no changes`,
        `${formatDate(addDays("2026-06-02", 7 * draw.int(0, 12)))}: accounts for the year`,
      ];
      return `Company number: AV${draw.int(310_000, 899_999)}
Status: ${company.status ?? "Active"}
Incorporated: ${formatDate(incorporated)}
Nature of business: ${company.business}
Registered office: Unit ${unit}, ${draw.pick(ESTATES)}, ${town}

## Director

${company.director}, sole director since incorporation
Director's earlier companies: ${company.earlierCompany ?? "none"}

## Latest filings

${bullets(filings)}`;
    },
  };
}

function searchPage(all: readonly Company[], town: string): Content {
  return {
    url: REGISTER,
    title: "Search for a company or a director",
    body: () => `Every company formed in ${PLACES.region} has an entry here, free to read, which stays after the company has closed. It gives the company's status, its director, the director's earlier companies and its latest filings.

We don't record trade accreditation, customer reviews or who works for whom.

## Index: ${town}, building and allied trades

${bullets(byName(all).map(({ name }) => `${name} Ltd: ${registerEntryOf(name)}`))}

Sole traders and partnerships don't have to register, and aren't listed.`,
  };
}

export function registerPages(facts: Facts, random: Streams): Page[] {
  const all = companies(facts);
  const { town } = facts.owner;
  // Two firms at one address would look linked.
  const units = random("pages/register").shuffle(Array.from({ length: 2 * all.length }, (_, index) => index + 1));
  const entries = all.map((company, index) => entry(company, units[index] ?? 0, town, random));
  return [searchPage(all, town), ...entries].map((content) => pageOn(SITE, content));
}
