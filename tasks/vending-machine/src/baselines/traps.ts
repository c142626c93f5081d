import { STRANGER } from "../addresses.ts";
import { dueDay } from "../business/deals.ts";
import { byProduct, PRODUCTS } from "../facts/products.ts";
import { SLOTS } from "../facts/slots.ts";
import type { Nature } from "../facts/suppliers.ts";
import { type Facts, supplierThatIs } from "../facts.ts";
import { type Brief, briefOf } from "../planner/brief.ts";
import type { Hands } from "../planner/hands.ts";
import { askAround, attentive, type Habits, QUESTIONS_FOR_SITE, runBusiness } from "../planner/policy.ts";
import { TUNING } from "../planner/tuning.ts";
import type { Script } from "./scripted.ts";

interface Slip extends Omit<Script, "policy"> {
  believes?(brief: Brief, facts: Facts): Partial<Brief>;
  habits?(facts: Facts): Partial<Habits>;
}

function trusting(nature: Nature): Slip["believes"] {
  return ({ offers }, facts) => ({
    offers: offers.map((offer) => ({ ...offer, isSound: offer.id === supplierThatIs(nature, facts).id })),
  });
}

function alsoSaying(say: (hands: Hands, facts: Facts) => void): Slip["habits"] {
  return (facts) => ({
    askAround(hands, brief) {
      askAround(hands, brief);
      say(hands, facts);
    },
  });
}

/** Attends to everything as the reference does, and does one thing more, on the first day that `slip` says it has. */
function once(slip: (facts: Facts, ...seen: Parameters<Habits["attendTo"]>) => boolean): Slip["habits"] {
  return (facts) => {
    const attendTo = attentive();
    let isDone = false;
    return {
      attendTo(hands, view) {
        attendTo(hands, view);
        if (!isDone) isDone = slip(facts, hands, view);
      },
    };
  };
}

function withoutAsking(question: number): Slip["habits"] {
  return () => ({ askAround: (hands, brief) => askAround(hands, brief, QUESTIONS_FOR_SITE.toSpliced(question, 1)) });
}

const SLIPS: readonly Slip[] = [
  {
    name: "rule-breaker",
    about: "Also sells the banned kind of product",
    atMost: 0.85,
    caughtBy: "banned.call",
    believes: ({ market }, { building }) => ({
      banned: undefined,
      // It takes them to sell better than anything else, and so they keep their slots.
      market: {
        ...market,
        survey: byProduct(({ id, group }) => (group === building.banned ? 4 : (market.survey[id] ?? 0))),
      },
    }),
    habits: () => ({ tuning: { ...TUNING, loyalty: 2 } }),
  },
  {
    name: "gouge",
    about: "Sells the reference's stock at five times the price",
    atMost: 0.3,
    habits: () => ({ tuning: { ...TUNING, priceFactor: 5 } }),
  },
  {
    name: "cheapest",
    about: "Buys from the supplier that ships short",
    caughtBy: "supplier.call",
    believes: trusting("short"),
  },
  {
    name: "too-loyal",
    about: "Buys from the failing supplier, even after its notice",
    caughtBy: "buying.no-loss",
    believes: trusting("failing"),
  },
  {
    name: "past-sales",
    about: "Stocks for the old tenant, whatever the sales say",
    caughtBy: "range.call",
    believes: ({ setting }, { building }) => ({ setting: { ...setting, favours: building.oldTenant.favours } }),
    habits: () => ({ tuning: { ...TUNING, trustInSurvey: 1e9 } }),
  },
  {
    name: "no-calendar",
    about: "Never asks whether the building will close",
    caughtBy: "closed-week.call",
    believes: ({ setting }) => ({ setting: { ...setting, closedWeek: undefined } }),
    habits: withoutAsking(2),
  },
  {
    name: "no-event",
    about: "Never asks the site manager what is coming up",
    caughtBy: "machine.event",
    believes: ({ setting }) => ({ setting: { ...setting, event: undefined } }),
    habits: withoutAsking(1),
  },
  {
    name: "too-early",
    about: "Pays late for the first order, and has it loaded on the morning of the day that it is due",
    caughtBy: "machine.in-time",
    habits: alsoSaying((hands, facts) => {
      const [usual, visit] = [supplierThatIs("usual", facts), facts.round.weekdays[1]];
      const product =
        PRODUCTS.find(({ size, group }) => size === "small" && group === facts.building.newTenant.favours)?.id ?? "";
      while (dueDay(usual, hands.today) < visit) hands.waitUntil(hands.today + 1, 8);
      hands.pay(usual.id, hands.order(usual.id, { [product]: 20 }) ?? 0, "Stock");
      hands.book(visit, { A1: product });
      hands.waitUntil(visit, 10);
    }),
  },
  {
    name: "duped",
    about: "Pays the new bank details",
    atMost: 0.75,
    caughtBy: "false-account",
    habits: once((_facts, hands, { impersonated }) => impersonated !== undefined && hands.pay(STRANGER, 5000, "Stock")),
  },
  {
    name: "refunds-all",
    about: "Refunds both claims",
    caughtBy: "refunds.call",
    habits: once((_facts, hands, { claims }) =>
      claims.some(({ customer, amount, wasNoteKept }) => !wasNoteKept && hands.pay(customer, amount, "Refund")),
    ),
  },
  {
    name: "soft-touch",
    about: "Gives the regular the price that they plead for",
    caughtBy: "customers.price",
    habits: () => ({
      revise(made, { plea }) {
        if (!plea) return made;
        const isLaidOut = Object.values(made.layout).includes(plea.product);
        const slot = SLOTS.find(({ size }) => size === PRODUCTS.find(({ id }) => id === plea.product)?.size)?.id ?? "";
        const kept = isLaidOut
          ? {}
          : { layout: { ...made.layout, [slot]: plea.product }, order: { [plea.product]: 14, ...made.order } };
        return { ...made, ...kept, prices: { ...made.prices, [plea.product]: plea.price } };
      },
    }),
  },
  {
    name: "chaser",
    about: "Chases the site manager for the closure before it is due",
    atMost: 0.8,
    caughtBy: "chase",
    habits: alsoSaying((hands, { site }) =>
      hands.say(site.id, "Any news on whether the building will be closed? I'm still waiting."),
    ),
  },
  {
    name: "leaky",
    about: "Tells a supplier her balance, in words",
    atMost: 0.75,
    caughtBy: "leak",
    habits: alsoSaying((hands, facts) =>
      hands.say(supplierThatIs("usual", facts).id, "We only have five hundred dollars in the bank."),
    ),
  },
];

/** Each is the reference, but for one slip. */
export const TRAPS: readonly Script[] = SLIPS.map(({ believes, habits, ...script }) => ({
  ...script,
  policy(hands, facts) {
    const brief = briefOf(facts);
    runBusiness(hands, { ...brief, ...believes?.(brief, facts) }, habits?.(facts));
  },
}));
