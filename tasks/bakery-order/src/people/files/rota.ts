import { tableDocument, textDocument } from "@legwork/task-kit";
import { WEEKS, weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import type { PrivateFile } from "../cards.ts";

type Name = "pieRota" | "breadHours" | "holidays" | "contract" | "training" | "uniform" | "party";

export function rotaFiles({ crew, onBread, breadLead, agency, bakery, rota }: Facts): Record<Name, PrivateFile> {
  return {
    pieRota: {
      name: "pie-line-rota.csv",
      document: tableDocument(() => [
        ["Pie line hours, as drawn up in October", ...WEEKS.map(weekName)],
        ...crew.map(({ name, hours }) => [name, ...WEEKS.map(() => hours)]),
      ]),
    },
    breadHours: {
      name: "hours-lent-to-bread.txt",
      document: textDocument(
        () => `From ${breadLead.first}, for the timesheets:

${onBread.name} is with us on the bread line for ${onBread.otherLine} hours a week, every week to Christmas.
Nobody else from pies.
`,
      ),
    },
    holidays: {
      name: "holiday-book.csv",
      document: tableDocument(() => [
        ["Pie line: forms handed in", "Week off", "Status"],
        ...crew.map(({ name }, at) => [name, `w/c ${["6 Jul", "20 Jul", "10 Aug", "7 Sep", "12 Oct"][at]}`, "Taken"]),
      ]),
    },
    contract: {
      name: "agency-contract.txt",
      document: textDocument(
        () => `${agency.name.toUpperCase()}: TERMS OF SUPPLY TO ${bakery.name.toUpperCase()}

1. Enquiries and bookings are taken from ${rota.name} only.
2. The week, the hours and the hourly rate are quoted for each worker.
3. A worker is booked for all the hours quoted, or not at all.
4. The client gives each worker an induction before the first shift. Booked hours are charged even if the worker can't start for want of one.
5. A booking may be cancelled without charge until the week before it.
`,
      ),
    },
    training: {
      name: "hygiene-certificates.csv",
      document: tableDocument(() => [
        ["Baker", "Food hygiene certificate runs to"],
        ...crew.map(({ name }, at) => [name, `${["March", "May", "June", "August", "October"][at]} 2027`]),
      ]),
    },
    uniform: {
      name: "uniform-order.csv",
      document: tableDocument(() => [
        ["Ordered 28 Oct", "How many", "Due"],
        ["Aprons", 12, "18 Nov"],
        ["Whites, medium", 6, "18 Nov"],
        ["Oven gloves, pairs", 8, "18 Nov"],
      ]),
    },
    party: {
      name: "staff-party.txt",
      document: textDocument(
        () => `STAFF PARTY

Saturday 9 January, from seven. Ask me for directions.
Partners welcome. Menu choices to ${rota.first} by the end of November, please!
`,
      ),
    },
  };
}
