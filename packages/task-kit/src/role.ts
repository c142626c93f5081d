import type { Card, Idiom, Topic } from "@legwork/persona-runtime";

export type Topics<Id extends string> = Record<Id, Omit<Topic, "id">>;

/** What everyone in a role can be asked, by card id. It holds no facts, so one copy serves every variant. */
export interface Role<Id extends string> {
  topics: Topics<Id>;
  /** Things that an ask may name and that none of the topics covers. A topic's own `unless` takes its place. */
  otherSubjects: string;
  nearMisses: readonly string[];
  idiom?: Idiom;
  /** Goes before each card's id, as `roofer.`. */
  prefix?: string;
}

/** The part of a card that comes from the facts. */
export type CardAnswer = Omit<Card, keyof Topic>;

/** `name` is the contact's `role`, which the labelled sets call them by. */
export type NamedRole<Id extends string, Name extends string = string> = Role<Id> & { name: Name };

/** Only so that the ids are inferred, and `cardsOf` can insist on an answer for each. */
export function defineRole<Id extends string, Name extends string>(role: NamedRole<Id, Name>): NamedRole<Id, Name> {
  return role;
}

export function cardsOf<Id extends string>(role: Role<Id>, answers: Record<NoInfer<Id>, CardAnswer>): Card[] {
  return (Object.keys(role.topics) as Id[]).map((id) => ({
    id: `${role.prefix ?? ""}${id}`,
    unless: role.otherSubjects,
    ...role.topics[id],
    ...answers[id],
  }));
}
