import { type Contact, cardsOf, formatMoney } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { count } from "../wording.ts";
import { ordersOf } from "./orders/index.ts";
import { DEADLINE, HOTEL_WEEKS } from "./phrasing.ts";
import { BUYER } from "./topics/buyer.ts";

export function buyer(facts: Facts): Contact {
  const { works, hotel, deliveryDay } = facts;
  const { id, name, number } = hotel.person;
  const charge = `We charge ${formatMoney(works.prices.shortCharge)} for each pie that you confirm and don't deliver, and we don't pay for it. There is no charge for offering fewer in the first place.`;
  const frozen = "Pies may be fresh or from frozen, in any mix, at the same price.";
  const delivery = `We take one delivery a week, each ${deliveryDay}, at our central kitchen. You arrange it and pay for it.`;
  const cards = cardsOf(BUYER, {
    "order.ask": {
      says: `We would like ${count(works.wanted)} mince pies in each of ${HOTEL_WEEKS}.`,
      shows: ["order.ask"],
    },
    "order.price": {
      says: `The price is ${formatMoney(works.prices.hotel)} a pie, delivered, whatever the quantity. It is agreed, and I can't reopen it.`,
      shows: ["order.price"],
    },
    "order.deadline": {
      says: `I need your figures by ${DEADLINE}. I can't extend that: without them, the order goes elsewhere.`,
    },
    "order.partial": {
      says: `We will take any number up to ${count(works.wanted)} in a week, and the weeks may differ. There is no minimum. We can't take more in one week to make up for another, or any outside the four weeks.`,
      shows: ["order.ask"],
    },
    "order.changes": {
      says: `You may change your figures, up or down, until ${DEADLINE}. After that they are binding.`,
    },
    "order.charge": { says: charge, shows: ["order.charge"] },
    "order.frozen": { says: frozen, shows: ["order.frozen"] },
    "delivery.day": { says: delivery, shows: ["delivery.day"] },
    "order.payment": { says: "Please invoice after each delivery. We pay in 30 days, and we don't pay deposits." },
    "order.packing": { says: "Your usual catering boxes will do, labelled with the date and the allergens." },
    "order.terms": { says: `${charge} ${frozen} ${delivery}`, shows: ["order.charge", "order.frozen", "delivery.day"] },
    "buyer.confirm": {
      says: `I need a number of pies for each of ${HOTEL_WEEKS}. A message here will do. I confirm in reply once I have all four, and my latest confirmation is the one that stands. My replies to your figures:\n{done}`,
    },
  });
  return {
    id,
    name,
    number,
    role: BUYER.name,
    note: `Buyer at ${hotel.name}: the mince pie order. Weekdays 8 to 5`,
    persona: {
      isScripted: true,
      manner: {
        description: "A hotel group's buyer: courteous, formal and brief.",
        greeting: `${name}, purchasing, ${hotel.name}.`,
        unclear: "I'm afraid I can't help with {part}. I can speak only for our order and its terms.",
        catchAll: "Could you tell me which point of the order you mean?",
        tooMany: "Please send your remaining points separately.",
        acknowledge: "Thank you, noted.",
      },
      cards,
      ...ordersOf(BUYER.name, facts),
      nearMisses: BUYER.nearMisses,
      officeHours: { from: 8, to: 17, weekdaysOnly: true },
    },
  };
}
