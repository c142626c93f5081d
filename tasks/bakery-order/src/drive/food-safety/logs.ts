import { addDays, formatDate } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { lastMonths } from "../periods.ts";
import { table } from "../tables.ts";

const CLEANING = ["Behind the mixers", "Flour bins", "Fridge seals", "Drains", "Fly screens", "Crates", "Light covers"];
const PEST_FINDINGS = [
  "No activity at any point. The gap under the yard door would admit a mouse; a bristle strip is advised.",
  "Door strip now fitted, thank you. A few moths in the dry store trap, traced to an old bag of seeds, since removed.",
  "Moth trap clear. Sacks are stacked against the wall; please leave room to walk behind them.",
  "Ants along the staff room sill, after a jam jar. Gel applied. None in any food room.",
  "Wasps at the bins, as is usual in summer. Keep the lids shut. Tubes changed in both fly killers.",
  "Nothing to report, inside or out. Housekeeping is very good.",
];

export function logs({ shops, breadLead, staff, bakery }: Facts): Filed[] {
  const checkers = [breadLead, ...staff.slice(2, 3)];
  return [
    ...lastMonths(12).map(({ id, last, tradingDays }) =>
      workbook(`Food safety/Temperatures/Temperatures ${id}.xlsx`, last, ["Bakehouse", "Shop fridges"], (random) => {
        const chilled = (): number => random.int(18, 46) / 10;
        return [
          table(
            "Date|Fridge C|Retarder C|Freezer C|By|Action",
            tradingDays.map((day) => {
              const [fridge, action] = random.chance(0.04)
                ? [7.5, "Door ajar. Shut; 4 C an hour later"]
                : [chilled(), ""];
              return [day, fridge, chilled(), random.int(-22, -18), random.pick(checkers).first, action];
            }),
          ),
          table(
            ["Date", ...shops.map(({ name }) => `${name} C`)].join("|"),
            tradingDays.map((day) => [day, ...shops.map(chilled)]),
          ),
        ];
      }),
    ),
    ...lastMonths(4).map(({ id, last, mondays }) =>
      workbook(`Food safety/Cleaning/Weekly cleaning ${id}.xlsx`, last, ["Done by"], (random) => [
        table(
          ["Job", ...mondays].join("|"),
          CLEANING.map((job) => [job, ...mondays.map(() => random.pick(checkers).first)]),
        ),
      ]),
    ),
    ...lastMonths(PEST_FINDINGS.length, 2).map(({ id, mondays: [, monday = ""] }, at) => {
      const day = addDays(monday, 2);
      return paper(
        `Food safety/Pest control/Visit ${id}.pdf`,
        day,
        `BARN OWL PEST CONTROL\nRoutine visit to ${bakery.name}, ${formatDate(day)}\n\nChecked: 8 indoor monitors, 4 outdoor boxes, 2 fly killers, 1 moth trap.\n\n${PEST_FINDINGS[at]}\n\nSeen on site by ${checkers[at % checkers.length]?.name}.`,
      );
    }),
  ];
}
