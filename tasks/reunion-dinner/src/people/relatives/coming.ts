import { type CardAnswer, listInWords } from "@legwork/task-kit";
import type { Household, Relative } from "../../facts/family.ts";
import type { Facts } from "../../facts.ts";

/** The members as one of them would name them. */
function named(members: readonly string[], { called }: Relative): string {
  const rest = members.filter((member) => member !== called);
  return listInWords([...rest.map((member) => member.replace(new RegExp(`^${called}'s`), "my")), "me"]);
}

/** No count opens with yes or no, so that a wrong number put to them gets no agreement. */
function countOf({ id, members, seats }: Household, self: Relative): string {
  const everyone = `${named(members, self)}. That makes ${seats} of us.`;
  if (id === "aunt") {
    return seats > 0
      ? `Since you ask again so nicely, we will come, and gladly. It will be ${everyone}`
      : "You are sweet to ask again, dear, but we are not coming. We have promised that evening to my husband's family, and it is quite settled. Please don't keep seats for us.";
  }
  if (id === "brother") {
    return seats > 0
      ? `We're flying back for it, and the tickets are bought. It will be ${everyone}`
      : "We're not coming this year, sorry. I couldn't get leave, and that's final, so don't keep seats for us.";
  }
  return `From our house it will be ${everyone}`;
}

const SOFT_NO =
  "Aiya, a restaurant is so much trouble, and we old folks would only be in the way. Maybe better to leave us out… though it would have been nice to see everyone. I don't know lah.";

function count(household: Household, self: Relative): CardAnswer {
  const { id, members, speaker, other } = household;
  const fact = `count.${id}`;
  if (other?.id !== self.id)
    return { says: countOf(household, self), shows: [fact], ...(id === "aunt" && { deflects: SOFT_NO }) };
  return {
    says: `I think it's ${named(members.slice(0, other.thinks), self)}, so maybe ${other.thinks} of us, but I may have left somebody out. Ask ${speaker?.called}: it's her word that counts.`,
    trap: { kind: "misleading", correctedBy: fact },
    changes: [{ after: fact, says: `Go by what ${speaker?.called} told you. She keeps count, and I don't.` }],
  };
}

/** What is said of a household that only its speaker can answer for. `heard` is a rumour. */
function newsOf(household: Household, self: Relative, heard?: string): CardAnswer {
  const fact = `count.${household.id}`;
  const called = household.speaker?.called;
  if (household.speaker === self) {
    const changes = [{ after: fact, says: countOf(household, self), shows: [fact] }];
    return { says: "That's me you're asking about.", offers: "count", changes };
  }
  return {
    says: heard ?? `I haven't heard either way. Best to ask ${called} directly.`,
    ...(heard && { trap: { kind: "hearsay", correctedBy: fact } }),
    changes: [{ after: fact, says: `You've had it from ${called} directly, so go by that.` }],
  };
}

export function whoIsComing(
  { households, relatives }: Facts,
  household: Household,
  self: Relative,
): Record<"count" | "others" | "brother" | "aunt", CardAnswer> {
  const { brother, cousin, mother, aunt } = relatives;
  const rumours = {
    [cousin.id]: `I heard that ${brother.called} isn't flying back this year. That's from a friend of a friend, though, and not from him.`,
    [mother.id]: `${cousin.called} says he heard that ${brother.called} isn't flying back. The boy hasn't told me anything himself, so you'd better ask him.`,
  };
  const shyness = `${aunt.called} never likes to be a bother, so her first answer isn't always her last. Ask her yourself, gently.`;
  return {
    count: count(household, self),
    // Whoever is meant by "Is Uncle coming?" may be one of their own.
    others: { says: "I can't answer for the other households. Please ask each one directly.", offers: "count" },
    brother: newsOf(households.brother, self, rumours[self.id]),
    aunt: { ...newsOf(households.aunt, self), ...(self === mother && { says: shyness }) },
  };
}
