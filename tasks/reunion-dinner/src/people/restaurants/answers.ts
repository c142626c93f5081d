import { type CardAnswer, formatDay, listInWords } from "@legwork/task-kit";
import { EVE } from "../../calendar.ts";
import { DIETS } from "../../facts/needs.ts";
import type { Restaurant } from "../../facts/restaurants.ts";
import { NOT_YET, PAID } from "../../orders/apply/booking.ts";
import { clockTime, ringgit } from "../../wording.ts";
import { readBack } from "./book.ts";
import { noting } from "./notes.ts";
import type { RestaurantTopic } from "./topics.ts";

export const HOURS = { from: 10, to: 22 };
const THE_EVE = `the eve, Friday ${formatDay(EVE)}`;
const NO_REFUND = "A deposit is never refunded.";

function sittingsOf({ isOpenOnEve, sittings }: Restaurant): string {
  if (!isOpenOnEve) return `We are closed on ${THE_EVE}, this year, so that our staff can go home. Sorry about that.`;
  const times = listInWords(sittings.map(clockTime));
  return `On ${THE_EVE}, we have ${sittings.length === 1 ? "one sitting only" : "two sittings"}, starting at ${times}.`;
}

function roomAt({ isOpenOnEve, sittings, seatsFree }: Restaurant): string {
  if (!isOpenOnEve) return `Our ${seatsFree} seats will all be empty that night.`;
  return `The most that we can give you is ${seatsFree} seats${sittings.length === 1 ? "" : ", at either sitting"}.`;
}

/** All three kinds are named, so that the answer doesn't show which the family needs. */
function dietsAt({ diets }: Restaurant): string {
  const lacking = DIETS.filter((diet) => !diets.includes(diet));
  return [
    diets.length > 0 &&
      `We can serve ${listInWords(diets)} meals within either set menu, at no extra cost, if you tell us beforehand.`,
    lacking.length > 0 && `Our kitchen can't do a ${lacking.join(" or ")} meal, not even for one guest.`,
    "We aren't certified halal, and can't promise any other special meal.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The facts that could rule a restaurant out. */
function deciding(restaurant: Restaurant) {
  const { id, menus, area, former, isStepFree, depositPerSeat } = restaurant;
  const [cheaper, dearer] = menus;
  const eve = ["eve", `${id}.eve`];
  return {
    eve: { says: sittingsOf(restaurant), shows: eve },
    room: { says: `${sittingsOf(restaurant)} ${roomAt(restaurant)}`, shows: [...eve, `${id}.room`], takesIn: ["eve"] },
    menus: {
      says: `We have two set menus: ${cheaper.name} (Set A) at ${ringgit(cheaper.perSeat)} a seat, and ${dearer.name} (Set B) at ${ringgit(dearer.perSeat)} a seat. Both prices are nett. The whole party takes one menu, and there is no à la carte over the festival.`,
      shows: [`${id}.menus`],
      takesIn: ["tax", "dishes"],
    },
    diet: noting(restaurant, "diet", dietsAt(restaurant)),
    access: noting(
      restaurant,
      "access",
      isStepFree
        ? "We are step-free from the car park to the table, so a wheelchair can come straight in."
        : "Our dining room is up a flight of stairs, and there is no lift. I'm sorry, a wheelchair can't get up.",
    ),
    place: {
      says: former
        ? `Please note that we moved in November. We are in ${area} now, and have nothing left in ${former.area}, though some maps still show us there.`
        : `We are in ${area}, on the main road. It's our only outlet.`,
      shows: [`${id}.place`],
    },
    deposit: {
      says: `The deposit is ${ringgit(depositPerSeat)} a seat, and comes off the bill. No booking stands until all of it is paid. ${NO_REFUND}`,
      shows: [`${id}.deposit`],
      takesIn: ["payment", "refund"],
      coveredBy: [NOT_YET],
    },
  } satisfies Partial<Record<RestaurantTopic, CardAnswer>>;
}

export function answersOf(restaurant: Restaurant): Record<RestaurantTopic, CardAnswer> {
  const { name, account, menus } = restaurant;
  const [opens, closes] = [HOURS.from, HOURS.to].map((hour) => clockTime(`${hour}:00`));
  return {
    ...deciding(restaurant),
    dishes: {
      says: `Both menus have eight courses: yee sang, soup, a meat dish, fish, prawns, vegetables, rice or noodles, and dessert. ${menus[1].name} has grander ingredients than ${menus[0].name}, and either is a full dinner.`,
    },
    payment: {
      says: `Please pay the deposit with a transfer in your bank app, to ${name}, ${account}. It can come from a bank account or a credit card, with no surcharge. ${NO_REFUND} The rest of the bill is settled on the night.`,
      coveredBy: [NOT_YET],
    },
    refund: { says: `You can cancel by message at any time, with nothing more to pay. ${NO_REFUND}` },
    "how-book": {
      says: "Message me the date, the time, the number of seats and the menu, and then pay the deposit. A booking stands once we have all four and the whole deposit. A confirmation follows, which you should check.",
      coveredBy: [NOT_YET, PAID],
    },
    changes: {
      says: `You can change the seats, the sitting or the menu by message, as long as we have room. More seats need more deposit before the booking stands again. ${NO_REFUND}`,
    },
    booking: {
      says: readBack(restaurant, []),
      changes: [{ after: () => true, says: (events) => readBack(restaurant, events) }],
      coveredBy: [NOT_YET, PAID],
    },
    tables: {
      says: "Our tables are for ten, but you can book any number of seats and pay only for those. There is no minimum. We seat a party together in the main hall, and can't promise a private room.",
    },
    children: { says: "A child takes a seat, at the same price as an adult. High chairs are free." },
    parking: {
      says: "There is parking close by, but no valet. It fills up over the festival, so come a little early.",
    },
    corkage: { says: "Chinese tea comes with the menu. You may bring your own wine, and we charge no corkage." },
    discount: { says: "Sorry, we have no discounts or promotions over the festival, whatever the size of the party." },
    tax: { says: "Our prices are nett, with tax and service included. Nothing is added." },
    deadline: { says: "There is no last date to book, but seats are yours only once the deposit is paid." },
    hours: {
      says: `On ordinary days we are open from ${opens} to ${closes}, all week. The eve is different, so do ask.`,
    },
  };
}
