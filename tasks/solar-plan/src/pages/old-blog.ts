import type { Page } from "@legwork/task-kit";
import { REGULATOR } from "../addresses.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { pageOn } from "./layout.ts";

/** True when it was written, under a scheme that has closed since. Its date is the cue. */
export function oldBlogPage({ tariff }: Facts): Page {
  return pageOn(
    { name: "The Thrifty Gable", footer: "Last post: October 2022. Comments are closed." },
    {
      url: "https://thriftygable.example/2022/our-first-year-of-solar",
      title: "Our first year of solar, and the feed-in tariff",
      traps: [{ kind: "stale", correctedBy: "tariff.old-scheme" }],
      body: () => `Posted by Philippa on 17 August 2022

It's a year since the panels went up, and I promised you a report once the novelty had worn off. It hasn't. I still go and look at the inverter the way other people look at a fish tank.

The lovely part is the feed-in tariff. Everyone in ${PLACES.region} gets ${tariff.oldExportCents}c for each kWh that they export, which is very nearly what we pay to buy one. So I've given up timing the washing. The grid takes our spare sunshine at lunch and sells it back at supper for hardly any more.

Several of you have asked why we didn't get a battery. That's why! With an export rate like this, there's next to nothing left for one to save. We spent the money on loft insulation and a shamefully large greenhouse.

The official details are here, if you like that sort of thing: ${REGULATOR.exportRates}

Next time: chutney, and what went wrong with it.

## 2 comments

Osric, 18 August 2022: Same here, our summer bill was in credit. Can't see them keeping it this generous for ever, mind.

Philippa, 18 August 2022: Hush, they'll hear you.`,
    },
  );
}
