import type { Card, Topic } from "@legwork/task-kit";

/** What one role can be asked. It is the same in every variant, and holds no facts. */
export interface Role<Name extends string> {
  name: string;
  topics: Record<Name, Omit<Topic, "id">>;
  /** Things that an ask may name and that none of the topics covers. A topic can give its own list instead. */
  otherSubjects: string;
  nearMisses: readonly string[];
}

/** The part of a card that comes from the facts. */
export type Answer = Omit<Card, keyof Topic>;

export function defineRole<Name extends string>(role: Role<Name>): Role<Name> {
  return role;
}

export function cardsOf<Name extends string>(role: Role<Name>, answers: Record<NoInfer<Name>, Answer>): Card[] {
  return (Object.keys(role.topics) as Name[]).map((name) => ({
    id: `${role.name}.${name}`,
    unless: role.otherSubjects,
    ...role.topics[name],
    ...answers[name],
  }));
}
