import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { RANGE } from "../goods.ts";
import { mondaysFrom } from "../periods.ts";
import { table, totalled, typed } from "../tables.ts";

export function archive({ bakery, town, owner, shops, staff, outsiders, breadLead }: Facts): Filed[] {
  return [
    workbook("Archive/2023/Counter prices 2023.xlsx", "2023-11-06", ["Autumn 2023"], () => [
      table(
        "Product|Price in 2023 $",
        RANGE.map(({ name, price }) => [name, 10 * Math.round(price * 0.085)]),
      ),
    ]),
    paper(
      "Archive/2023/Moving to the shared drive.txt",
      "2023-10-30",
      `From today everything goes on here, and not on the office computer, the memory stick or the back of a flour sack.\n\nPut the date in the name. When something is replaced, leave the old one and say on it that it is old.\n\nI know that nobody will do this.\n${owner.first}, 30 October 2023`,
    ),
    workbook("Archive/2024/Saturday market stall.xlsx", "2024-09-02", ["Takings", "Verdict"], (random) => [
      totalled(
        "Week of|Weather|Taken $|Pitch $|Left $",
        mondaysFrom("2024-06-03", 12).map((monday) => {
          const taken = random.int(18_000, 52_000, 5);
          return [monday, random.pick(["Fine", "Showers", "Windy", "Hot"]), taken, 4500, taken - 4500];
        }),
      ),
      typed("Verdict\nMost of the customers were our own, saving themselves the walk.\nGiven up. Gazebo sold."),
    ]),
    paper(
      "Archive/2024/Bread class handout.docx",
      "2024-02-19",
      `A FIRST LOAF, with ${breadLead.first} (evening class, February 2024)\n
500 g strong flour, 340 g warm water, 7 g dried yeast, 9 g salt.\n
Stir it into a mess and leave it for ten minutes. Knead for one. Do that three times. Let it double, fold it like a letter, put it in a tin and let it nearly double again. Your hottest oven, 35 minutes.`,
      `What went wrong?\nA brick: you were impatient.\nCollapsed on top: you were too patient.\nTastes of nothing: the salt is still on the table.\nGummy: you cut it hot. We all do.`,
    ),
    paper(
      "Archive/2024/Wedding quote (not taken up).docx",
      "2024-04-16",
      (random) => `16 April 2024\n\nDear ${outsiders[7]?.first},\n
Congratulations. A tower of cinnamon buns for ${random.int(80, 130, 10)} guests can be done, though I would keep it below four feet and away from the dancing. It would be $${random.int(480, 640, 20)}, with the loan of the stand.\n
Let me know by the end of May.\n\n${owner.first}\n\n[They eloped]`,
    ),
    paper(
      "Archive/2025/Doughnut proposal.docx",
      "2025-04-08",
      `Should we do doughnuts? (${shops[0]?.manager.first}, April 2025)\n
For: we are asked daily. Nobody else in ${town} makes them. I would like one.\nAgainst: a fryer, a new hood, a dearer insurance, and everything else would smell of it.\n
Decided on 8 April: no. May be raised again in five years.`,
    ),
    paper(
      "Archive/2025/Roadworks notice.pdf",
      "2025-06-02",
      `${town.toUpperCase()} DISTRICT COUNCIL, Highways\nTo the occupier, ${bakery.name}, ${shops[1]?.name}\n
The water main outside your premises will be renewed between 16 June and 4 July 2025. The footway will stay open, by a ramp. Vehicles may unload before 7 am only. We regret any inconvenience, for which no compensation is payable.`,
    ),
    workbook("Archive/2025/Staff party January 2025.xlsx", "2025-01-10", ["Menu choices"], (random) => [
      table(
        "Name|Main|Pudding",
        [owner, breadLead, ...shops.map((shop) => shop.manager), ...staff.slice(0, 7)].map(({ first }) => [
          first,
          random.pick(["Lamb", "Hake", "Squash risotto", "Anything but pie"]),
          random.pick(["Trifle", "Cheese", "Sorbet"]),
        ]),
      ),
    ]),
    paper(
      "Archive/2025/Copy of Copy of sign.docx",
      "2025-02-14",
      "CLOSED FOR AN HOUR\n\nPower cut. The bread is fine but the till isn't.\n\nBack by 11, we are told",
    ),
  ];
}
