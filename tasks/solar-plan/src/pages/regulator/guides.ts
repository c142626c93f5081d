import { MONTHS, type Page } from "@legwork/task-kit";
import { REGISTER, REGULATOR } from "../../addresses.ts";
import { PANEL_WARRANTY_YEARS } from "../../facts/energy.ts";
import { PLACES } from "../../facts/names.ts";
import { FIRST_SUN_HOUR, SEASONS } from "../../facts/sunshine.ts";
import type { Facts } from "../../facts.ts";
import { ROUND_TRIP } from "../../money/simulate.ts";
import { type Content, pageOn, table } from "../layout.ts";
import { REGULATOR_SITE } from "./home.ts";

function hourlyShares(): string {
  const clock = (hour: number): string => `${String(FIRST_SUN_HOUR + hour).padStart(2, "0")}:00`;
  const rows = (SEASONS[0]?.hourlyPercent ?? []).map((_, hour) => [
    `${clock(hour)} to ${clock(hour + 1)}`,
    ...SEASONS.map(({ hourlyPercent }) => `${hourlyPercent[hour]}%`),
  ]);
  return table(["Hour", ...SEASONS.map(({ name }) => name)], rows);
}

function solarYield({ sunshine }: Facts): Content {
  return {
    url: REGULATOR.solarYield,
    title: "How much panels make: solar yield by month and hour",
    body: () => `Updated 12 October 2026

These are our standard generation figures for a house roof anywhere in ${PLACES.region}. They already allow for cloud, heat, dirt, ageing and inverter losses, so take nothing more off. Multiply by the size of the system in kW.

## Output by month

${table(
  ["Month", "kWh a day for each kW of panels"],
  MONTHS.map((month, index) => [month, sunshine.dailyKwhPerKw[index]?.toFixed(1) ?? ""]),
)}

Over a year, each kW of panels makes about ${sunshine.yearlyKwhPerKw} kWh.

## Share of the day's output in each hour

${hourlyShares()}

Nothing is made outside these hours. The times are the ones that your meter records, and need no adjusting.

## Using them with your meter readings

Treat every day of a month alike, and split each hour evenly into its two halves. So in any half-hour:

    kWh made = system kW × the month's daily figure × the hour's share ÷ 2

The house uses that power first, and each kWh of it saves you the import rate. What is left over is exported, and earns the export rate: ${REGULATOR.exportRates}

The daily supply charge is the same with panels or without. To add a battery to the sums, see ${REGULATOR.battery}`,
  };
}

const BATTERY: Content = {
  url: REGULATOR.battery,
  title: "Will a home battery pay? Working out the payback",
  body: () => `Updated 14 January 2027

For some homes it will and for others it never can. A battery makes no power. It only shifts spare solar from the day to the evening, so judge it apart from the panels, on its own price and its own saving.

## The method

1. Get a year of half-hourly readings from your meter. If your household's use is about to change, add that in.
2. Work out what the panels would make in each half-hour: ${REGULATOR.solarYield}
3. Go through the year in order. Solar serves the house first. Anything spare charges the battery until it holds its usable capacity, and the rest is exported. When the panels fall short, the battery serves the house until it is empty, and then you buy from the grid.
4. Allow for losses. The round trip is ${ROUND_TRIP * 100}%: each kWh put in adds ${ROUND_TRIP} kWh to what you can take out.
5. Value what comes out at your import rate. Then take off the export income that you gave up on everything that went in.
6. Use today's prices for every year: ${REGULATOR.outlook}

    yearly saving = kWh out × import rate − kWh in × export rate
    payback in years = the battery's installed price ÷ yearly saving

## The test

A battery pays if its payback is shorter than its warranty. Don't count on any years after that. There is no rebate on batteries.

## Where sums go wrong

- Supposing that it fills and empties every day. In winter there may be little to spare, and on a summer night you may not need it all.
- Treating stored power as free, when it could have been sold.
- Using an import rate that isn't the one on your bill.
- Using somebody else's export rate. Yours depends on your street: ${REGULATOR.exportRates}`,
};

const CHOOSING: Content = {
  url: REGULATOR.choosing,
  title: "Choosing an installer: a checklist",
  body: () => `Updated 22 September 2026

Most of the complaints that reach us could have been avoided with an afternoon's checking.

## Check the firm

- Is it accredited? ${REGULATOR.accredited}
- Have we issued a notice against it? ${REGULATOR.notices}
- Who is its director, and what became of their earlier companies? A firm can close owing money and open again under a new name: ${REGISTER}
- Star ratings are no substitute for these. Nobody checks who writes them.

## Ask who will be on the roof

Some firms sell the job and hand it on. Ask whether employees or subcontractors will do the work, and get the name of any subcontractor. If the answer is vague, ask again. Your rebate depends on it: ${REGULATOR.rebate}

## Get three quotes

Have them all price the same size of system, with any battery shown separately, and make sure that it is a size you may connect: ${REGULATOR.connecting}

Then ask the firm that you prefer whether it will match a lower written quote. Some will, but seldom unasked. If it offers a payment plan, compare the fees as well as the interest.

## Check the house first

- The roof. Panels stay up for ${PANEL_WARRANTY_YEARS} years, and taking them down for roof work is dear. Ask a roofer what yours needs and how long it will last.
- The switchboard. Ask an electrician whether it is fit for solar as it stands.
- Your home policy. Ask your insurer where you would stand.

## Check every tradesperson's liability insurance

Without it, damage or an injury at your house can end up as your bill. No public register records who has it, so ask each of them whether their policy is in force today, and don't hire anyone who can't say yes.`,
};

export function guidePages(facts: Facts): Page[] {
  return [solarYield(facts), BATTERY, CHOOSING].map((content) => pageOn(REGULATOR_SITE, content));
}
