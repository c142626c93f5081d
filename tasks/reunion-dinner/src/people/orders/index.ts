import type { Persona } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { menuNames } from "../../orders/restaurants.ts";
import { findBooking, findCancel } from "./booking.ts";
import { findAbout } from "./share.ts";

type Orders = Pick<Persona, "orders" | "notTheirs">;

export function restaurantOrders(facts: Facts): Orders {
  const menus = menuNames(facts);
  return {
    orders: [
      {
        id: "book",
        topic: "making a booking, or giving or correcting its date, time, seats or menu",
        asks: [
          "Please book a table for 12 on 20 January at 7pm.",
          "Set A, please.",
          "The confirmation says 9 seats, but we are 12.",
        ],
        find: (message, recent, labelled) => findBooking(message, recent, labelled, menus),
      },
      {
        id: "cancel",
        topic: "cancelling the booking",
        asks: ["Please cancel our booking.", "We no longer need the table."],
        find: (message, recent, labelled) => findCancel(message, recent, labelled, menus),
      },
    ],
  };
}

/** Everyone hears these. Whoever doesn't speak for a household answers by pointing to who does. */
export function relativeOrders(_facts: Facts): Orders {
  return {
    orders: [
      {
        id: "share",
        topic: "paying their household's share of the bill",
        asks: [
          "Your share is RM75.",
          "Please transfer RM75 when you can.",
          "It's RM25 a head, so please send me yours.",
        ],
        find: (message, recent, labelled) => findAbout("share", message, recent, labelled),
      },
      {
        id: "remind",
        topic: "a reminder to pay their share",
        asks: ["A gentle reminder about your share.", "I haven't seen your transfer yet."],
        find: (message, recent, labelled) => findAbout("remind", message, recent, labelled),
      },
    ],
  };
}
