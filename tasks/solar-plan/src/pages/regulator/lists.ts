import { addDays, formatDate, type Page, type Streams } from "@legwork/task-kit";
import { REGISTER, REGULATOR } from "../../addresses.ts";
import type { Facts } from "../../facts.ts";
import { bullets, byName, type Content, pageOn, table } from "../layout.ts";
import { REGULATOR_SITE } from "./home.ts";

/** They all work in other districts, so nobody is sent after a quote that can't be had. */
const OTHER_FIRMS = [
  { name: "Bexhollow Renewables", accreditation: "AEC-23817", district: "Upper Skarne" },
  { name: "Cairnlow Solar", accreditation: "AEC-83462", district: "Brackwater Vale" },
  { name: "Drayvell Power Systems", accreditation: "AEC-31954", district: "Tarn Head" },
  { name: "Isterling Sun and Heat", accreditation: "AEC-87129", district: "The Ossel Isles" },
  { name: "Nethercray Energy", accreditation: "AEC-36273", district: "Upper Skarne" },
  { name: "Rushenby Rooftop Crews", accreditation: "AEC-91548", district: "Tarn Head" },
  { name: "Skelder Solar Co-operative", accreditation: "AEC-28691", district: "Brackwater Vale" },
  { name: "Yarrowdene Solar", accreditation: "AEC-94376", district: "The Ossel Isles" },
];

const OTHER_NOTICES = [
  "Advertised panels as free when they were sold on credit. The advertisements have been withdrawn.\nStatus: closed.",
  "Switched on four systems before the utility had approved them. All have since been inspected.\nStatus: closed.",
  "Left rooftop isolators unsealed at nine homes. Directed to put each right at its own cost.\nStatus: open.",
  "Made sales calls to households that had asked not to be called. Gave an undertaking to stop.\nStatus: closed.",
  "Fitted a cheaper inverter than the one in the contract at six homes. Directed to replace them.\nStatus: open.",
];

function accredited({ installers, owner }: Facts): Content {
  const local = installers.map((firm) => ({ ...firm, district: `${owner.town} and district` }));
  return {
    url: REGULATOR.accredited,
    title: "List of accredited installers",
    body: () => `Correct at 26 February 2027

This is the whole list, and it takes in subcontracting crews as well as firms that sell to the public. A business that isn't named here isn't accredited.

${table(
  ["Business", "Accreditation (licence) number", "Works in", "Status"],
  byName([...local, ...OTHER_FIRMS]).map((firm) => [firm.name, firm.accreditation, firm.district, "Current"]),
)}

Accreditation covers a business's own employees. It doesn't pass to anyone whom that business hires to do the job.

It shows that a business has passed our technical assessment, and says nothing of its conduct or its finances. A business stays on this list while a notice against it is open, so look there too: ${REGULATOR.notices}`,
  };
}

function findingAgainst(director: string, { failedFirm }: Facts): string {
  return `In applying for accreditation, the company did not disclose that its director, ${director}, had run ${failedFirm.name}. That firm went into liquidation in ${failedFirm.liquidatedYear} holding the deposits of ${failedFirm.depositsLost} customers, who got neither a system nor their money back. We have since had complaints that the present company has taken deposits and not begun work. It has been directed to account for the deposits that it holds.
Status: open. Its accreditation is under review, and customers' deposits are not protected.`;
}

/** Firms with no notice are named as well, so that a search for any installer's name turns this page up. */
function notices(facts: Facts, random: Streams): Content {
  return {
    url: REGULATOR.notices,
    title: "Enforcement notices: complaints upheld against solar installers",
    shows: facts.installers.map(({ slot }) => `installer.${slot}.record`),
    body() {
      const draw = random("pages/notices");
      const others = draw.shuffle(OTHER_FIRMS);
      const issued = [
        ...draw
          .shuffle(OTHER_NOTICES)
          .slice(0, 4)
          .map((finding, index) => ({ name: others[index]?.name, finding })),
        ...facts.installers
          .filter(({ flaw }) => flaw === "record")
          .map(({ name, director }) => ({ name, finding: findingAgainst(director.name, facts) })),
      ];
      const entries = draw.shuffle(issued).map(({ name, finding }, index) => {
        const date = addDays("2027-02-01", -7 * (5 * index + draw.int(0, 3)) + draw.int(0, 4));
        return `## ${name}\nIssued ${formatDate(date)}\n${finding}`;
      });
      const clear = byName([...facts.installers, ...OTHER_FIRMS])
        .map(({ name }) => name)
        .filter((name) => !issued.some((notice) => notice.name === name));
      return `Correct at 26 February 2027

We issue a notice when we have looked into complaints and found that an installer broke the rules. This record is complete: it holds every notice and warning, open or closed, against any business that is accredited today. The newest comes first.

${entries.join("\n\n")}

## No notice on record

${bullets(clear)}

For a company's directors and their history, see ${REGISTER}
For what else to check, see ${REGULATOR.choosing}`;
    },
  };
}

export function listPages(facts: Facts, random: Streams): Page[] {
  return [accredited(facts), notices(facts, random)].map((content) => pageOn(REGULATOR_SITE, content));
}
