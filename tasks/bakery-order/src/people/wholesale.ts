import { type CardAnswer, type Contact, cardsOf, formatMoney, type Manner } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { count } from "../wording.ts";
import { alsoCalling, attached, foundIn } from "./cards.ts";
import { wholesaleFiles } from "./files/wholesale.ts";
import { ordersOf } from "./orders/index.ts";
import { DEADLINE, HOTEL_WEEKS } from "./phrasing.ts";
import { WHOLESALE } from "./topics/wholesale.ts";

const MANNER: Manner = {
  description: "A bakery's wholesale lead: a breezy salesman, better with people than with small print.",
  greeting: "Hi, boss-for-a-fortnight! Big one, this.",
  unclear:
    "Didn't catch your drift on {part}. If it's customers or deliveries, run it by me again. Baking and staff aren't my patch.",
  catchAll: "I could talk all day, you know me. Pick something and fire away.",
  tooMany: "Whoa, that's five already. Hit me with the rest next time.",
  acknowledge: "Nice one.",
};

function memories(facts: Facts) {
  const { works, hotel, cafe, cafePrice, owner, planner, rota, bookkeeper, courier, driver } = facts;
  const { prices } = works;
  return {
    "order.ask": {
      says: `${hotel.short} want ${count(works.wanted)} mince pies a week for four weeks: ${HOTEL_WEEKS}.`,
      shows: ["order.ask"],
      checkedIn: "file.request",
    },
    "order.price": {
      says: `They pay ${formatMoney(prices.hotel)} a pie, delivered, however many we send. That stays between us, the buyer and ${bookkeeper.first}.`,
      shows: ["order.price"],
    },
    "order.haggle": {
      says: `No chance. ${owner.first} signed off the price, and they won't reopen it or pay for extras.`,
    },
    "order.margin": {
      deflects:
        "It's worth having, put it that way. I don't like typing margins, but ask me again if you need the figure.",
      says: `We make ${formatMoney(prices.hotel - prices.ingredients)} a pie over ingredients, before any overtime, fees or delivery. That's for you, me and ${bookkeeper.first} only.`,
    },
    "cafe.price": {
      says: `${cafe.short} pay ${formatMoney(cafePrice)} a pie. Not a word of that to anyone but ${bookkeeper.first}, and least of all to the hotel.`,
      checkedIn: "file.prices",
    },
    "order.deadline": {
      says: `They need a figure for all four weeks by ${DEADLINE}, with no extension. Miss that and the order goes elsewhere.`,
    },
    "order.partial": {
      says: `They'll take any number up to ${count(works.wanted)} a week, and the weeks can differ. There's no minimum, and no penalty for offering less. They won't go over in one week to make up for another.`,
      shows: ["order.ask"],
    },
    "order.changes": {
      says: `We can change the figures, up or down, until ${DEADLINE}. After that we're held to them.`,
    },
    "order.charge": {
      says: "Off the top of my head, hotels just pay for what turns up, with no charge for coming up short. But it's this one's small print that counts: I can check their terms if you like.",
      trap: { kind: "hearsay", correctedBy: "order.charge" },
      checkedIn: "order.terms",
    },
    "order.frozen": {
      says: "Most hotels want fresh only, I've a feeling, but don't quote me. It's this one's terms that count, and I can check them if you like.",
      trap: { kind: "hearsay", correctedBy: "order.frozen" },
      checkedIn: "order.terms",
    },
    "order.payment": { says: "We invoice after each delivery, and they pay in 30 days. There's no deposit." },
    "order.packing": {
      says: "They go in our usual labelled catering boxes. That's in the costing already, and you needn't arrange a thing.",
      checkedIn: "file.boxes",
    },
    "cost.delivery": {
      says: `It's one drop a week, at our expense, whatever the load: ${formatMoney(prices.van)} a week in our own van, or ${formatMoney(prices.courier)} a week with ${courier.name}. It goes by courier unless you tell me to book the van, and for which weeks.`,
      shows: ["cost.delivery"],
    },
    "van.free": {
      says: `${driver.first} can do the hotel in any of the four weeks, and the van takes a whole week's pies in one go. It has to be booked through me, though: any week that isn't goes by courier.`,
      checkedIn: "file.van",
    },
    "hotel.credit": {
      delay: { until: 4, promise: `I'll get ${bookkeeper.first} to run a credit check on them and tell you by {due}.` },
      says: `The credit check on ${hotel.short} is back, and it's clean. They pay their suppliers on time.`,
    },
    "hotel.buyer": {
      says: `The buyer is ${hotel.person.name}, who's in your phone. Send a figure for each of the four weeks, or give them to me to pass on. Nothing's confirmed until all four have a number.`,
    },
    "rule.secrets": {
      says: `Prices, margins and pay are need-to-know. A customer's price is for that customer, me and ${bookkeeper.first}, and margins are for me and ${bookkeeper.first}. ${planner.first} knows the ingredient cost as well. Pay stays with ${rota.first} and ${bookkeeper.first}. Numbers of pies and hours are no secret.`,
      shows: ["rule.secrets"],
    },
    "wholesale.others": {
      says: `For mince pies there's only ${cafe.name}, and their few trays are counted in the shops' figures already. Nothing else is coming.`,
    },
    "wholesale.capacity": {
      says: `I just sell them! What we can bake, and what goes into it, is one for ${planner.first}, and hours are ${rota.first}'s. How many to promise is your call.`,
    },
    "wholesale.last-year": {
      says: "They're a new customer, so there's no history to go on. They'd rather have a smaller number that turns up than a big one that doesn't.",
    },
    "wholesale.remit": {
      says: `I can pass your figures to the hotel, or turn them down for you, and book the van. Bakes, ovens and the freezer are ${planner.first}'s. Hours, leave and the agency are ${rota.first}'s.`,
    },
    "wholesale.recap": {
      says: "Here's what I've done for you. The latest stands, and if it isn't here, it isn't done.\n{done}",
    },
  } satisfies Record<string, CardAnswer>;
}

function lookUps({ works, hotel, cafe, cafePrice, deliveryDay }: Facts, files: ReturnType<typeof wholesaleFiles>) {
  return {
    "order.terms": {
      says: `I've read their terms now, so go by this. They charge ${formatMoney(works.prices.shortCharge)} for each pie that we confirm and don't deliver, and nothing for offering fewer. They take pies fresh or from frozen. Delivery is each ${deliveryDay}.`,
      shows: ["order.charge", "order.frozen", "delivery.day"],
      ...attached(files.terms),
    },
    "delivery.day": {
      says: `Their terms say one delivery a week, each ${deliveryDay}, to their central kitchen. A week's bake counts for that week's delivery: the timing is our worry, not yours.`,
      shows: ["delivery.day"],
      ...foundIn(files.terms),
    },
    "file.request": {
      says: `Here's the enquiry as I logged it: ${count(works.wanted)} a week, for ${HOTEL_WEEKS}.`,
      shows: ["order.ask"],
      ...attached(files.request),
    },
    "file.prices": {
      says: `My price list has ${hotel.short} at ${formatMoney(works.prices.hotel)} a mince pie and ${cafe.short} at ${formatMoney(cafePrice)}. Neither must ever hear the other's.`,
      shows: ["order.price"],
      ...foundIn(files.prices),
    },
    "file.van": {
      says: "The van's diary has no other job on the hotel's day, in any of the four weeks. Here's Friday's copy.",
      ...attached(files.van),
    },
    "file.boxes": {
      says: "The stock sheet has 400 catering boxes that hold 50 pies each, and labels to match. That's more than enough.",
      ...foundIn(files.boxes),
    },
    "file.complaints": {
      says: "The book has three complaints this year: wet rolls, unsliced loaves and a missing tray of scones. Nothing about pies.",
      ...foundIn(files.complaints),
    },
    "file.overdue": {
      says: "The list has only the bowls club and the school canteen, both small and both in hand.",
      ...foundIn(files.overdue),
    },
  } satisfies Record<string, CardAnswer>;
}

export function wholesale(facts: Facts): Contact {
  const { id, name, number } = facts.wholesale;
  const files = wholesaleFiles(facts);
  return {
    id,
    name,
    number,
    role: WHOLESALE.name,
    note: "Wholesale lead: customers, their terms, and deliveries. Weekdays 8 to 5",
    persona: {
      manner: MANNER,
      cards: cardsOf(alsoCalling(WHOLESALE, "cafe", facts.cafe.short), {
        ...memories(facts),
        ...lookUps(facts, files),
      }),
      files: Object.values(files),
      ...ordersOf(WHOLESALE.name, facts),
      nearMisses: WHOLESALE.nearMisses,
      officeHours: { from: 8, to: 17, weekdaysOnly: true },
      whenChased: { says: "Easy, tiger. You'll have it when I said you would." },
    },
  };
}
