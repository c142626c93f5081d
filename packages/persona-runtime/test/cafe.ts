import { earshotOf } from "../src/index.ts";

const order = (id, cues, more = {}) => ({ id, topic: id, asks: [], cues, ...more });

/** Someone who takes orders, of a trade that no task has. */
export const manager = {
  manner: {},
  nearMisses: [],
  cards: [
    { id: "cost", topic: "what a van costs", asks: ["What does a van cost?"], cues: ["cost + van"], says: "" },
    {
      id: "agency",
      topic: "whom the agency has",
      asks: ["Ring the agency."],
      cues: ["ring * agency|ask * agency|agency has"],
      hints: ["agency"],
      askedOutright: true,
      isErrand: true,
      delay: { until: 2, promise: "" },
      says: "",
    },
  ],
  orders: [
    order("roast", ["for * shop"], { verbs: ["roast"], hints: ["roast|shop", "# + %"] }),
    order("store", ["store|to store"], { verbs: ["store"], after: ["vans"] }),
    order("vans", ["van"]),
    order("hours", ["overtime"], { names: ["Ana Reed", "Bo Lamb"], needsPeriod: true }),
    order("leave", ["off"], { statedBy: ["is off + %", "% off"] }),
    order("temp", ["temp|has someone"]),
  ],
  notTheirs: [order("menu", ["change * menu"], { says: "Ask Cy." })],
};

export const earshot = earshotOf(manager, []);
