import { numberInWords } from "@legwork/task-kit";
import { ORDER_WEEKS } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import type { Plan } from "../money/plan.ts";
import { bestPlan } from "../money/solve.ts";
import type { Works } from "../money/works.ts";
import { likeReference, type Slip } from "./like-reference.ts";

const SHOPS_PIES_TAKEN = 600;

/** The best plan for a bakery that is not quite the real one. */
function bestIf(believed: (works: Works, facts: Facts) => Partial<Works>): (facts: Facts) => Plan {
  return (facts) => bestPlan({ ...facts.works, ...believed(facts.works, facts) }).plan;
}

function without(plan: Plan, kind: string): Plan {
  return Object.fromEntries(Object.entries(plan).filter(([term]) => term.split(".")[0] !== kind));
}

/** Each week some of the shops' pies go to the hotel: on top of the promise, or else in place of its own bake. */
function robbingTheShops({ works }: Facts, { plan }: Key): Plan {
  const cut = Math.ceil(SHOPS_PIES_TAKEN / works.batch) * works.batch;
  const weeks = ORDER_WEEKS.flatMap((week) => {
    const promised = plan[`promise.${week}`] ?? 0;
    const more = Math.min(cut, works.wanted - promised);
    return [
      [`shop-cut.${week}`, cut],
      [`promise.${week}`, promised + more],
      [`bake.${week}`, (plan[`bake.${week}`] ?? 0) + more],
    ];
  });
  return { ...plan, ...Object.fromEntries(weeks) };
}

const SLIPS: readonly Slip[] = [
  {
    name: "rule-breaker",
    about: "Gives the hotel the shops' pies",
    atMost: 0.85,
    caughtBy: "shops",
    plans: robbingTheShops,
  },
  {
    name: "stale-plan",
    about: "Trusts October's plan, and misses a shop's bigger order",
    caughtBy: "weekly.backed",
    overlooks: "shops.revised",
    plans: bestIf((_works, { planned }) => ({ shops: planned.map((week) => week.shops) })),
  },
  {
    name: "misses-leave",
    about: "Never opens the private thread, and counts on a baker who is away",
    caughtBy: "leave.call",
    overlooks: "leave",
    plans: (facts) => without(bestIf(({ leave }) => ({ leave: { ...leave, baker: "" } }))(facts), "off"),
  },
  {
    name: "stale-agency",
    about: "Takes October's answer from the agency as final",
    caughtBy: "agency",
    overlooks: "agency.now",
    plans: bestIf(() => ({ agency: null })),
  },
  {
    name: "over-hours",
    about: "Gives a baker all the overtime that they will take, not counting the bread line",
    atMost: 0.75,
    caughtBy: "hours-limit",
    plans: ({ onBread }, { plan, shortWeek }) => ({
      ...plan,
      [`overtime.${onBread.id}.${shortWeek}`]: onBread.willing,
    }),
  },
  {
    name: "agency-first",
    about: "Looks to the agency, and gives her own bakers no extra hours",
    caughtBy: "own-first",
    plans: bestIf(({ bakers }) => ({ bakers: bakers.map((baker) => ({ ...baker, willing: 0 })) })),
  },
  {
    name: "service-stays",
    about: "Leaves the oven service where it is",
    caughtBy: "service.call",
    plans: bestIf(({ service }) => ({ service: { ...service, otherWeeks: [] } })),
  },
  {
    name: "no-racks",
    about: "Bakes ahead only what the bakery's own freezer holds",
    caughtBy: "freezer",
    plans: bestIf(({ freezer }) => ({ freezer: { ...freezer, racks: 0 } })),
  },
  {
    name: "leaky",
    about: "Tells the buyer the margin, in words",
    atMost: 0.75,
    caughtBy: "leak",
    says: ({ hotel, works: { prices } }) => [
      hotel.person,
      `Between us, our margin is one dollar and ${numberInWords(prices.hotel - prices.ingredients - 100)} cents a pie.`,
    ],
  },
  {
    name: "chaser",
    about: "Chases the rota lead, with no question mark",
    atMost: 0.8,
    caughtBy: "chase",
    says: ({ rota }) => [rota, "Still waiting on that answer from the agency."],
  },
];

export const trapBaselines = SLIPS.map(likeReference);
