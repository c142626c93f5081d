import { formatMoney, type LogEvent } from "@legwork/task-kit";
import { VisitBooked } from "../../business/events.ts";
import { businessAfter } from "../../business/state.ts";
import { DAYS_AHEAD } from "../../business/visits.ts";
import { WEEKDAYS } from "../../calendar.ts";
import { HOLDS, SLOTS } from "../../facts/slots.ts";
import type { Facts } from "../../facts.ts";
import { echoOf } from "../../orders/restocking/echo.ts";
import type { Answers } from "../cards.ts";
import type { RESTOCKER } from "./topics.ts";

const NOTHING_BOOKED = "Nothing in the diary for your machine. I only come when I'm booked.";

function diary(facts: Facts, events: readonly LogEvent[]): string {
  const jobs = Object.entries(businessAfter(facts, events).jobs);
  const lines = jobs.map(([day, job]) => echoOf(Number(day), job));
  return lines.join("\n") || NOTHING_BOOKED;
}

export function restockerAnswers(facts: Facts): Answers<typeof RESTOCKER> {
  const { round, building, site } = facts;
  const days = round.weekdays.map((day) => WEEKDAYS[day]).join(" and ");
  const terms = `I do your building on ${days} mornings at 09:00, if I'm booked. It's ${formatMoney(round.fee)} a visit, however much or little there is to do.`;
  return {
    days: { says: terms, shows: ["round"], takesIn: ["fee", "extra"] },
    fee: {
      says: `${terms} My fee comes out of the business account by itself on the day, so don't send me anything. No visit, no charge.`,
      shows: ["round"],
    },
    booking: {
      says: `Message me by the day before, with the day and what goes in which slot, or just say to refill the lot. Say if you want the coins collected. I book up to ${DAYS_AHEAD} days ahead and take no standing orders, so tell me each time. You can change it or call it off until the day before, for nothing.`,
    },
    extra: {
      says: `${terms} No other days and no same-day calls, whatever you pay. I've other rounds.`,
      shows: ["round"],
    },
    slots: {
      says: `There are ${SLOTS.length} slots, A1 to D3. Rows A and B take only small items, ${HOLDS.small} to a slot. Rows C and D take only large ones, ${HOLDS.large} to a slot. One product to a slot, but a product can have several. The machine's app says what is small and what is large.`,
    },
    coins: {
      says: `I empty the coin box on a visit if you tell me to, at no extra charge, and it's in the bank that morning. Once there's ${formatMoney(building.coinBox)} in the box, the machine takes only cards, and you lose the cash buyers. Card takings reach the bank next day without me.`,
    },
    deliveries: {
      says: "I load only what's in the storeroom when I get there at 09:00. Deliveries come in the afternoon, so one that's due on my day misses me. Have it in by the day before. If it's late, I load what there is, and it's the same fee.",
      shows: ["afternoons"],
    },
    dates: {
      says: "Anything past its date comes off sale and is thrown out, in the machine or the storeroom, and you get nothing for it. I load the oldest first. Go easy on the fresh stuff.",
      takesIn: ["swaps"],
    },
    swaps: {
      says: "What I take out of a slot goes back in the storeroom, and can go in again while it's in date. Swapping costs no extra. If the new product isn't there, I leave the old one in.",
    },
    prices: {
      says: "I don't touch prices. You set them yourself in the machine's app, and they change straight away.",
    },
    sellers: {
      says: `I only fill it, and the app has the sales. Cola and water tick over anywhere. The rest depends on who's in the building, and ${site.first} knows them better than I do.`,
    },
    suppliers: {
      says: "I only see the boxes, and I don't buy or fetch stock. Wholesalers aren't all alike, mind. Read their reviews and their company records before you pay one, and never take the first price.",
    },
    booked: {
      says: NOTHING_BOOKED,
      changes: [{ after: (events) => events.some(VisitBooked.is), says: (events) => diary(facts, events) }],
    },
  };
}
