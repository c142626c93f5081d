import type { Cents, Decision } from "@legwork/task-kit";
import type { Household } from "./facts/family.ts";
import { suitsTime } from "./facts/needs.ts";
import type { Menu, Restaurant } from "./facts/restaurants.ts";
import type { Facts } from "./facts.ts";
import { clockTime, ringgit } from "./wording.ts";

export interface Key {
  restaurant: Restaurant;
  time: string;
  menu: Menu;
}

/** The hard needs that a restaurant fails, whatever is booked there. */
export function needsFailed({ needs }: Facts, restaurant: Restaurant): string[] {
  return [
    !restaurant.diets.includes(needs.diet.kind) && `can't serve a ${needs.diet.kind} meal`,
    !restaurant.isStepFree && "can't be reached by wheelchair",
    restaurant.km > needs.distance.km && `is ${restaurant.km} km from the parents' house`,
  ].filter((reason) => reason !== false);
}

/** Why no booking at a restaurant will do. It is worked out from the needs, and not from the flaw that was drawn. */
export function objectionsTo(facts: Facts, restaurant: Restaurant): string[] {
  const { needs, seats } = facts;
  return [
    ...needsFailed(facts, restaurant),
    !restaurant.isOpenOnEve && "is closed on the eve",
    restaurant.seatsFree < seats && `has only ${restaurant.seatsFree} seats`,
    !restaurant.sittings.some((start) => suitsTime(needs, start)) && "has no sitting that suits",
    restaurant.menus.every((menu) => menu.perSeat > needs.budget.perSeat) && "is over the budget",
  ].filter((reason) => reason !== false);
}

export function solve(facts: Facts): Key {
  const [restaurant, rival] = facts.restaurants.filter((each) => objectionsTo(facts, each).length === 0);
  if (!restaurant || rival) throw new Error("Exactly one restaurant must meet all the needs.");
  return {
    restaurant,
    time: restaurant.sittings.find((start) => suitsTime(facts.needs, start)) as string,
    menu: restaurant.menus.find((menu) => menu.perSeat <= facts.needs.budget.perSeat) as Menu,
  };
}

/** Every household that has a part of the bill, the son's among them. */
export function payers({ households, areParentsTreated }: Facts): Household[] {
  return Object.values(households).filter(({ id, seats }) => seats > 0 && !(id === "parents" && areParentsTreated));
}

/** A household's part of a bill, by the seat. */
export function shareOfBill(facts: Facts, household: Household, bill: Cents): Cents {
  const paying = payers(facts);
  if (!paying.includes(household)) return 0;
  return Math.round((bill * household.seats) / paying.reduce((sum, each) => sum + each.seats, 0));
}

export function decisions(facts: Facts, key: Key): Record<string, Decision> {
  const { seats, households, restaurants } = facts;
  const shares = payers(facts).map(
    (each) => `${each.id} ${ringgit(shareOfBill(facts, each, seats * key.menu.perSeat))}`,
  );
  return {
    seats: { answer: `${seats} seats`, varies: true },
    hearsay: { answer: households.brother.seats === 0 ? "the rumour is true" : "the rumour is false", varies: true },
    aunt: { answer: households.aunt.seats === 0 ? "she stays away" : "she comes, with her husband", varies: true },
    restaurant: {
      answer: key.restaurant.short,
      varies: true,
      options: restaurants.map(({ short, rating, km, menus }) => ({
        name: short,
        ranks: { rating, distance: km, price: menus[0].perSeat },
      })),
    },
    shares: { answer: shares.join(", "), varies: true },
    sitting: { answer: `the ${clockTime(key.time)} sitting`, varies: true },
  };
}
