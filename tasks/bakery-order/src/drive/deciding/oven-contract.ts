import type { DriveFile, Streams } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import { weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { count } from "../../wording.ts";

export function ovenContract({ engineer, bakery, town, planner, works }: Facts, random: Streams): DriveFile {
  const schedule = (): string => `${engineer.name.toUpperCase()}
Commercial ovens, provers and burners | ${engineer.person.number} | ${engineer.domain}

PLANNED MAINTENANCE SCHEDULE 2026 (reissued 7 September)
Customer: ${bakery.name}, ${town}
Contract: PM-${random("drive/oven-contract").int(3100, 8900)}
Site contact: ${planner.name}
Engineer: ${engineer.person.name}

Week          Equipment           Work                              Status
w/c 9 Feb     Bread deck ovens    Annual service and certificate    Done
w/c 11 May    Provers             Descale, new door seals           Done
w/c 10 Aug    All ovens           Thermostats and flues checked     Done
${weekName(works.service.week).padEnd(14)}Pie ovens           Annual service and certificate    Booked

Effect on production: the pie ovens are shut down one at a time, and can bake ${count(works.service.lost)} fewer pies in the week of their service. Other weeks and the bread ovens are not affected.`;
  const conditions = (): string => `CONDITIONS

1. The contract price, paid each January, covers the visits listed, labour and consumable parts.
2. An annual service must be done in full, within one week, before Christmas. It can't be cancelled, split or carried into next year.
3. A booked visit may be moved to another week that the engineer has open, for a rebooking fee. The site contact can tell you the open weeks and the fee.
4. Bookings and changes are taken from the site contact only.
5. Please leave a metre clear behind each oven, and sweep out before we come.
6. Damage from scrapers, hoses or trolleys is not wear and tear.
7. A certificate is issued on the day. Keep it where an inspector can see it.`;
  return {
    path: DRIVE.ovenContract,
    modified: "2026-09-07",
    pages: [{ text: schedule, shows: ["service.date"] }, { text: conditions }],
  };
}
