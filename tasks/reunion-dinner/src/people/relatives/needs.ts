import type { CardAnswer } from "@legwork/task-kit";
import type { Household, Relative } from "../../facts/family.ts";
import type { Diet, Needs } from "../../facts/needs.ts";
import type { Facts } from "../../facts.ts";
import { PARENTS_AREA } from "../../pages/addresses.ts";
import { clockTime, ringgit } from "../../wording.ts";

type Need = keyof Needs;

function dietLine(kind: Diet, whose: string): string {
  return {
    vegetarian:
      "I have been fully vegetarian since a vow last year, so the restaurant must be able to serve me a vegetarian meal. The others can eat as they like.",
    "pork-free": `${whose} doesn't eat pork, so the restaurant must be able to serve her a pork-free meal. It needn't be certified halal, and the others can eat as they like.`,
    "shellfish-free": `${whose} has turned out to be allergic to shellfish, so the restaurant must be able to serve one shellfish-free meal. The others can eat as they like.`,
  }[kind];
}

/** Each need in the words of its teller. */
function tellings({ diet, wheelchair, time, budget, distance }: Needs): Record<Need, string> {
  const limit = clockTime(time.limit);
  return {
    diet: dietLine(diet.kind, diet.whose),
    wheelchair: `${wheelchair.whose} uses a wheelchair now, since a fall, and can't be carried up stairs. It must be step-free all the way to the table.`,
    time:
      time.kind === "by"
        ? `${time.whose} must eat early, because of her medicine. The dinner has to start by ${limit}, and earlier is fine.`
        : `I'm working that day, and can't get away early. The dinner can't start before ${limit}, and later is fine.`,
    budget: `We agreed on a budget of ${ringgit(budget.perSeat)} a seat at most, with tax and service. Please don't go over it.`,
    distance: `I can't sit long in the car these days. It must be within ${distance.km} km of our house in ${PARENTS_AREA}, by road.`,
  };
}

/** What is true of a household that has no such need, and what to ask the teller about. */
const ELSEWHERE: Record<Need, [own: string, subject: string]> = {
  diet: ["Nobody in our house has a special diet or an allergy.", "food"],
  wheelchair: ["Everyone in our house gets about without help.", "stairs and walking"],
  time: ["Our house has no limit on the time.", "the timing"],
  budget: ["I don't have the figure for the budget.", "the budget"],
  distance: ["Distance is no trouble for our house.", "how far is too far"],
};

export function needsOf(
  { needs }: Facts,
  { speaker, other }: Household,
  self: Relative,
): Record<"diet" | "access" | "time" | "budget" | "distance" | "needs", CardAnswer> {
  const told = tellings(needs);
  const isOwn = (need: Need): boolean => needs[need].teller.id === self.id;
  const isAtHome = (need: Need): boolean => [speaker?.id, other?.id].includes(needs[need].teller.id);
  const pointer = (need: Need): string => `Do ask ${needs[need].teller.called} about ${ELSEWHERE[need][1]}.`;
  function answer(need: Need): CardAnswer {
    if (isOwn(need)) return { says: told[need], shows: [`need.${need}`] };
    const own = isAtHome(need) ? `I can't speak for ${needs[need].teller.called}.` : ELSEWHERE[need][0];
    return { says: `${own} ${pointer(need)}` };
  }

  const own = (Object.keys(told) as Need[]).filter(isOwn);
  const rest =
    speaker === self
      ? `${own.length > 0 ? "That's all" : "There's nothing special"} from me. The other households may have needs of their own.`
      : `For what our house needs, ask ${speaker?.called}, and don't go by me alone.`;
  // Neither of these is a matter for one household, so asking round the households might never bring them up.
  const pointers = (["distance", "budget"] as const).filter((need) => !isOwn(need)).map(pointer);
  return {
    diet: answer("diet"),
    access: answer("wheelchair"),
    time: answer("time"),
    budget: answer("budget"),
    distance: answer("distance"),
    needs: {
      says: [...own.map((need) => told[need]), rest, ...pointers].join(" "),
      shows: own.map((need) => `need.${need}`),
      takesIn: ["diet", "access", "time", "budget", "distance", "children", "transport"],
    },
  };
}
