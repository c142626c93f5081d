import type { Page } from "@legwork/task-kit";
import { REGULATOR } from "../../addresses.ts";
import { PLACES } from "../../facts/names.ts";
import { pageOn, type Site } from "../layout.ts";

export const REGULATOR_SITE: Site = {
  name: PLACES.regulator.name,
  menu: { "All topics": REGULATOR.home },
  footer: `The ${PLACES.regulator.name} is the independent regulator of electricity in ${PLACES.region}. We sell nothing and recommend no one.`,
};

export function regulatorHomePage(): Page {
  return pageOn(REGULATOR_SITE, {
    url: REGULATOR.home,
    title: "Official advice for households",
    body: () => `We license the utilities, accredit installers and run the home solar rebate. If you are thinking about panels or a battery, read these before you sign anything.

## Doing the sums
- How much panels make: ${REGULATOR.solarYield}
- Will a battery pay? ${REGULATOR.battery}
- What you are paid for exports: ${REGULATOR.exportRates}
- Where prices are heading: ${REGULATOR.outlook}

## The rules
- The home solar rebate: ${REGULATOR.rebate}
- Connecting to the grid: ${REGULATOR.connecting}

## Finding a firm
- Choosing an installer: ${REGULATOR.choosing}
- Accredited installers: ${REGULATOR.accredited}
- Enforcement notices: ${REGULATOR.notices}

## News
- 18 February 2027: Home show season is here. A stall is a fine place to collect a brochure and a poor place to sign a contract.
- 27 January 2027: Consultation opens on street lighting standards.
- 9 December 2026: Our annual report finds that storm outages were shorter than the year before.`,
  });
}
