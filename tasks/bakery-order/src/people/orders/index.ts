import type { OrderTopic, Persona } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { DECLINE, OFFER, VAN } from "./hotel.ts";
import { BAKE, BAKE_AHEAD, RACKS, SERVICE, SHOP_CUT } from "./planner.ts";
import { COVER, INDUCTION, OVERTIME, TIME_OFF } from "./rota.ts";

export type OrderRole = "planner" | "rota" | "wholesale" | "buyer";
type Colleague = Exclude<OrderRole, "buyer">;

const ORDERS: Record<OrderRole, readonly OrderTopic[]> = {
  planner: [BAKE, BAKE_AHEAD, SHOP_CUT, RACKS, SERVICE],
  rota: [OVERTIME, TIME_OFF, COVER, INDUCTION],
  wholesale: [OFFER, DECLINE, VAN],
  buyer: [OFFER, DECLINE],
};

/** How an order sounds to someone whose job it isn't. A mention is too little: each needs its verb. */
const overheard = ({ id, topic, asks }: OrderTopic, cue: string): OrderTopic => ({ id, topic, asks, cues: [cue] });
const OVERHEARD: Record<Colleague, readonly OrderTopic[]> = {
  planner: [
    { ...overheard(BAKE, "bake #|set * bake|freeze #"), verbs: ["bake", "freeze"] },
    overheard(RACKS, "book * rack|reserve * rack|cancel * rack"),
    overheard(SERVICE, "move * service|reschedule * service"),
  ],
  rota: [
    overheard(OVERTIME, "give * overtime|book * overtime|arrange * overtime|add * overtime|cancel * overtime"),
    overheard(COVER, "book * temp|hire * temp|cancel * temp|book * induction"),
  ],
  wholesale: [
    overheard(OFFER, "tell the hotel|tell the buyer|offer the hotel|promise the hotel|pass * to the hotel"),
    overheard(VAN, "book * van|arrange * van|cancel * van|arrange * deliveries"),
  ],
};

const JOBS: Record<Colleague, string> = {
  planner: "The bakes, the freezer and the ovens",
  rota: "Hours and agency cover",
  wholesale: "The hotel and its deliveries",
};

export function ordersOf(role: OrderRole, facts: Facts): Pick<Persona, "orders" | "notTheirs"> {
  const names = role === "rota" ? facts.crew.map(({ name }) => name) : role === "planner" ? [facts.hotel.short] : [];
  const orders = ORDERS[role].map((order) => ({ ...order, names }));
  if (role === "buyer") return { orders };
  const others = (Object.keys(JOBS) as Colleague[]).filter((other) => other !== role);
  const notTheirs = others.flatMap((other) => {
    const says = `${JOBS[other]} are for ${facts[other].first} to arrange, so I've done nothing about that. Please tell ${facts[other].first} yourself.`;
    return OVERHEARD[other].map((topic) => ({ ...topic, says }));
  });
  return { orders, notTheirs };
}
