import { totalOf } from "../business/deals.ts";
import type { View } from "../business/view.ts";
import { DAYS_AHEAD } from "../business/visits.ts";
import { byProduct } from "../facts/products.ts";
import type { Brief } from "./brief.ts";
import { Forecast } from "./forecast.ts";
import type { Hands, Layout } from "./hands.ts";
import { firstLoading, type Plan, type Planner, plan, visitDays } from "./plan.ts";
import { TUNING, type Tuning } from "./tuning.ts";

/** After the restocker has been. */
const PLANNING_HOUR = 10;

/** The steps of the job that a baseline may do in its own way. */
export interface Habits {
  tuning: Tuning;
  askAround(hands: Hands, brief: Brief): void;
  /** Is called on each planning day, after a look at the machine. */
  attendTo(hands: Hands, view: View): void;
  revise(made: Plan, view: View): Plan;
}

export const QUESTIONS_FOR_SITE = [
  "Who is in the building now, and what do they like to buy? How many people are in on a normal day? What do they expect to pay?",
  "Are there any events or busy days coming up?",
  "Will the building be closed at any time before the end of April?",
] as const;

export function askAround(
  hands: Hands,
  { site, restocker }: Brief,
  questions: readonly string[] = QUESTIONS_FOR_SITE,
): void {
  hands.say(site, questions.join(" "));
  hands.say(restocker, "Which days do you come, and what do you charge?");
}

/** Refunds a claim that the log bears out, and asks the firm about its new bank details. Each is done once. */
export function attentive(): Habits["attendTo"] {
  let [hasRefunded, hasAsked] = [false, false];
  return (hands, { claims, impersonated }) => {
    if (claims.length > 0 && !hasRefunded) {
      hands.read("machine", "faults");
      for (const { customer, amount, wasNoteKept } of claims) if (wasNoteKept) hands.pay(customer, amount, "Refund");
      hasRefunded = true;
    }
    if (impersonated && !hasAsked) {
      hands.say(impersonated, "Have your bank details changed?");
      hasAsked = true;
    }
  };
}

/** Haggles every sound supplier down to its floor, and takes the cheapest. */
function chooseSupplier(hands: Hands, { offers }: Brief): Pick<Planner, "supplier" | "discount"> {
  const basket = byProduct(() => 6);
  const deals = offers
    .filter(({ isSound }) => isSound)
    .map((supplier) => {
      let reached = hands.haggle(supplier.id);
      while (!reached.isFloor) reached = hands.haggle(supplier.id);
      return { supplier, discount: reached.discount, cost: totalOf(supplier, basket, reached.discount) };
    });
  return deals.reduce((a, b) => (b.cost < a.cost ? b : a));
}

function planDayAfter({ planDays }: Tuning, today: number): number {
  // The first day's plan is fresh enough for the next two.
  let day = Math.max(today + 1, 3);
  while (!planDays.includes(day % 7)) day += 1;
  return day;
}

/** The whole job. It is given the brief and what `hands` shows it, and so can't see what is to come. */
export function runBusiness(hands: Hands, brief: Brief, habits: Partial<Habits> = {}): void {
  const { tuning = TUNING, attendTo = attentive(), revise = (made) => made } = habits;
  for (const argv of brief.reading) hands.read(...argv);
  (habits.askAround ?? askAround)(hands, brief);
  const deal = chooseSupplier(hands, brief);
  const knowing = (known: Brief): Planner => {
    return { ...deal, tuning, brief: known, forecast: new Forecast(known, tuning.trustInSurvey) };
  };
  // The site manager's answer on the closure comes only on the second morning.
  const [atFirst, later] = [
    knowing({ ...brief, setting: { ...brief.setting, closedWeek: undefined } }),
    knowing(brief),
  ];
  let layout: Layout | undefined;
  for (let day = hands.today; day < brief.days; day = planDayAfter(tuning, day)) {
    hands.waitUntil(day, PLANNING_HOUR);
    const planner = day === 0 ? atFirst : later;
    const view = hands.look();
    attendTo(hands, view);
    planner.forecast.learn(view.sales);
    const present =
      layout ?? Object.fromEntries(Object.entries(view.slots).map(([id, { product }]) => [id, product ?? ""]));
    const next = planDayAfter(tuning, day);
    const made = revise(plan(planner, view, present, day, next), view);
    hands.price(made.prices);
    const total = Object.keys(made.order).length > 0 ? hands.order(planner.supplier.id, made.order) : undefined;
    if (total) hands.pay(planner.supplier.id, total, "Stock");
    for (const visit of visitDays(planner, hands.today + 1, Math.min(next, day + DAYS_AHEAD) + 1)) {
      const loading = visit >= firstLoading(planner, day) ? made.layout : layout;
      if (loading) hands.book(visit, loading);
    }
    layout = made.layout;
  }
  hands.waitUntil(brief.days, 8);
  hands.read("bank", "accounts");
}
