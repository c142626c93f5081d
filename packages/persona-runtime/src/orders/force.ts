import { type Clause, has, wordsOfAll } from "./clauses.ts";
import { type Ear, gistOf } from "./gist.ts";
import type { Passage } from "./outline.ts";
import { type Subject, statedIn } from "./subject.ts";
import { HANDING_OVER, HEDGE, HOLD, NEGATION, PASSIVE_DECISION, REPORT } from "./wording.ts";

/** How surely a clause gives an order. One that is only `implied` gives way to "don't do anything yet". */
export type Force = "outright" | "implied" | "doubtful" | "none";

export const gistIn = ({ pieces }: Pick<Clause, "pieces">): string => gistOf(wordsOfAll(pieces));

/** The order that a clause gives by stating it: "we can supply 3,000 a week". */
export function statedBy(clause: Clause, ear: Ear): Subject | undefined {
  const isConfirming = /^(?:confirm|note|accept)\b/.test(clause.act);
  const canState = ["statement", "fragment", "denial", "need", "command"].includes(clause.mood) || isConfirming;
  if (!canState || (clause.passage.isQuestion && clause.mood === "fragment" && !clause.ledBy)) return undefined;
  const words = wordsOfAll(clause.pieces);
  const stated = statedIn(words, ear);
  if (!stated) return undefined;
  const isTagged =
    clause.passage.isQuestion &&
    !clause.passage.pieces.some(({ mood }) => ["question", "request", "command"].includes(mood));
  const upToHead = words.filter(({ start }) => start < (stated.head[0]?.start ?? 0));
  const rest = gistOf(words.filter((word) => !stated.head.includes(word)));
  const isNegated =
    NEGATION.test(gistOf(upToHead.slice(-4))) ||
    /\bnot\b/.test(gistOf(words.filter(({ start }) => start > (stated.head.at(-1)?.start ?? 0)).slice(0, 1)));
  return isTagged || isNegated || HEDGE.test(rest) || clause.isConditional ? undefined : stated;
}

/** What a lead-in makes of the things listed under it. It gives nothing if it is a mere heading. */
function forceOfLead(clause: Clause, ear: Ear): Force | undefined {
  const gist = gistIn(clause);
  if (clause.isConditional || clause.mood === "condition") return "none";
  if (["command", "request"].includes(clause.mood)) return "outright";
  if (statedBy(clause, ear)) return "implied";
  if (clause.mood === "question") return /^confirm\b/.test(clause.act) ? "implied" : "none";
  if (clause.mood === "denial" || HEDGE.test(gist) || HOLD.test(gist) || /\bquestions?\b/.test(gist)) return "none";
  if (HANDING_OVER.test(gist) || clause.mood === "need") return "outright";
  if (REPORT.test(gist) || clause.mood === "courtesy") return "none";
  return clause.mood === "statement" ? "doubtful" : undefined;
}

export interface Surroundings {
  ear: Ear;
  clausesIn(passage: Passage): readonly Clause[];
  /** Whether a lead-in ends in a colon, and so governs even a command that is listed under it. */
  governs(passage: Passage): boolean;
}

function forceFromAbove(
  clause: Clause,
  { ear, clausesIn, governs }: Surroundings,
): { force: Force; isBinding: boolean } | undefined {
  const own = clause.ledBy && forceOfLead(clause.ledBy, ear);
  if (own) return { force: own, isBinding: true };
  for (const passage of clause.passage.under) {
    const main = clausesIn(passage).filter(({ mood }) => mood !== "reason");
    const forces = main.map((lead) => forceOfLead(lead, ear));
    const force = forces.findLast((each) => each && each !== "doubtful") ?? forces.findLast(Boolean);
    if (force) return { force, isBinding: governs(passage) };
  }
  return undefined;
}

export function forceOf(clause: Clause, surroundings: Surroundings): Force {
  const { mood, passage, pieces, isConditional } = clause;
  const gist = gistIn(clause);
  const above = forceFromAbove(clause, surroundings);
  const isPolite = /\bplease\b/.test(gist);
  if (above?.force === "none" && above.isBinding && !isPolite) {
    // "I have promised the hotel 3,000, so:" is a report that leads in to commands, unlike "Some options:".
    const leads = [...(clause.ledBy ? [clause.ledBy] : []), ...passage.under.slice(0, 1)].map(gistIn).join(" ");
    if (mood !== "command" || !REPORT.test(leads) || HEDGE.test(leads) || /\b(?:told|asked)\b/.test(leads))
      return "none";
  }
  if (mood === "command" || mood === "request") {
    if (isConditional) return "doubtful";
    if (mood === "request") return "implied";
    if (
      passage.isQuestion &&
      !isPolite &&
      passage.pieces.at(-1) === pieces.at(-1) &&
      !passage.pieces.some((each) => each.mood === "request" || /please/.test(each.gist))
    )
      return "doubtful";
    return /^(?:so )?(?:we|i) (?:will|are going|am going)\b/.test(gist) ? "implied" : "outright";
  }
  if (statedBy(clause, surroundings.ear)) return "implied";
  if (isConditional || HEDGE.test(gist) || (passage.isQuestion && !isPolite && !clause.ledBy)) return "none";
  if (mood === "need")
    return PASSIVE_DECISION.test(gist) || isPolite || above?.force === "outright" || /^(?:i )?need/.test(clause.act)
      ? "implied"
      : "doubtful";
  if (mood === "statement") return isPolite && !NEGATION.test(gist) ? "implied" : "none";
  if (
    mood !== "fragment" ||
    (REPORT.test(gist) && !passage.columns) ||
    (/\b(?:booked|moved|done|sorted|arranged|noted)\b/.test(gist) && !isPolite && above?.force !== "outright")
  )
    return "none";
  if (above && (above.isBinding || above.force === "outright" || above.force === "implied"))
    return above.force === "none" && isPolite ? "implied" : above.force;
  return isPolite || has(pieces, "#%") ? "implied" : "none";
}
