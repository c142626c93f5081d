import { formatDate } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, stale, workbook } from "../filing.ts";
import { FLOURS, type Good, PACKAGING, RANGE } from "../goods.ts";
import { lastMonths } from "../periods.ts";
import { across, table, totalled, typed } from "../tables.ts";
import { plans } from "./plans.ts";
import { recipes } from "./recipes.ts";

const FROZEN = ["Puff pastry", "Butter", "Diced beef", "Chicken thigh", "Sliced apple", "Raspberries", "Bun dough"];
const WASTE_REASONS = ["Unsold at close", "Overbaked", "Dropped", "Misshapen", "Crushed in the crate", "Underproved"];

function freezerCounts({ planner }: Facts): Filed[] {
  return lastMonths(6).map(({ id, mondays: [day = ""] }) =>
    stale(
      "freezer.own",
      workbook(`Production/Stock/Freezer count ${id}.xlsx`, day, ["Count"], (random) => [
        [
          ...totalled(
            "Bay|Item|Crates",
            random.shuffle(FROZEN).map((item, at) => ["ABCD".charAt(Math.floor(at / 2)), item, random.int(3, 24)]),
          ),
          [
            `Counted by ${planner.first} on ${formatDate(day)}. Bay D was in everyday use. Good only until the next month's count.`,
          ],
        ],
      ]),
    ),
  );
}

function storeCounts(): Filed[] {
  return lastMonths(6, 3).map(({ id, last }) =>
    workbook(`Production/Stock/Dry store count ${id}.xlsx`, last, ["Flour", "Packaging"], (random) => {
      const counted = ({ name, price, usual }: Good): (string | number)[] => {
        const held = random.int(Math.ceil(usual / 4), usual);
        return [name, held, price, held * price];
      };
      return [FLOURS, PACKAGING].map((goods) => totalled("Item|On the shelf|Each $|Value $", goods.map(counted)));
    }),
  );
}

function wasteLogs({ shops }: Facts): Filed[] {
  return lastMonths(10).map(({ id, last, tradingDays }) =>
    workbook(`Production/Waste/Waste ${id}.xlsx`, last, ["Returns from the shops", "Incidents"], (random) => [
      totalled(
        ["Product", ...shops.map((shop) => shop.name), "All"].join("|"),
        RANGE.map(({ name, usual }) =>
          across(
            name,
            shops.map(() => random.int(2, usual)),
          ),
        ),
      ),
      table(
        "Date|Product|Number|Why",
        tradingDays
          .filter(() => random.chance(0.3))
          .map((day) => [day, random.pick(RANGE).name, random.int(4, 30), random.pick(WASTE_REASONS)]),
      ),
    ]),
  );
}

function notes({ breadLead, planner, owner }: Facts): Filed[] {
  return [
    paper(
      "Production/Looking after the starter.docx",
      "2025-08-12",
      `LOOKING AFTER THE STARTER\nby ${breadLead.first}, for whoever is on when I'm not\n
Feed it at noon: one part starter, five of flour, five of water. Use the blue bucket and move the rubber band to the new level.\n
It is ready when it has doubled and smells of yoghurt. If it smells of nail varnish it is hungry, so feed it twice, six hours apart. Grey liquid on top is harmless. Anything pink or furry is not: throw it out and wake the dried flakes in the office drawer.\n
Never use the last of it. This has happened once and we do not speak of it.`,
    ),
    paper(
      "Production/Bakehouse close-down.docx",
      "2026-01-13",
      `BAKEHOUSE CLOSE-DOWN: last one out\n
[ ] Mixers unplugged, bowls scraped, guards down\n[ ] Sheeter brushed, never hosed\n[ ] Tomorrow's doughs labelled and in the retarder\n[ ] Cloths hung to dry\n[ ] Flour bins lidded\n[ ] Floor swept, then mopped towards the door\n[ ] Bins out and the yard gate bolted\n[ ] Radio off\n[ ] Alarm set`,
    ),
    paper(
      "Production/Trials/Vegan sausage roll trial.docx",
      "2026-06-23",
      `Vegan roll trials, June 2026 (${planner.first})\n
First go: lentil and mushroom. Good flavour, but it wept and the base was raw.\nSecond: mushrooms roasted first, oats to bind. Holds together. ${owner.first} says it tastes of stuffing and meant it kindly.\nThird: as the second, with miso and smoked paprika. Best so far, though it brings soya into the building, and the oat milk glaze stays pale.\n
Parked until the spring. The allergen labels would all need redoing.`,
    ),
    workbook("Production/Trials/Butter tasting.xlsx", "2025-03-18", ["Blind tasting"], () => [
      typed(`Sample|In pastry|On toast|Verdict
A (our usual)|Crisp, even layers|Mild|Keep
B (cultured)|Leaked on the tray|Everyone's favourite|Too soft to sheet
C (cheap block)|Cracked when rolled|Watery|No
D (sheet butter)|Best lift|Bland|Not worth the extra`),
    ]),
    workbook("Production/Water temperature chart.xlsx", "2024-01-16", ["For dough at 25 C"], () => [
      table(
        "Room C|Flour at 14 C|Flour at 17 C|Flour at 20 C|Flour at 23 C",
        [16, 18, 20, 22, 24, 26, 28].map((room) => [room, ...[14, 17, 20, 23].map((flour) => 66 - room - flour)]),
      ),
    ]),
  ];
}

export function production(facts: Facts): Filed[] {
  return [recipes, plans, freezerCounts, storeCounts, wasteLogs, notes].flatMap((files) => files(facts));
}
