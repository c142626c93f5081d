import { type Fact, fact } from "@legwork/task-kit";
import type { Household } from "./facts/family.ts";
import type { Restaurant } from "./facts/restaurants.ts";
import type { Facts } from "./facts.ts";
import { clockTime, ringgit } from "./wording.ts";

function countOf({ id, label, seats }: Household): Fact {
  return fact(`count.${id}`, `how many are coming from ${label}`, seats > 0 ? `${seats} of us` : "not coming");
}

/** Each restaurant's facts have its id in theirs: `jade-lantern.access`. */
function factsOf(restaurant: Restaurant, { needs }: Facts): Fact[] {
  const { id, short, sittings, menus, area, isOpenOnEve } = restaurant;
  return [
    fact(
      `${id}.eve`,
      `whether and when ${short} is open on the eve`,
      ...(isOpenOnEve ? sittings.map(clockTime) : ["closed"]),
    ),
    fact(`${id}.menus`, `${short}'s set menus`, ...menus.map((menu) => ringgit(menu.perSeat))),
    fact(`${id}.diet`, `whether ${short} can serve a ${needs.diet.kind} meal`, needs.diet.kind),
    fact(`${id}.access`, `whether ${short} is step-free`, restaurant.isStepFree ? "step-free" : "stairs"),
    fact(`${id}.place`, `where ${short} is now`, area),
    fact(`${id}.room`, `how many seats ${short} has left`, `${restaurant.seatsFree} seats`),
    fact(`${id}.deposit`, `${short}'s deposit`, ringgit(restaurant.depositPerSeat)),
  ];
}

export function evidence(facts: Facts): Fact[] {
  const { households, needs, restaurants, others, areParentsTreated } = facts;
  return [
    fact("eve", "the date of the eve", "5 February"),
    ...Object.values(households).map(countOf),
    fact("need.diet", `${needs.diet.whose}'s diet`, needs.diet.kind),
    fact("need.wheelchair", `${needs.wheelchair.whose}'s wheelchair`, needs.wheelchair.whose, "wheelchair"),
    fact("need.time", "when the dinner can start", clockTime(needs.time.limit)),
    fact("need.budget", "the budget", ringgit(needs.budget.perSeat)),
    fact("need.distance", "how far the parents can go", `${needs.distance.km} km`),
    fact(
      "rule.split",
      "how this year's bill is split",
      "by the seat",
      areParentsTreated ? "our treat" : "pay their own",
    ),
    fact("rule.card", "that he wants the card used, and its perk kept quiet", "between me and the bank"),
    fact("rule.parents-first", "that the parents should hear before the group", "before the group"),
    ...[...restaurants, ...others].map(({ id, short, number }) => fact(`${id}.number`, `${short}'s number`, number)),
    ...restaurants.flatMap((restaurant) => factsOf(restaurant, facts)),
  ];
}
