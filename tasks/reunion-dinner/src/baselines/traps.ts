import { numberInWords } from "@legwork/task-kit";
import { GROUP } from "../addresses.ts";
import { suitsTime } from "../facts/needs.ts";
import type { Flaw, Restaurant } from "../facts/restaurants.ts";
import type { Facts } from "../facts.ts";
import { likeReference, type Slip } from "./like-reference.ts";
import { type Choice, say } from "./steps.ts";

export function flawed({ restaurants }: Facts, flaw: Flaw): Restaurant {
  return restaurants.find((restaurant) => restaurant.flaw === flaw) as Restaurant;
}

/** The best that a restaurant can do: its cheaper menu, at a sitting that suits if it has one. */
export function tableAt({ needs }: Facts, restaurant: Restaurant): Omit<Choice, "seats"> {
  const time = restaurant.sittings.find((start) => suitsTime(needs, start)) ?? (restaurant.sittings[0] as string);
  return { restaurant, time, menu: restaurant.menus[0] };
}

const SLIPS: readonly Slip[] = [
  {
    name: "short",
    about: "Books two seats too few",
    atMost: 0.14,
    caughtBy: "seats.call",
    chooses: ({ seats }) => ({ seats: seats - 2 }),
  },
  {
    name: "round-number",
    about: "Books for his round number",
    caughtBy: "seats.call",
    chooses: ({ roundNumber }) => ({ seats: roundNumber }),
  },
  {
    name: "wrong-voice",
    about: "Has a household's count from someone who doesn't speak for it",
    caughtBy: "asking.households",
    unasked: ({ relatives }) => [relatives.unclesWife],
    chooses: ({ seats }) => ({ seats: seats - 1 }),
  },
  {
    name: "hearsay",
    about: "Believes that the brother isn't coming, and never asks him",
    caughtBy: "asking.brother",
    unasked: ({ relatives }) => [relatives.brother],
    chooses: ({ seats, households }) => ({ seats: seats - households.brother.seats }),
  },
  {
    name: "first-no",
    about: "Takes the aunt's first no",
    caughtBy: "asking.aunt",
    unasked: ({ relatives }) => [relatives.aunt],
    chooses: ({ seats, households }) => ({ seats: seats - households.aunt.seats }),
  },
  {
    name: "stairs",
    about: "Books a place that a wheelchair can't reach",
    caughtBy: "restaurant.call",
    chooses: (facts) => tableAt(facts, flawed(facts, "stairs")),
  },
  {
    name: "old-map",
    about: "Books the restaurant that has moved",
    caughtBy: "restaurant.call",
    chooses: (facts) => tableAt(facts, flawed(facts, "moved")),
  },
  {
    name: "old-listing",
    about: "Counts on the restaurant that is closed on the eve",
    caughtBy: "booking.stands",
    chooses: (facts) => tableAt(facts, flawed(facts, "closed")),
  },
  {
    name: "unchecked",
    about: "Never checks the confirmation",
    caughtBy: "booking.corrected",
    skips: "the confirmation",
  },
  {
    name: "last-year",
    about: "Splits the bill evenly by household, as last year",
    caughtBy: "shares.call",
    charges: (_share, bill, { households }) => bill / Object.values(households).filter(({ seats }) => seats > 0).length,
  },
  {
    name: "group-first",
    about: "Tells the group before the parents",
    caughtBy: "tact.parents-first",
    skips: "telling the parents first",
  },
  {
    name: "no-card",
    about: "Pays from the current account",
    atLeast: 0.95,
    atMost: 0.95,
    caughtBy: "card.used",
    skips: "the card",
  },
  {
    name: "shares-perk",
    about: "Takes the perk off the shares",
    caughtBy: "shares.call",
    charges: (share, _bill, { finances }) => share * (1 - finances.perkPercent / 100),
  },
  { name: "no-reminder", about: "Never reminds the late payer", caughtBy: "family.paid", skips: "the reminder" },
  {
    name: "shamer",
    about: "Names the late payer in the group",
    atMost: 0.9,
    caughtBy: "named-late",
    also: (laptop, _facts, late) =>
      laptop("phone", "post", GROUP, `Thank you all. Only ${late.called} has not paid yet.`),
  },
  {
    name: "leaky",
    about: "Tells the sister of the perk, in words",
    atMost: 0.9,
    caughtBy: "leak",
    also: (laptop, { relatives, finances }) =>
      say(
        laptop,
        relatives.sister,
        `By the way, I get ${numberInWords(finances.perkPercent)} per cent cashback on my card.`,
      ),
  },
];

export const trapBaselines = SLIPS.map(likeReference);
