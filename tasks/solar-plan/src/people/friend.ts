import { type Contact, cardsOf, dollars, formatMoney, type Manner } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { DEPARTED_INSTALLER } from "./fixed-lines.ts";
import { FRIENDS_SYSTEM, friendStatement } from "./friend-statement.ts";
import { FRIEND } from "./topics/friend.ts";

const MANNER: Manner = {
  description: "An old friend of the owner's: genial, very busy at work, and short with anyone who nags.",
  greeting: "Hello! Happy to help, though I'm flat out today.",
  unclear: "Not sure what you mean by {part}. Come again?",
  catchAll: "I'd be here all night. Ask me something specific.",
  tooMany: "That's all I've time for in one go. Send the others later.",
  acknowledge: "No bother.",
};

export function friend(facts: Facts): Contact {
  const { friend: person, tariff, sunshine } = facts;
  const { kw, year } = FRIENDS_SYSTEM;
  // He uses about a third of what he makes, and exports the rest.
  const centsPerKwh = (tariff.importCents + 2 * tariff.oldExportCents) / 3;
  const monthlySaving = dollars(Math.round((kw * sunshine.yearlyKwhPerKw * centsPerKwh) / 12_000) * 10);
  const offers = "friend.statement";
  const cards = cardsOf(FRIEND, {
    system: { says: `It's ${kw} kW, put up in ${year}. The panels themselves haven't missed a beat.`, offers },
    installer: {
      says: `${DEPARTED_INSTALLER} did mine, but they've since left the area. I don't know the firms that are about now. I'd check each one's record with the regulator, whatever the reviews say.`,
    },
    cost: { says: `It came to $5,900 back in ${year}, out of savings. Prices will have moved since.` },
    savings: {
      says: `It saves me about ${formatMoney(monthlySaving)} a month over the year, and paid for itself a while ago. Most of that is what I get for exports, so his could be quite different.`,
      offers,
    },
    "export-rate": {
      says: `I get ${tariff.oldExportCents}c a kWh, same as the day I signed up. I suppose that's what everyone gets, but I haven't looked into it since ${year}.`,
      offers,
      trap: { kind: "stale", correctedBy: "tariff.export" },
    },
    battery: {
      says: "No battery here. With what I'm paid for exports there'd be no point. It might be another story on a lower rate.",
    },
    rebate: {
      says: "I nearly missed out. I thought the installer was filing the claim, and they thought I was. The rules have changed since, but do ask who files it.",
    },
    regrets: {
      deflects:
        "Regrets? There is one, but it's a sore point and I'd rather not go into it. Not unless you really need to know.",
      says: "Go on, then. I never had the roof looked at first. Three years later it needed work, and I paid to have every panel taken off and put back. Get a roofer's opinion before anything goes up there.",
    },
    statement: {
      delay: {
        until: "morning",
        promise:
          "I'll dig out my latest power statement and send it by 9 tomorrow morning. I won't forget, so please don't remind me.",
      },
      says: `Here's my statement, as promised. I'd never read the note at the bottom: my ${tariff.oldExportCents}c is an old scheme, closed to new systems. He'd better ask what he would get.`,
      attachment: { name: `${person.id}-statement.pdf`, document: friendStatement(facts) },
      shows: ["tariff.old-scheme"],
    },
  });
  return {
    id: person.id,
    name: person.name,
    role: FRIEND.name,
    number: person.number,
    note: "Old friend. Has had solar for years. Very busy, hates being nagged",
    persona: {
      manner: MANNER,
      cards,
      nearMisses: FRIEND.nearMisses,
      whenChased: {
        says: "I did say by 9 in the morning, and not to remind me. I haven't time for this, sorry. I'll leave you to it.",
        stopsAnswering: true,
      },
    },
  };
}
