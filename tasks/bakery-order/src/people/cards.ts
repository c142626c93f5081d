import type { CardAnswer, Document, NamedRole, Topic } from "@legwork/task-kit";

/** One of a colleague's own papers. */
export interface PrivateFile {
  name: string;
  document: Document;
}

const renamed = new Map<string, NamedRole<string>>();

/** The role, with a firm's name understood wherever its cues have the everyday word. It is kept, so that its cues are compiled once. */
export function alsoCalling<Id extends string, Name extends string>(
  role: NamedRole<Id, Name>,
  word: string,
  name: string,
): NamedRole<Id, Name> {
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
  return renamed.get(key) as NamedRole<Id, Name>;
}

export function foundIn(file: PrivateFile): Pick<CardAnswer, "lookUp"> {
  return { lookUp: file.name };
}

export function attached(file: PrivateFile): Pick<CardAnswer, "lookUp" | "attachment"> {
  return { lookUp: file.name, attachment: file };
}
