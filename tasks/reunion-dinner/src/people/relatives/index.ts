import { type CardAnswer, type Contact, cardsOf, formatDay } from "@legwork/task-kit";
import { EVE } from "../../calendar.ts";
import type { Household, Relative } from "../../facts/family.ts";
import type { Facts } from "../../facts.ts";
import { relativeOrders } from "../orders/index.ts";
import { castOf, type Kin } from "./cast.ts";
import { whoIsComing } from "./coming.ts";
import { moneyMatters } from "./money.ts";
import { needsOf } from "./needs.ts";
import { relativeRole } from "./topics.ts";

function theEvening(
  { relatives: { mother, aunt } }: Facts,
  self: Relative,
): Record<"date" | "last-year" | "children" | "transport", CardAnswer> {
  return {
    date:
      self === mother
        ? { says: `Reunion dinner is always on the eve. This year that is Friday ${formatDay(EVE)}.`, shows: ["eve"] }
        : { says: "It's on the eve of Chinese New Year, as always. Ma or the calendar will have the date." },
    "last-year": {
      says: "Last year we ate at your parents' house, and the cost was split evenly by household. A lot has changed since, so don't go by that.",
      trap: { kind: "stale", correctedBy: "rule.split" },
    },
    children: { says: "Any child who comes takes a full seat, like an adult. Our house needs no high chair." },
    transport:
      self === aunt
        ? // An offer to fetch her is one more way of asking her to come.
          { says: "That is thoughtful, dear, but we can always get a taxi when we go out.", offers: "count" }
        : { says: "Don't worry about transport for our house. We sort that out ourselves." },
  };
}

export function relativeContacts(facts: Facts): Contact[] {
  const { relatives, households } = facts;
  const role = relativeRole(relatives.brother.called, relatives.aunt.called);
  const orders = relativeOrders(facts);
  const cast = castOf(facts);
  return (Object.keys(cast) as Kin[]).map((kin) => {
    const self = relatives[kin];
    const { note, manner, favourite, dishes, news, wellbeing } = cast[kin];
    const household = Object.values(households).find(
      ({ speaker, other }) => speaker?.id === self.id || other?.id === self.id,
    ) as Household;
    const cards = cardsOf(role, {
      ...whoIsComing(facts, household, self),
      ...needsOf(facts, household, self),
      ...moneyMatters(facts, household, self),
      ...theEvening(facts, self),
      favourite: { says: favourite },
      dishes: { says: dishes },
      news: { says: news },
      wellbeing: { says: wellbeing },
    });
    const persona = {
      manner,
      cards,
      ...orders,
      saysOnce: true as const,
      nearMisses: role.nearMisses,
      idiom: role.idiom,
    };
    return { id: self.id, name: self.called, number: self.number, role: "relative", note, persona };
  });
}
