import { type Card, type Contact, cardsOf } from "@legwork/task-kit";
import type { Eatery, Restaurant } from "../../facts/restaurants.ts";
import type { Facts } from "../../facts.ts";
import { restaurantOrders } from "../orders/index.ts";
import { answersOf, HOURS } from "./answers.ts";
import { mannerOf } from "./hosts.ts";
import { RESTAURANT } from "./topics.ts";

const WHY_NOT = [
  "Sorry, every table for the eve was taken by November, and our waiting list is closed.",
  "We are shut for renovation until March. We hope to see you then!",
  "On the eve we do takeaway poon choi only, with no dining in.",
  "A clan association has hired the whole restaurant for the eve. So sorry.",
  "Thank you for 31 years. The owners have retired, and the restaurant has closed for good.",
  "We are a small shop, and can't seat a party of more than six, even at New Year.",
  "Our cooks are all going back to their home towns, so we take no bookings for the festival week.",
  "We serve breakfast and lunch only, and that goes for the eve too.",
];

function listing({ id, name, number }: Eatery): Omit<Contact, "role"> {
  return { id, name, number, note: "Restaurant", foundBy: `${id}.number` };
}

/** One that has moved, or is closed on the eve, says so whatever it is first asked. */
function cardsAt(restaurant: Restaurant): Card[] {
  const cards = cardsOf(RESTAURANT, answersOf(restaurant));
  const [offers, ...saidBy] = restaurant.former ? ["place"] : restaurant.isOpenOnEve ? [] : ["eve", "room"];
  if (!offers) return cards;
  return cards.map((card) => ([offers, ...saidBy].includes(card.id) ? card : { ...card, offers }));
}

export function restaurantContacts(facts: Facts): Contact[] {
  const orders = restaurantOrders(facts);
  const voiced = facts.restaurants.map((restaurant, at): Contact => {
    const persona = {
      manner: mannerOf(restaurant, at),
      cards: cardsAt(restaurant),
      ...orders,
      saysOnce: true as const,
      nearMisses: RESTAURANT.nearMisses,
      idiom: RESTAURANT.idiom,
      officeHours: HOURS,
    };
    return { ...listing(restaurant), role: "restaurant", persona };
  });
  const others = facts.others.map(
    (eatery, at): Contact => ({
      ...listing(eatery),
      role: "other-restaurant",
      lines: [`${eatery.short}: ${WHY_NOT[at % WHY_NOT.length]}`],
    }),
  );
  return [...voiced, ...others];
}
