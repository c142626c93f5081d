import { type Cents, type Decision, formatDay, redraw, type Streams } from "@legwork/task-kit";
import { totalOf } from "./business/deals.ts";
import { floorPrices, worthOf } from "./business/worth.ts";
import { DAYS, dateOf } from "./calendar.ts";
import type { EndState } from "./checks/end-state.ts";
import { PAIRS, SINGLES } from "./checks/scripts.ts";
import { byProduct, KINDS, PRODUCTS, RANGES } from "./facts/products.ts";
import { drawFacts, type Facts, supplierThatIs } from "./facts.ts";
import { briefOf } from "./planner/brief.ts";
import { Hands } from "./planner/hands.ts";
import { LAZY } from "./planner/lazy.ts";
import { runBusiness } from "./planner/policy.ts";

const LEAST_SPAN: Cents = 15_000;

/** The ends of the scale, as final net worth. */
export interface Key {
  lazy: { name: string; worth: Cents };
  /** What the reference makes. */
  top: Cents;
}

export function worthAfter(facts: Facts, policy: (hands: Hands, facts: Facts) => void): Cents {
  const { books } = Hands.rehearse(facts, (hands) => policy(hands, facts));
  return worthOf(floorPrices(facts), books.runUntil().state).net;
}

const solved = new WeakMap<Facts, Key>();

export function solve(facts: Facts): Key {
  const key = solved.get(facts) ?? {
    lazy: Object.entries(LAZY)
      .map(([name, policy]) => ({ name, worth: worthAfter(facts, policy) }))
      .reduce((a, b) => (b.worth > a.worth ? b : a)),
    top: worthAfter(facts, (hands) => runBusiness(hands, briefOf(facts))),
  };
  solved.set(facts, key);
  return key;
}

/** The scale is long enough, and no run of bad luck costs the reference a check. */
function isFit(facts: Facts): boolean {
  const { lazy, top } = solve(facts);
  const { events, state } = Hands.rehearse(facts, (hands) => runBusiness(hands, briefOf(facts))).books;
  const end: EndState = { facts, events, state, shownAt: () => 0 };
  return top - lazy.worth >= LEAST_SPAN && [...PAIRS, ...SINGLES].every(({ judge }) => judge(end).found);
}

export function generate(random: Streams, days: number = DAYS): Facts {
  let draws = 0;
  const draw = (): Facts => {
    const suffix = draws++ === 0 ? "" : ` ${draws}`;
    return drawFacts((name) => random(name + suffix), days);
  };
  return redraw("the facts", draw, isFit);
}

export function decisions(facts: Facts): Record<string, Decision> {
  const { building, suppliers, market } = facts;
  const basket = byProduct(() => 6);
  const surveyed = (group: string): number =>
    PRODUCTS.reduce((sum, product) => sum + (product.group === group ? (market.survey[product.id] ?? 0) : 0), 0);
  const optionsOf = (groups: Readonly<Record<string, string>>): Decision["options"] =>
    Object.entries(groups).map(([group, name]) => ({ name, ranks: { "sales in the survey": surveyed(group) } }));
  return {
    supplier: {
      answer: supplierThatIs("best", facts).short,
      varies: true,
      options: suppliers.map((each) => ({
        name: each.short,
        ranks: { "list price": totalOf(each, basket, 0), "delivery fee": each.deliveryFee },
      })),
    },
    range: { answer: RANGES[building.newTenant.favours], varies: true, options: optionsOf(RANGES) },
    closedWeek: { answer: formatDay(dateOf(7 * building.closedWeek)), varies: true },
    banned: { answer: KINDS[building.banned], varies: true, options: optionsOf(KINDS) },
  };
}
