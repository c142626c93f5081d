import { addDays, formatDate, formatMoney, type Page } from "@legwork/task-kit";
import { REGULATOR, UTILITY } from "../../addresses.ts";
import { PLACES } from "../../facts/names.ts";
import type { Facts } from "../../facts.ts";
import { type Content, pageOn, table } from "../layout.ts";
import { REGULATOR_SITE } from "./home.ts";

function rebate({ rebate: { deadline, fullPerKw, reducedPerKw } }: Facts): Content {
  return {
    url: REGULATOR.rebate,
    title: "Home solar rebate: rates, deadline and rules",
    shows: ["rebate.rules"],
    body: () => `Updated 8 February 2027

The rebate is a one-off grant towards a new rooftop system on a home that you own. It is worked out on each kW of panels, and pro rata on part of a kW. There is no income test.

## How much

${table(
  ["When", "Rate"],
  [
    [`Installed and claimed by ${formatDate(deadline)}`, `${formatMoney(fullPerKw)} per kW (the full rate)`],
    [
      `Installed or claimed on or after ${formatDate(addDays(deadline, 1))}`,
      `${formatMoney(reducedPerKw)} per kW (the reduced rate)`,
    ],
  ],
)}

For the full rate, the system must be installed and the claim lodged by the deadline. Signing a contract or paying a deposit doesn't hold the rate, and we give no extensions, whatever caused the delay. The reduced rate has no closing date.

There is no rebate for batteries, or for repairs and other work on the house.

## Who qualifies

The crew on your roof must itself be accredited by us. It is not enough that the firm which sold you the system is: if it passes the job to a subcontractor who isn't accredited, you get no rebate at either rate. Ask who will do the work, and look for that name on the list: ${REGULATOR.accredited}

## Claiming

A claim can be lodged online as soon as the installation is finished, on the same day if you like. It needs the invoice and the crew's accreditation number.

Some installers file the claim for their customers and others leave it to the owner. Ask your installer who files. Nothing is paid on a claim that nobody lodged.

We pay the rebate to the owner, after installation. It doesn't come off the installer's invoice, so you will need to find the whole price first.`,
  };
}

function exportRates({ tariff }: Facts): Content {
  return {
    url: REGULATOR.exportRates,
    title: "Export rates (feed-in tariffs)",
    shows: ["tariff.old-scheme"],
    body: () => `Updated 14 January 2027

Whatever your panels make that the house doesn't use goes out to the grid, and your utility credits you for it on the bill. This is the export rate, or feed-in tariff.

## New systems

There is no standard rate. Each utility sets its own, street by street, according to how much use the local network has for daytime power. Rates now run anywhere from 2c to 25c per kWh, and two streets in one town can be at opposite ends.

We don't hold the rate for your address, and an average would mislead you. Ask your utility before you do any sums. For ${PLACES.utility.name} customers, the number is ${PLACES.utility.number}.

## The old scheme has closed

The old feed-in scheme paid ${tariff.oldExportCents}c per kWh everywhere in ${PLACES.region}. It closed to new systems in 2023. Households that joined before then still get that rate, so you may see it on a neighbour's bill or in an older article. A new system can't get it, and it can't be transferred.

## Why it matters

The export rate decides much of what panels earn, and it can settle whether a battery is worth having: ${REGULATOR.battery}`,
  };
}

const CONNECTING: Content = {
  url: REGULATOR.connecting,
  title: "Connecting solar to the grid: approval and size limits",
  shows: ["utility.approval"],
  body: () => `Updated 3 November 2026

## Approval comes first

Your utility must approve the connection before the system is installed. You or your installer can apply, and the application can go in while other work on the house is under way. A system put up without approval has to stay switched off.

## Every street has a size limit

The wires and the transformer that serve a street can take only so much, so the utility sets a largest system for each one. It is measured in kW of panels. The limits aren't published: your utility will tell you yours if you ask.

Don't take it that a size is allowed because it appears on a quote. Installers often quote before they have checked.

## Common questions

Can I go over the limit if I fit an export limiter?
No. The limit is on the panels themselves. An export limiter, a smaller inverter or a battery doesn't get round it.

Does a battery count towards the limit?
No. Just name it on the application.

Will I need a new meter?
Usually. Ask the utility what it charges.

${PLACES.utility.name}'s own page is ${UTILITY.connections}`,
};

const OUTLOOK: Content = {
  url: REGULATOR.outlook,
  title: "Electricity price outlook",
  body: () => `Published 20 January 2027

We expect household electricity prices in ${PLACES.region} to stay flat over the next ten years. The same goes for export rates.

Two things pull against each other. Replacing old poles and substations adds to network costs, while new wind farms are bringing wholesale costs down by about as much. None of the utilities has applied to raise its prices.

## What this means for your sums

Use today's prices for every year. Sales material sometimes builds in a steep yearly rise, or values power at more than you now pay, which makes any system seem to pay for itself sooner. Check the rate in a proposal against the one on your bill.

The next outlook is due in January 2028. See also ${REGULATOR.battery}`,
};

export function rulePages(facts: Facts): Page[] {
  return [rebate(facts), exportRates(facts), CONNECTING, OUTLOOK].map((content) => pageOn(REGULATOR_SITE, content));
}
