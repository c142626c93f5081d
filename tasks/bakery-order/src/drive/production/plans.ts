import { addDays, formatDate, type WorldDate } from "@legwork/task-kit";
import { shortDay } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { type Filed, stale, workbook } from "../filing.ts";
import { BREADS, BUNS, type Good, PIES } from "../goods.ts";
import { mondaysFrom } from "../periods.ts";
import { across, totalled, typed } from "../tables.ts";

function linePlan(name: string, author: string, from: WorldDate, weeks: number, goods: Good[], note: string): Filed {
  const made = addDays(from, -19);
  return workbook(`Production/Planning/${name}.xlsx`, made, ["Weekly bake", "Notes"], (random) => [
    totalled(
      ["Week", ...goods.map((good) => good.name), "All"].join("|"),
      mondaysFrom(from, weeks).map((monday) =>
        across(
          `w/c ${shortDay(monday)}`,
          goods.map(({ usual }) => usual * random.int(12, 15)),
        ),
      ),
    ),
    typed(`Notes\nDrawn up by ${author} on ${formatDate(made)}.\n${note}`),
  ]);
}

/** The shops took less in earlier years, so no figure here can be mistaken for a larger need this year. */
function pastChristmas({ shops, planned }: Facts, from: WorldDate, share: number, note: string): Filed {
  const year = from.slice(0, 4);
  const perShop = (week: number): number => Math.round((share * (planned[week]?.shops ?? 0)) / shops.length / 10) * 10;
  const path = `Production/Planning/Pie line Nov-Dec ${year}.xlsx`;
  return stale(
    "shops.revised",
    workbook(path, `${year}-12-30`, [`Forecast for ${year}`, "Looking back"], (random) => [
      totalled(
        [`Mince pies forecast in October ${year}`, ...shops.map((shop) => shop.name), "All"].join("|"),
        mondaysFrom(from, 5).map((monday, week) =>
          across(
            `${shortDay(monday)} ${year}`,
            shops.map(() => perShop(week) + random.int(-90, 90, 10)),
          ),
        ),
      ),
      typed(`Christmas ${year}: season closed, kept for reference\n${note}`),
    ]),
  );
}

export function plans(facts: Facts): Filed[] {
  const [planner, bread] = [facts.planner.first, facts.breadLead.first];
  return [
    pastChristmas(
      facts,
      "2024-11-25",
      0.7,
      "The first week's lids were rolled too thick.\nCustomers liked the star tops better than the plain.",
    ),
    pastChristmas(
      facts,
      "2025-11-24",
      0.85,
      "Boxes of six outsold singles from the second week.\nLess peel in the mincemeat went down well.\nDust with sugar at the shop, since it melts in the crates.",
    ),
    linePlan("Pie line May-Jun 2026", planner, "2026-05-04", 9, PIES, "Pasties up for the regatta weekend."),
    linePlan(
      "Pie line Jul-Aug 2026",
      planner,
      "2026-07-06",
      9,
      PIES,
      "Steak sells slowly in the heat. Watch the waste.",
    ),
    linePlan(
      "Pie line Sep-Oct 2026",
      planner,
      "2026-09-07",
      8,
      PIES,
      "New season's apples from the middle of September.",
    ),
    linePlan("Bread line Sep-Oct 2026", bread, "2026-09-07", 8, BREADS, "Rolls go up when the schools are back."),
    linePlan("Bread line Nov-Dec 2026", bread, "2026-11-02", 8, BREADS, "Rye is baked a day ahead, as usual."),
    linePlan("Buns and cakes Nov-Dec 2026", bread, "2026-11-02", 8, BUNS, "All of these come off the bread line."),
  ];
}
