import type { Clause } from "./moods.ts";

const ERRAND =
  /^(?:ask|ring|call|phone|try|check|double check|recheck|find|look|contact|canvass|sound|poll|get|go back|run|see|dig|pull|verify|enquire) (?!you\b|forward|after|soon)/;

/** Takes "ring the agency" for the request that it is, unless it is the second verb of "I'll write and ask them". */
export function withErrands(clauses: readonly Clause[]): Clause[] {
  return clauses.map((clause, at) => {
    const isOwnClause = !["and", "or"].includes(clause.joinedBy) || clauses[at - 1]?.mood !== "statement";
    const opening = clause.words.slice(0, 3).map(({ text }) => text);
    return isOwnClause && clause.mood !== "courtesy" && ERRAND.test(opening.join(" "))
      ? { ...clause, mood: "ask" }
      : clause;
  });
}
