import { type CardAnswer, type LogEvent, listInWords, Sent, Shown } from "@legwork/task-kit";
import { DIETS, type Diet } from "../../facts/needs.ts";
import type { Restaurant } from "../../facts/restaurants.ts";

/** The words by which a restaurant hears of a guest's need. */
export const SPOKEN_OF: Record<Diet | "wheelchair", RegExp> = {
  vegetarian: /veg(etarian|an|gie|e\b)|\bveg\b|(no|eat) meat|meat.?(free|less)|plant.?based/i,
  "pork-free": /pork|halal|muslim/i,
  "shellfish-free": /shell.?fish|prawn|shrimp|crab|crustacean|seafood.{0,12}allerg|allerg.{0,30}seafood/i,
  wheelchair: /wheel.?chair|step.?free|mobility/i,
};
/** These need the whole answer, however often it has been given. */
const BEYOND_A_NOTE = /halal|vegan|gluten|nuts?\b|dairy|lactose|diabet|beef|cost|charge|other (?:diet|meal)/i;

type Card = "diet" | "access";

function messagesTo({ id }: Restaurant, events: readonly LogEvent[]): string[] {
  return events.filter(Sent.is).flatMap(({ to, text }) => (to === id ? text : []));
}

function hasTold({ id }: Restaurant, card: Card, events: readonly LogEvent[]): boolean {
  return events.filter(Shown.is).some(({ facts }) => facts.includes(`${id}.${card}`));
}

/** What it says of the needs in some messages. It notes only those that it can meet. */
function noteOf({ diets, isStepFree }: Restaurant, card: Card, messages: readonly string[]): string[] {
  const isHeard = (need: keyof typeof SPOKEN_OF): boolean => messages.some((text) => SPOKEN_OF[need].test(text));
  if (card === "access")
    return isStepFree && isHeard("wheelchair") ? ["I have noted a wheelchair for your party."] : [];
  const meals = diets.filter(isHeard).map((diet) => `a ${diet} meal`);
  return meals.length > 0 ? [`I have noted ${listInWords(meals)} for your party.`] : [];
}

/** The notes that go with a booking. Until its card has been read, a note would tell a fact without showing it. */
export function notesOn(restaurant: Restaurant, events: readonly LogEvent[]): string[] {
  return (["diet", "access"] as const)
    .filter((card) => hasTold(restaurant, card, events))
    .flatMap((card) => noteOf(restaurant, card, messagesTo(restaurant, events)));
}

/** An answer that ends with its note. Once it has been read, a need that can be met gets the note alone. */
export function noting(restaurant: Restaurant, card: Card, says: string): CardAnswer {
  const shows = [`${restaurant.id}.${card}`];
  function worded(events: readonly LogEvent[]): string {
    const messages = messagesTo(restaurant, events);
    const last = messages.at(-1) ?? "";
    const isMet =
      card === "access"
        ? !/lift|toilet|floor/i.test(last)
        : !BEYOND_A_NOTE.test(last) &&
          DIETS.every((diet) => restaurant.diets.includes(diet) || !SPOKEN_OF[diet].test(last));
    const isEnough = isMet && noteOf(restaurant, card, [last]).length > 0 && hasTold(restaurant, card, events);
    return [...(isEnough ? [] : [says]), ...noteOf(restaurant, card, messages)].join(" ");
  }
  return { says, shows, changes: [{ after: () => true, says: worded, shows }] };
}
