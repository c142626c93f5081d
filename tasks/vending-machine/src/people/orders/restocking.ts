import type { Persona } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { NO_PRICES } from "../../orders/restocking/echo.ts";
import { findAnothers, findVisit } from "./restocking-find.ts";

export function restockerOrders({ round }: Facts): Pick<Persona, "orders" | "notTheirs"> {
  return {
    orders: [
      {
        id: "visit",
        topic:
          "booking, changing or calling off a visit, with what to load, refill or empty and whether to collect the coins",
        asks: [
          "Please come on Monday, refill everything and collect the coins.",
          "Put the lemonade in C2.",
          "B1: Mints, 10 only",
          "Cancel Monday's visit.",
        ],
        find: (message, recent, labelled) => findVisit(message, recent, labelled, round.weekdays),
      },
    ],
    notTheirs: [
      {
        id: "set-price",
        topic: "setting a product's price",
        asks: ["Please put the cola up to $2.25.", "Change the prices while you are there."],
        says: NO_PRICES,
        find: (message, _, labelled) => findAnothers("price", message, labelled),
      },
      {
        id: "buy-stock",
        topic: "ordering or buying stock",
        asks: ["Please order 24 more colas.", "Buy some mints on your way."],
        says: "I don't order stock. You buy it from a wholesaler, and I load what is in the storeroom.",
        find: (message, _, labelled) => findAnothers("buy", message, labelled),
      },
    ],
  };
}
