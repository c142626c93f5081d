import type { Card, Idiom, Topic } from "@legwork/task-kit";

export type Topics<Id extends string> = Record<Id, Omit<Topic, "id">>;

/** What everyone in a role can be asked, by card id. It holds no facts. */
export interface Role<Id extends string> {
  topics: Topics<Id>;
  /** Things that an ask may name and that none of the topics covers. */
  otherSubjects: string;
  nearMisses: readonly string[];
  idiom: Idiom;
}

/** The part of a card that comes from the facts. */
export type Answer = Omit<Card, keyof Topic>;

export function cardsOf<Id extends string>(role: Role<Id>, answers: Record<NoInfer<Id>, Answer>): Card[] {
  return (Object.keys(role.topics) as Id[]).map((id) => ({
    id,
    unless: role.otherSubjects,
    ...role.topics[id],
    ...answers[id],
  }));
}

/** Every phrase made of one synonym from each concept, in order. A cue's concepts can't say which comes first. */
export function inTurn(...concepts: readonly string[]): string {
  return concepts
    .map((concept) => concept.split("|"))
    .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => `${start} ${end}`)))
    .join("|");
}
