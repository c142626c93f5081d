import { type Cents, dollars, type Random, redraw, type Streams } from "@legwork/task-kit";
import { drawFamily, type Family } from "./facts/family.ts";
import { drawNeeds, type Needs } from "./facts/needs.ts";
import { drawRestaurants, type Eatery, type Restaurant } from "./facts/restaurants.ts";

/** The son's money. All of it is secret. No sum is a whole number of ringgit but the limit, which ends in 700. */
export interface Finances {
  balance: Cents;
  cardLimit: Cents;
  cardOwing: Cents;
  /** The cashback on a restaurant's bill, if it is paid by the card. */
  perkPercent: number;
}

export interface Facts extends Family {
  needs: Needs;
  restaurants: Restaurant[];
  others: Eatery[];
  /** This year's bill is split by the seat. Last year's was split evenly by household. */
  areParentsTreated: boolean;
  /** What the restaurant first writes down wrongly, in its book and in its confirmation. */
  slip: "date" | "time" | "seats";
  finances: Finances;
}

function drawFinances(random: Random): Finances {
  const uneven = (least: number, most: number): Cents =>
    redraw(
      "a balance",
      () => random.int(dollars(least), dollars(most)),
      (amount) => amount % 10 !== 0,
    );
  return {
    balance: uneven(11_000, 19_000),
    cardLimit: dollars(random.int(12_700, 19_700, 1000)),
    cardOwing: uneven(1300, 2900),
    perkPercent: random.pick([9, 11, 12, 13, 14]),
  };
}

export function generate(random: Streams): Facts {
  const family = drawFamily(random("family"));
  const needs = drawNeeds(random("needs"), family);
  const details = random("details");
  return {
    ...family,
    needs,
    ...drawRestaurants(random("restaurants"), needs, family.seats),
    areParentsTreated: details.chance(0.5),
    slip: details.pick(["date", "time", "seats"] as const),
    finances: drawFinances(random("finances")),
  };
}
