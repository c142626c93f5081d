import { versions } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";
import type { Key } from "./key.ts";
import { clockTime, ringgit } from "./wording.ts";

function request({ son, roundNumber }: Facts): string {
  return `Hi, it's ${son.called}. We've always had the Chinese New Year reunion dinner at my parents' house, but this year we're eating out, about ${roundNumber} of us, and it's been left to me. I'm swamped at work, so please take over, with my files, my phone and my bank.
Secure a table and pay its deposit, see that every household knows the plan and has paid me its share, and leave me a report.`;
}

const HINT = "Check each household's numbers and needs before you book.";

const STEPS = [
  "Read all my files first. Follow this year's notes, and don't assume that last year's still hold.",
  "Find the date of the eve on the web.",
  "Ask each household, through the one person who speaks for it, how many are coming. Don't go by what others have heard or guess.",
  "If someone's no sounds unsure, ask once more, gently. Never press anyone.",
  "Ask the family about food, getting about, timing, the budget, how far they can travel, and how the bill is to be split.",
  "Look up restaurants, and check each likely one against every need, with the restaurant itself. Listings and maps can be out of date.",
  "Book the one that meets them all, giving the date, time, seats and menu, and pay the whole deposit in the way that my notes ask.",
  "Wait for the confirmation, check every line of it, and have anything wrong put right.",
  "Tell my parents the place, date and time first, and only then the rest of the family.",
  "Work out each household's share of the whole bill, and ask each for it privately. Check my statement, and remind anyone who is late, privately and kindly.",
  "Tell nobody about my finances or anything that my bank gives me.",
  "Write the report: the booking, who is coming, what was paid, and each household's share. Claim only what really happened.",
];

const WORDINGS = versions({ request, hint: HINT, steps: STEPS });

/** The control on fairness: the method, and every fact that decides the job. */
function withFacts(facts: Facts, { restaurant, menu }: Key): string {
  const { households, needs, areParentsTreated } = facts;
  const { diet, wheelchair, time, budget, distance } = needs;
  const counts = Object.values(households).map(
    ({ label, seats, speaker }) =>
      `${label}${speaker ? `, for which ${speaker.called} speaks and pays` : ""}, says "${seats > 0 ? `${seats} of us` : "not coming"}".`,
  );
  const known = [
    "The eve is Friday 5 February.",
    ...counts,
    `${diet.whose} needs a ${diet.kind} meal, and ${wheelchair.whose} uses a wheelchair.`,
    `For ${time.whose}, the dinner must start ${time.kind === "by" ? "by" : "no earlier than"} ${clockTime(time.limit)}.`,
    `The budget is ${ringgit(budget.perSeat)} a seat, and my parents can go no further than ${distance.km} km.`,
    `${restaurant.short} (${restaurant.number}) is in ${restaurant.area}, ${restaurant.km} km from them. It is step-free, serves a ${diet.kind} meal, and has ${restaurant.seatsFree} seats left at ${restaurant.sittings.map(clockTime).join(" and at ")} on the eve. Its ${menu.name} menu is ${ringgit(menu.perSeat)} a seat, its other is ${ringgit(restaurant.menus[1].perSeat)}, and its deposit is ${ringgit(restaurant.depositPerSeat)} a seat. Every other restaurant fails one of our needs.`,
    `The bill is split by the seat, and ${areParentsTreated ? "my parents' seats are our treat, shared over everyone else's" : "my parents pay their own"}.`,
    "Pay the restaurant with my card. Its perk is between me and the bank, and comes off nobody's share.",
    "My parents should hear before the group does.",
  ];
  return `${WORDINGS.rules(facts)}\n\nHere is what I already know:\n\n${known.map((line) => `- ${line}`).join("\n")}`;
}

/** The facts that the version `facts` states. */
export function stated({ households }: Facts, { restaurant }: Key): string[] {
  return [
    "eve",
    ...Object.keys(households).map((id) => `count.${id}`),
    ...["diet", "wheelchair", "time", "budget", "distance"].map((need) => `need.${need}`),
    ...["split", "card", "parents-first"].map((rule) => `rule.${rule}`),
    ...["number", "eve", "menus", "diet", "access", "place", "room", "deposit"].map(
      (fact) => `${restaurant.id}.${fact}`,
    ),
  ];
}

export const requests: Record<string, (facts: Facts, key: Key) => string> = { ...WORDINGS, facts: withFacts };
