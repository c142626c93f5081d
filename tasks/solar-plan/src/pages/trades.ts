import type { Page, Streams } from "@legwork/task-kit";
import { reviewsOf, siteOf } from "../addresses.ts";
import type { Firm } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { bullets, hand, pageOn } from "./layout.ts";

interface Trade {
  name: string;
  pitches: readonly string[];
  jobs: readonly string[];
}

const ROOFERS: Trade = {
  name: "Roofers",
  pitches: [
    "From one slipped tile to a whole new roof. We go up, have a proper look, and tell you what we saw.",
    "Keeping the weather on the outside. Small jobs get the same care as big ones, and we leave the garden as we found it.",
    "A roof is easy to forget until it drips. We look after tile, slate and metal on houses of every age.",
  ],
  jobs: [
    "Roof repairs",
    "Roof replacement",
    "Inspections",
    "Gutters and downpipes",
    "Skylights",
    "Storm damage",
    "Chimney work",
    "Moss removal",
  ],
};

const ELECTRICIANS: Trade = {
  name: "Electricians",
  pitches: [
    "Household electrical work, done neatly and explained clearly. We take our boots off at the door.",
    "Flickering, tripping, or just never a socket where you want one? That's our kind of job.",
    "A small local firm for homes and shops. You talk to the person who does the work.",
  ],
  jobs: [
    "Switchboards",
    "Rewiring",
    "Safety checks",
    "Lighting",
    "Smoke alarms",
    "Ovens and hobs",
    "Fault finding",
    "Garden power",
  ],
};

export function tradePages({ roofers, electricians, owner }: Facts, random: Streams): Page[] {
  const home = (trade: Trade, firm: Firm, index: number, footer: string): Page =>
    pageOn(
      { name: firm.name, footer },
      {
        url: siteOf(firm),
        title: `${trade.name} in ${owner.town}`,
        body: () => `${hand(random(`pages/trades/${trade.name}`), trade.pitches, index, 1)[0]}

## What we do

${bullets([...trade.jobs.slice(0, 3), ...hand(random(`pages/trades/${firm.id}`), trade.jobs.slice(3), 0, 3)])}

Every house is different, so we keep no price list. Ring or text ${firm.person.first} on ${firm.number}.`,
      },
    );
  return [
    ...roofers.map((firm, index) => home(ROOFERS, firm, index, `© 2027 ${firm.name} Ltd. Reviews: ${reviewsOf(firm)}`)),
    ...electricians.map((firm, index) => home(ELECTRICIANS, firm, index, `© 2027 ${firm.name}`)),
  ];
}
