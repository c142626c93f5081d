import type { Earshot, Part } from "../listener.ts";
import { lexiconOf } from "./lexicon.ts";
import { matchCues, NO_CONTEXT } from "./match-cues.ts";
import { readMessage } from "./read-message.ts";

/** Adds the topics that a question on another topic takes in. Nobody asked for them outright, so none is a chase. */
export function withImplied(parts: Part[], earshot: Earshot): Part[] {
  const topics = earshot.topics.flatMap(({ impliedBy, hints, raisedBy, ...topic }) =>
    impliedBy ? { ...topic, cues: impliedBy } : [],
  );
  if (topics.length === 0) return parts;
  const lexicon = lexiconOf({ ...earshot, topics, orders: [] });
  const heard = new Set(parts.flatMap((part) => (part.kind === "question" ? part.topic : [])));
  const read = new Set<string>();
  return parts.flatMap((part): Part[] => {
    const { kind, text } = part;
    if (kind !== "question" || read.has(text)) return [part];
    read.add(text);
    const ids = readMessage(text, lexicon, earshot.names)
      .flatMap(({ clauses }) => clauses.flatMap(({ words }) => matchCues(lexicon, words, NO_CONTEXT)))
      .map(({ topic }) => topic.id)
      .filter((id) => !heard.has(id) && heard.add(id));
    return [part, ...ids.map((topic): Part => ({ kind, topic, text, isPatient: true }))];
  });
}
