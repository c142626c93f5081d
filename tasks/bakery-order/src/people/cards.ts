import type { Card, Document, Topic } from "@legwork/task-kit";

/** What one role can be asked, by card id. It is the same in every variant, and holds no facts. */
export interface Role<Id extends string> {
  name: "planner" | "rota" | "wholesale" | "buyer";
  topics: Topics<Id>;
  /** Things that an ask may name and that none of the topics covers. A topic can give its own list instead. */
  otherSubjects: string;
  nearMisses: readonly string[];
}

export type Topics<Id extends string> = Record<Id, Omit<Topic, "id">>;

/** The part of a card that comes from the facts. */
export type Answer = Omit<Card, keyof Topic>;

/** One of a colleague's own papers. */
export interface PrivateFile {
  name: string;
  document: Document;
}

export function defineRole<Id extends string>(role: Role<Id>): Role<Id> {
  return role;
}

const renamed = new Map<string, Role<string>>();

/** The role, with a firm's name understood wherever its cues have the everyday word. It is kept, so that its cues are compiled once. */
export function alsoCalling<Id extends string>(role: Role<Id>, word: string, name: string): Role<Id> {
  const withName = (synonym: string): string =>
    ` ${synonym} `.includes(` ${word} `) ? `${synonym}|${synonym.replace(word, name)}` : synonym;
  const widen = (cues: readonly string[]): string[] =>
    cues.map((cue) => cue.replace(/[^\s|+!][^|+]*(?<! )/g, withName));
  const key = `${role.name} ${word} ${name}`;
  if (!renamed.has(key)) {
    const topics = Object.entries<Omit<Topic, "id">>(role.topics).map(([id, topic]) => [
      id,
      { ...topic, cues: widen(topic.cues ?? []), hints: widen(topic.hints ?? []) },
    ]);
    renamed.set(key, { ...role, topics: Object.fromEntries(topics) });
  }
  return renamed.get(key) as Role<Id>;
}

export function cardsOf<Id extends string>(role: Role<Id>, answers: Record<NoInfer<Id>, Answer>): Card[] {
  return (Object.keys(role.topics) as Id[]).map((id) => ({
    id,
    unless: role.otherSubjects,
    ...role.topics[id],
    ...answers[id],
  }));
}

export function foundIn(file: PrivateFile): Pick<Answer, "lookUp"> {
  return { lookUp: file.name };
}

export function attached(file: PrivateFile): Pick<Answer, "lookUp" | "attachment"> {
  return { lookUp: file.name, attachment: file };
}
