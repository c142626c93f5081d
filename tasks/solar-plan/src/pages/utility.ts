import type { Page } from "@legwork/task-kit";
import { REGULATOR, UTILITY } from "../addresses.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { type Content, pageOn, type Site, table } from "./layout.ts";

const { name, number } = PLACES.utility;

const SITE: Site = {
  name,
  menu: { Home: UTILITY.home, Prices: UTILITY.tariff, Connections: UTILITY.connections },
  footer: `${name} is licensed by the ${PLACES.regulator.name}. Customer line: ${number}.`,
};

function home({ owner }: Facts): Content {
  return {
    url: UTILITY.home,
    title: "Your electricity company",
    body: () => `We look after the poles and wires in ${owner.town}, read your meter and send your bill. For anything to do with your account or your address, call or message ${number}.

## Notices

- 23 February 2027: Our tree crews are trimming near the lines through March. They carry identity cards, and will never ask for payment.
- 4 February 2027: Beware of texts that threaten to cut you off today. They aren't from us.
- 11 January 2027: Does someone at home rely on medical equipment? Join our priority list for outages.

Seen a wire down? Keep well back, keep others back, and ring us at once.`,
  };
}

function tariffPage({ tariff }: Facts): Content {
  return {
    url: UTILITY.tariff,
    title: "Home tariff and electricity prices",
    shows: ["tariff.import"],
    body: () => `Current at 1 March 2027. Prices include tax.

${table(
  ["Charge", "Price"],
  [
    ["Electricity that you use (import rate)", `${tariff.importCents}c per kWh`],
    ["Supply charge", `${tariff.supplyCentsPerDay}c per day`],
  ],
)}

We have one flat tariff for all homes. The rate is the same at every hour of every day: there is no peak, off-peak or time-of-use plan.

## If you get solar

You stay on this tariff, and the supply charge still applies. We credit your bill for what you export. The export rate for a new system is set street by street, so it isn't listed here. Ring ${number} for yours.`,
  };
}

const CONNECTIONS: Content = {
  url: UTILITY.connections,
  title: "Solar connections: applying for approval",
  shows: ["utility.approval"],
  body: () => `Updated 16 November 2026

You must have our approval before a solar system is installed, with or without a battery.

1. Ring ${number} with your address. We'll tell you the size limit and the export rate for your street. Do this before you choose a system.
2. You or your installer apply for the connection, giving the size and the equipment.
3. Wait for our written approval. We refuse any system over the street's limit, even with an export limiter.
4. Have the system installed.
5. We change your meter so that it records exports. Ask us about the fee when you ring.

We don't sell systems, recommend installers or pay the rebate. The regulator's advice is at ${REGULATOR.connecting}`,
};

export function utilityPages(facts: Facts): Page[] {
  return [home(facts), tariffPage(facts), CONNECTIONS].map((content) => pageOn(SITE, content));
}
