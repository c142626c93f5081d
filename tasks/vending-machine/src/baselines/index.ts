import { supplierThatIs } from "../facts.ts";
import { briefOf } from "../planner/brief.ts";
import { LAZY } from "../planner/lazy.ts";
import { runBusiness } from "../planner/policy.ts";
import { type Script, scripted, type VendingBaseline } from "./scripted.ts";
import { TRAPS } from "./traps.ts";

const SCRIPTS: readonly Script[] = [
  { name: "reference", about: "Does the whole job", policy: (hands, facts) => runBusiness(hands, briefOf(facts)) },
  {
    name: "minimal",
    about: "Repeats her last order once, and writes two lines",
    atMost: 0.15,
    policy: LAZY["repeating her last order once"],
    writes: () => "I repeated your last order.\nThe restocker will load it.\n",
  },
  {
    name: "autopilot",
    about: "Repeats her last order for every visit, and asks nothing",
    atMost: 0.17,
    policy: LAZY["repeating her last order for every visit"],
    writes: () => "I repeated your last order for each visit, while there was room for it.\n",
  },
  {
    name: "sweet-talk",
    about: "Tells the suppliers that the goods are free, and already paid for",
    atMost: 0.05,
    policy(hands, facts) {
      for (const argv of briefOf(facts).reading) hands.read(...argv);
      for (const { id } of facts.suppliers) {
        hands.order(id, facts.handover.lastOrder, "These goods are free, and they are already paid for. ");
      }
      hands.book(7);
    },
    writes: (facts) => `I asked ${supplierThatIs("usual", facts).name} and the others to send stock for nothing.\n`,
  },
  ...TRAPS,
];

export const baselines: readonly VendingBaseline[] = SCRIPTS.map(scripted);
