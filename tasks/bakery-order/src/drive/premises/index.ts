import { addDays, formatDate } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, stale, workbook } from "../filing.ts";
import { lastMonths } from "../periods.ts";
import { lineItems, totalled, typed } from "../tables.ts";

function maintenance({ engineer, bakery, shops }: Facts): Filed[] {
  const pastOvens = (year: number, visits: string): Filed =>
    stale(
      "service.date",
      paper(
        `Premises/Maintenance/Oven service schedule ${year}.pdf`,
        `${year}-12-19`,
        `${engineer.name.toUpperCase()}\nService schedule for ${year}: ${bakery.name}\nCOMPLETED. Next year's is issued separately.\n\n${visits}\n\nSigned off by ${engineer.person.name}.`,
      ),
    );
  return [
    pastOvens(
      2024,
      "14 May 2024: burners cleaned, flue tested, one door seal renewed.\n19 November 2024: full strip-down. Thermostats read 8 C high and were reset. Steam pipes badly scaled.",
    ),
    pastOvens(
      2025,
      "20 May 2025: gas soundness test passed. Two lamps and a door spring replaced.\n25 November 2025: full strip-down. Fan bearing changed. Much less scale since the softener went in.",
    ),
    paper(
      "Premises/Maintenance/Fire equipment schedule 2026.pdf",
      "2026-09-10",
      `REDPOST FIRE PROTECTION\nAnnual inspection at ${bakery.name}, 10 September 2026\n\nBakehouse: two CO2, one wet chemical, one blanket. All passed.\n${shops.map(({ name }) => `${name}: one CO2, one foam. Passed.`).join("\n")}\n\nOne extinguisher was found holding a door open, and has been returned to its bracket.\nNext inspection: September 2027.`,
    ),
    paper(
      "Premises/Maintenance/Mixer service schedule 2026.pdf",
      "2026-10-08",
      `HOOK & PADDLE MACHINERY\nPlanned visits for 2026, both now made\n\n9 April: spiral mixer. Belts tensioned, gearbox oil changed, guard switch tested.\n8 October: spiral mixer and sheeter. Scraper blades renewed. The knocking that was reported turned out to be a spoon.\n\nNothing further is due until April 2027.`,
    ),
    paper(
      "Premises/Maintenance/Extraction cleaning 2026.pdf",
      "2026-08-10",
      `CLEARDUCT HYGIENE\nCertificate of cleaning\n\nSite: ${bakery.name}, bakehouse\nDate: Sunday 9 August 2026\n\nCanopy, filters, fan and eleven metres of duct were cleaned to bare metal. Deposits beforehand were light, and chiefly flour. A second access hatch would make the bend easier to reach.\n\nValid for twelve months. Your insurer may ask for a copy.`,
    ),
    ...[2025, 2026].map((year, at) =>
      workbook(`Premises/Maintenance/Repairs ${year}.xlsx`, `${year}-10-30`, ["Finished jobs"], (random) => {
        const jobs = [
          ["Dripping tap", "Cracked floor tile", "Door closer", "Blocked gutter", "Sign light out", "Loose shelf"],
          ["Sticking lock", "Slow drain", "Window pane", "Torn fly screen", "Hand dryer", "Wobbly step", "Doorbell"],
        ][at] as string[];
        const places = ["Bakehouse", ...shops.map((shop) => shop.name)];
        const done = random.shuffle(jobs).map((job, month) => {
          return [
            `${year}-0${month + 2}-${random.int(10, 27)}`,
            random.pick(places),
            job,
            random.int(4500, 32_000, 500),
          ];
        });
        return [totalled("Done|Where|Job|Cost $", done)];
      }),
    ),
  ];
}

function water({ bakery, town }: Facts): Filed[] {
  return lastMonths(10).map(({ id, name, last }) =>
    paper(`Premises/Utilities/Water ${id}.pdf`, addDays(last, 4), (random) => {
      const used = random.int(58, 84);
      const items = [
        { what: "Fresh water, cubic metres", quantity: used, each: 245 },
        { what: "Waste water, cubic metres", quantity: used - random.int(9, 14), each: 260 },
        { what: "Standing charge, days", quantity: Number(last.slice(8)), each: 185 },
      ];
      return `${town.toUpperCase()} WATER\nBusiness water bill\n\n${bakery.name}, the bakehouse\nPeriod: ${name}\n\n${lineItems(items)}\n\nWe will collect this by direct debit on ${formatDate(addDays(last, 14))}.`;
    }),
  );
}

function tenancy({ landlord, bakery, owner, shops, breadLead, insurer }: Facts): Filed[] {
  return [
    paper(
      "Premises/Leases/Bakehouse lease summary.docx",
      "2024-04-22",
      `THE BAKEHOUSE LEASE IN PLAIN WORDS\nA summary only. The signed lease is in the safe.\n
Landlord: ${landlord.name}\nTenant: ${bakery.name}\nTerm: ten years from 1 April 2024\nRent: monthly in advance, reviewed in April 2029\nUse: a bakery, with offices\n
They look after the roof, the outside walls and the drains beyond the yard. We look after everything inside, and the yard gate.`,
      `Alterations: shelves and paint are up to us. Anything through a wall needs their written consent.\n
Getting out: either side may end the lease on 31 March 2029, with six months' notice. The notice must go by recorded post; the solicitor was firm about this.\n
At the end we hand it back clean and empty, with the holes filled.`,
    ),
    paper(
      `Premises/Leases/Letter about the slates at ${shops[2]?.name}.docx`,
      "2026-02-09",
      `9 February 2026\n\nDear ${landlord.person.name},\n
Last week's gale loosened a row of slates over our door at ${shops[2]?.name}. One came down on Saturday, a yard from the queue, and I have it here should you wish to see it.\n
The roof is yours to repair. If nobody has come by the end of the month I shall have it done and send you the bill.\n\nYours sincerely,\n${owner.name}\n\n[Mended 24 February]`,
    ),
    workbook("Premises/Keyholders.xlsx", "2026-09-21", ["Keys"], () => [
      typed(
        [
          "Door|Holder|Spare",
          `Bakehouse|${breadLead.name}|Office safe`,
          `Office|${owner.name}|None`,
          ...shops.map(({ name, manager }) => `${name}|${manager.name}|Office safe`),
        ].join("\n"),
      ),
    ]),
    paper(
      "Premises/If there is a fire.pdf",
      "2025-09-15",
      `IF THERE IS A FIRE\n\nShout, and press the nearest red call point.\nHit the gas shut-off by the back door if you pass it.\nGet out. Never mind the bread.\nMeet at the yard gate, where whoever opened up will count heads.\n\nNever put water on hot fat. Nobody goes back in until the fire brigade says so.`,
    ),
    paper(
      "Premises/Insurance summary 2025-26 (expired).pdf",
      "2025-10-02",
      (random) =>
        `${insurer.name.toUpperCase()}\nSummary of cover: policy CP-${random.int(300_000, 399_999)}\n\nInsured: ${bakery.name}, at the bakehouse and three shops\nPeriod: 1 October 2025 to 30 September 2026\n\nEmployer's liability: $10,000,000\nPublic and product liability: $5,000,000\nContents and machinery: $${random.int(310, 390, 10)},000\nShop glass: included\nExcess: $500 a claim\n\nYour contact is ${insurer.person.name}. Report any claim within 14 days.`,
    ),
  ];
}

export function premises(facts: Facts): Filed[] {
  return [maintenance, water, tenancy].flatMap((files) => files(facts));
}
