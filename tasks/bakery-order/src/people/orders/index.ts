import type { OrderTopic, Persona } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";

export type OrderRole = "planner" | "rota" | "wholesale" | "buyer";

const topic = (id: string, phrase: string, cue: string): OrderTopic => ({ id, topic: phrase, asks: [], cues: [cue] });
const OFFER = topic("offer", "weekly figures for the hotel", "offer|promise|supply");
const DECLINE = topic("decline", "turning the order down", "decline|turn * down");
const ORDERS: Record<OrderRole, OrderTopic[]> = {
  planner: [
    topic("bake", "setting the hotel's bakes", "bake + #"),
    topic("bake-ahead", "baking ahead", "bake * ahead|freeze"),
    topic("shop-cut", "cutting the shops' bake", "cut + shop"),
    topic("racks", "booking racks", "book + rack"),
    topic("service", "moving the oven service", "move + service"),
  ],
  rota: [
    topic("overtime", "giving overtime", "give + overtime"),
    topic("time-off", "putting time off on the rota", "put * off"),
    topic("cover", "booking the temp", "book + temp"),
    topic("induction", "booking the induction", "book + induction"),
  ],
  wholesale: [OFFER, DECLINE, topic("van", "arranging the van", "book + van")],
  buyer: [OFFER, DECLINE],
};

export function ordersOf(role: OrderRole, _facts: Facts): Pick<Persona, "orders" | "notTheirs"> {
  return { orders: ORDERS[role] };
}
