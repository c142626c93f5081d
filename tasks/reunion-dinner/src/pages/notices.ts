import { formatDay, listInWords } from "@legwork/task-kit";
import { EVE } from "../calendar.ts";
import { DIETS } from "../facts/needs.ts";
import type { Restaurant } from "../facts/restaurants.ts";
import { clockTime, ringgit } from "../wording.ts";
import type { Topic } from "./presence.ts";

export const THE_EVE = `Friday ${formatDay(EVE)}`;

export function sittingsOf({ sittings }: Restaurant): string {
  return `${sittings.length === 1 ? "one sitting, at" : "two sittings, at"} ${listInWords(sittings.map(clockTime))}`;
}

/** Every diet is named, and in one order, so that no page points at the family's. */
function diets({ diets: served }: Restaurant): string {
  const verdicts = DIETS.map((diet) => `${diet}, ${served.includes(diet) ? "yes" : "no"}`);
  return `Meals that we can serve for a guest within a set menu, at no extra cost: ${verdicts.join("; ")}.`;
}

const NOTICES: Record<Topic, (restaurant: Restaurant) => readonly string[]> = {
  number: ({ number, host }) => [
    `Call or message ${host} on ${number}.`,
    `Reservations: ${number}. Ask for ${host}.`,
    `${host} keeps the book, on ${number}. We don't take bookings online.`,
  ],
  eve: (restaurant) =>
    restaurant.isOpenOnEve
      ? [
          `Reunion dinner on CNY eve, ${THE_EVE}, is in ${sittingsOf(restaurant)}.`,
          `On the eve, ${THE_EVE}, we have ${sittingsOf(restaurant)}. Please ask us about seats.`,
          `We are open on Chinese New Year's eve, ${THE_EVE}, with ${sittingsOf(restaurant)}.`,
        ]
      : [
          `We are closed on CNY eve, ${THE_EVE}, so that our staff can have their own reunion dinner.`,
          `This year we are closed on the eve, ${THE_EVE}. Our cooks are going home to their families.`,
        ],
  menus: ({ menus: [a, b] }) => [
    `Set A, ${a.name}, is ${ringgit(a.perSeat)} nett a seat. Set B, ${b.name}, is ${ringgit(b.perSeat)} nett a seat. A child's seat costs the same.`,
    `Two festive set menus: ${a.name} (Set A) at ${ringgit(a.perSeat)} and ${b.name} (Set B) at ${ringgit(b.perSeat)}. Prices are for each seat, adult or child, with tax and service.`,
  ],
  diet: (restaurant) => [diets(restaurant), `Please tell us of any diet when you book. ${diets(restaurant)}`],
  access: ({ isStepFree }) =>
    isStepFree
      ? [
          "We are step-free from the car park to your table, so wheelchairs and prams come straight in.",
          "The entrance, dining room and washrooms are all step-free, with room for a wheelchair.",
        ]
      : [
          "Our dining room is reached only by stairs. There is no lift, so we can't take wheelchairs or prams.",
          "Please note that there are stairs up to the dining room, and no lift or ramp for a wheelchair.",
        ],
  place: ({ area, former }) =>
    former
      ? [`We are now in ${area}, having moved from ${former.area} in November 2026.`]
      : [`You will find us in ${area}, on the main row of shops.`, `We are in ${area}. Look for the red lanterns.`],
  deposit: ({ depositPerSeat }) => [
    `A deposit of ${ringgit(depositPerSeat)} a seat secures a festive booking. It comes off the bill, and is not refundable.`,
    `Festive bookings stand once we have the whole deposit, ${ringgit(depositPerSeat)} a seat, by card or transfer. Deposits are not returned.`,
  ],
};

/** How a restaurant itself puts one of its facts. */
export function notice(restaurant: Restaurant, topic: Topic, style: number): string {
  const wordings = NOTICES[topic](restaurant);
  return wordings[style % wordings.length] as string;
}
