import { addDays, formatDate, MONTHS, weekdayOf } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { lastMonths } from "../periods.ts";
import { table, totalled } from "../tables.ts";
import { policies } from "./policies.ts";
import { recruitment } from "./recruitment.ts";
import { rotas, timesheets } from "./rotas.ts";

const GRADES = ["Saturday assistant", "Counter assistant", "Senior assistant", "Keyholder"];

/** These stay below any baker's pay, and name no baker. */
function oldRates({ bookkeeper }: Facts): Filed[] {
  return [2024, 2025].map((year, since) =>
    workbook(`Staff/Payroll/Rates ${year}.xlsx`, `${year}-04-01`, [`Counter grades ${year}`], (random) => [
      [
        ...table(
          "Grade|Hourly $",
          GRADES.map((grade, at) => [grade, 1450 + 60 * since + 85 * at + random.int(0, 25, 5)]),
        ),
        [`For ${year} only. That year's bakehouse rates are on paper, with ${bookkeeper.first}.`],
      ],
    ]),
  );
}

function tips({ staff }: Facts): Filed[] {
  return lastMonths(4, 3).map(({ id, last }) =>
    workbook(`Staff/Payroll/Tips jar to ${id}.xlsx`, last, ["Shares"], (random) => {
      const perShift = random.int(240, 420, 5);
      const shares = staff.slice(3, 7).map(({ name }) => {
        const shifts = random.int(30, 52);
        return [name, shifts, perShift, shifts * perShift];
      });
      return [totalled("Name|Shifts in the quarter|Each $|Share $", shares)];
    }),
  );
}

function records({ staff, shops, breadLead, rota }: Facts): Filed[] {
  return [
    workbook("Staff/Payroll/Tax filings 2026.xlsx", "2026-11-03", ["Filed"], (random) => [
      table(
        "Month|Return filed|Receipt",
        lastMonths(10).map(({ last }, at) => {
          const day = addDays(last, 3);
          return [
            MONTHS[at] ?? "",
            formatDate(weekdayOf(day) === 0 ? addDays(day, 1) : day),
            `PR${random.int(1e5, 9e5)}`,
          ];
        }),
      ),
    ]),
    workbook("Staff/Training/Certificates held.xlsx", "2026-10-20", ["Shops and bread line"], (random) => [
      table(
        "Name|Food hygiene, renew by|Allergens, renew by|First aider",
        [breadLead, ...shops.map((shop) => shop.manager), ...staff].map(({ name }, at) => [
          name,
          `${random.pick(MONTHS)} ${random.int(2028, 2029)}`,
          `${random.pick(MONTHS.slice(3))} 2027`,
          at < 4 ? "Yes" : "",
        ]),
      ),
    ]),
    paper(
      "Staff/Forms/Change of details (blank).docx",
      "2024-05-20",
      `CHANGE OF DETAILS\n\nName: ____________________\nNew address: ____________________\nNew phone number: ____________________\nWhom to ring in an emergency: ____________________\nFrom (date): __________   Signed: __________\n
Hand it to ${rota.first}. A change of bank account must be made in person, never by mail.`,
    ),
  ];
}

export function staffFiles(facts: Facts): Filed[] {
  return [rotas, timesheets, oldRates, tips, records, policies, recruitment].flatMap((files) => files(facts));
}
