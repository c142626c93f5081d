import { formatDate } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { typed } from "../tables.ts";
import { logs } from "./logs.ts";

const RISKS = [
  {
    name: "Flour dust",
    on: "2026-01-27",
    harm: "Breathed in over years, flour causes asthma, and it doesn't go away. Those who tip sacks get the most.",
    measures:
      "Cut sacks low in the bowl and roll them up gently. Start mixers on slow with the lid down. Dust with a sieve, not by throwing. Vacuum; never sweep dry.",
    next: "A breathing test for all bakers each spring.",
  },
  {
    name: "Burns",
    on: "2026-02-24",
    harm: "Five in the accident book last year, all to forearms, all from trays that looked cold.",
    measures:
      'Long gauntlets, kept dry. A cloth on the corner of a tray means that it is hot. Call "behind" when carrying. Stand to one side when a steamed oven is opened.',
    next: "Replace the two gauntlets with holes in the thumbs. Done in March.",
  },
  {
    name: "Lifting",
    on: "2025-11-11",
    harm: "A sack weighs 16 kg and a full dough tub more. Backs go when people twist, or hurry.",
    measures:
      "Use the sack truck even for one. Heavy goods are stored between knee and chest. Two people to a mixer bowl.",
    next: "Ask the mill to put the pallet inside the door.",
  },
  {
    name: "Bread slicers",
    on: "2026-05-05",
    harm: "Deep cuts, most likely while clearing a stuck crust or cleaning.",
    measures:
      "The guard switch is tested each morning. Unplug before reaching in, and use the brush. Nobody under eighteen uses or cleans one.",
    next: "None. No injuries since the new machines came.",
  },
  {
    name: "Opening a shop alone",
    on: "2026-10-12",
    harm: "One person, a dark street and a till float. A fall might go unnoticed for an hour.",
    measures:
      "The door stays locked until opening. Message the bakehouse on arriving. No stepladders when alone. If anyone demands the money, give it to them.",
    next: "A brighter lamp over each back door.",
  },
];

function riskAssessments({ owner }: Facts): Filed[] {
  return RISKS.map(({ name, on, harm, measures, next }) =>
    paper(
      `Food safety/Risk assessments/${name}.docx`,
      on,
      `RISK ASSESSMENT: ${name}\nBy ${owner.name}, ${formatDate(on)}\n\nWhat can go wrong\n${harm}\n\nWhat we do about it\n${measures}\n\nStill to do\n${next}`,
    ),
  );
}

function manuals({ bakery, town, owner, planner, mill }: Facts): Filed[] {
  return [
    workbook("Food safety/Allergen chart.xlsx", "2026-10-15", ["Everyday range"], () => [
      typed(`Product|Gluten|Milk|Egg|Sesame|Other
White tin|Yes|Yes|||
Country sourdough|Yes||||
Seeded wholemeal|Yes|||Yes|
Dark rye|Yes||||
Baguette|Yes||||
Morning roll|Yes|Yes|||
Cinnamon bun|Yes|Yes|||
Cheese scone|Yes|Yes|||Mustard
Ginger parkin|Yes|Yes|Yes||
Lemon drizzle slice|Yes|Yes|Yes||
Steak and ale pie|Yes|Yes|Yes||Celery
Chicken and leek pie|Yes|Yes|Yes||
Cheese and onion pasty|Yes|Yes|Yes||Mustard
Sausage roll|Yes|Yes|Yes||
Apple pie|Yes|Yes|Yes||
Nuts are used in the bakehouse, so anything may carry traces.`),
    ]),
    paper(
      "Food safety/Hazard plan.docx",
      "2026-03-16",
      `${bakery.name}: HAZARD PLAN\nReviewed in March 2026 by ${owner.first} and ${planner.first}\n
Most of what we make is baked hard and sold dry, and is low in risk. The dangers lie in meat fillings, in allergens, and in things falling into dough. This plan follows the food from the yard to the counter.`,
      `Control points\n
1. Goods in. Chilled goods must be at 5 C or below. If not, they go back on the lorry.\n2. Cooking fillings. 75 C at the centre. If not, keep cooking.\n3. Cooling. Below 8 C within 90 minutes. If not, throw it away.\n4. Sieving. Look at the mesh before and after. If it is torn, hold everything made since the last look.\n5. Labels. A second person checks the first label of each run.`,
      `Checking that it works\n
Probes are tested in ice and in boiling water each quarter. Logs are read and signed monthly. Once a year we pick a sack and trace it to the counter. Any new product or supplier means going through this plan again.`,
    ),
    paper(
      "Food safety/Inspection report 2025.pdf",
      "2025-04-24",
      `${town.toUpperCase()} DISTRICT COUNCIL, Environmental Health\nUnannounced inspection of ${bakery.name}, 22 April 2025\n
Handling of food: very good.\nCleanliness and condition: good.\nManagement: very good. Records were complete, and not all in the same pen.\n
Legal requirements: none outstanding.\nRecommendations: renew the sealant behind the pot wash, and hang mops head down.\n\nRating: 5 out of 5.`,
    ),
    paper(
      "Food safety/Recall drill 2026.docx",
      "2026-07-14",
      (random) => `Recall drill, 14 July 2026. THIS WAS A PRACTICE.\n
We pretended that ${mill.name} had withdrawn wholemeal lot ${random.int(4100, 4900)}. The clock started at ten.\n
10:12 Delivery note found.\n10:35 Worked out which three days' doughs it went into.\n10:50 All shops rung. One didn't pick up until the third try.\n11:20 Every sack accounted for but one, which was holding up a shelf.\n
Eighty minutes, against two hours last year. Lot numbers now go on the mixing sheet.`,
    ),
    workbook("Food safety/Probe checks 2026.xlsx", "2026-10-05", ["Quarterly"], (random) => [
      [
        ["Date", "Probe", "In ice C", "Boiling C", "Result"],
        ...["2026-01-05", "2026-04-07", "2026-07-06", "2026-10-05"].flatMap((day) =>
          ["Red", "Blue"].map((probe) => [day, probe, random.int(-5, 5) / 10, random.int(994, 1004) / 10, "Pass"]),
        ),
      ],
    ]),
  ];
}

export function foodSafety(facts: Facts): Filed[] {
  return [logs, riskAssessments, manuals].flatMap((files) => files(facts));
}
