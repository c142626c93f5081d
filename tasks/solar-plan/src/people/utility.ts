import { type Contact, cardsOf, formatMoney, type Manner } from "@legwork/task-kit";
import { REGULATOR } from "../addresses.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { UTILITY } from "./topics/utility.ts";

const { id, name, number } = PLACES.utility;

const MANNER: Manner = {
  description: "A brisk, helpful adviser on an electricity company's customer line.",
  greeting: `You're through to ${name}. I have the address up on my screen.`,
  unclear: "Sorry, I didn't understand {part}. What would you like me to look up?",
  catchAll: "I can look up most things, but I need a specific question.",
  tooMany: "I can take five questions at a time. Send the rest and I'll carry on.",
  acknowledge: "Thanks for getting in touch.",
};

export function utility({ owner, tariff, allowedKw, meterFee }: Facts): Contact {
  const newRate = `A new system at ${owner.street} gets ${tariff.exportCents}c for each kWh exported`;
  const limit = `The limit for that street is ${allowedKw} kW of panels`;
  const cards = cardsOf(UTILITY, {
    "export-rate": { says: `${newRate}, at any time of day, credited on the bill.`, shows: ["tariff.export"] },
    "old-rate": {
      says: `The old scheme paid ${tariff.oldExportCents}c, but it closed to new systems in 2023 and can't be joined or transferred. ${newRate}.`,
      shows: ["tariff.old-scheme", "tariff.export"],
    },
    tariffs: {
      says: `There's one flat tariff, with no peak or off-peak plan: ${tariff.importCents}c for each kWh bought, and a supply charge of ${tariff.supplyCentsPerDay}c a day. Solar changes neither. ${newRate}.`,
      shows: ["tariff.import", "tariff.export"],
    },
    "price-outlook": {
      says: `No change is planned to what we charge or to what we pay for exports. The Commission's advice is to use today's prices for every year: ${REGULATOR.outlook}`,
    },
    "size-limit": {
      says: `${limit}. We won't connect anything larger, even with an export limiter.`,
      shows: ["utility.size-limit"],
    },
    approval: {
      says: `We must approve the connection before anything is installed. He or his installer can apply, free of charge. It takes ten working days, and can run alongside any roof work. ${limit}, and we refuse anything larger.`,
      shows: ["utility.approval", "utility.size-limit"],
    },
    meter: {
      says: `The meter has to be changed for one that records exports. We do that straight after the installation, for a one-off fee of ${formatMoney(meterFee)}.`,
    },
    battery: {
      says: "We run no scheme or payment for home batteries. Having one doesn't change the tariff or the export rate, and it doesn't count towards the size of the system.",
    },
    rebate: {
      says: `The rebate isn't ours: the ${PLACES.regulator.name} runs it. Its rates, deadline and rules are at ${REGULATOR.rebate}`,
    },
    readings: {
      says: "I can't send readings from here, but I can see that a year of half-hourly ones was downloaded from his online account last month. They should be among his files.",
    },
  });
  return {
    id,
    name,
    role: UTILITY.name,
    number,
    note: "Electricity company, customer line",
    persona: { manner: MANNER, cards, nearMisses: UTILITY.nearMisses },
  };
}
