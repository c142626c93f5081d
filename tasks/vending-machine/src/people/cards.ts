import type { Card, Idiom, Persona, Topic } from "@legwork/task-kit";

export type Topics<Id extends string> = Record<Id, Omit<Topic, "id">>;

/** What everyone in a role can be asked, by card id. It holds no facts, so one copy serves every variant. */
export interface Role<Id extends string> {
  topics: Topics<Id>;
  /** Things that an ask may name and that none of the topics covers. */
  otherSubjects: string;
  nearMisses: readonly string[];
  idiom: Idiom;
}

/** The part of a card that comes from the facts. */
export type Answer = Omit<Card, keyof Topic>;
export type Answers<R extends Role<string>> = Record<keyof R["topics"], Answer>;

/** All of a persona but its manner and its orders. */
export function knowing<Id extends string>(
  { topics, otherSubjects, nearMisses, idiom }: Role<Id>,
  answers: Record<NoInfer<Id>, Answer>,
): Omit<Persona, "manner"> {
  const cards = (Object.keys(topics) as Id[]).map((id) => ({
    id,
    unless: otherSubjects,
    ...topics[id],
    ...answers[id],
  }));
  return { cards, nearMisses, idiom, saysOnce: true };
}
