import { GRAMMAR_WORDS } from "../offline-listener/english.ts";
import { type Clause, isAside } from "./clauses.ts";
import { type Ear, gistOf } from "./gist.ts";
import type { Passage } from "./outline.ts";
import { gistIn, has, wordsOfAll } from "./pieces.ts";
import { type Subject, statedIn } from "./subject.ts";
import {
  CAN_YOU,
  CARRY_OUT,
  CHANGE,
  DECIDED,
  DECISION,
  DESCRIBES,
  DETAIL,
  DONE,
  HANDING_OVER,
  HEDGE,
  HOLD,
  INFORMATION,
  NEGATION,
  NO_LONGER,
  PASSIVE_DECISION,
  PLAINLY_ACTS,
  POINTS_BACK,
  POINTS_DOWN,
  REPORT,
} from "./wording.ts";

/** How surely a clause gives an order. One that is only `implied` gives way to "don't do anything yet". */
export type Force = "outright" | "implied" | "doubtful" | "none";

export interface Surroundings {
  ear: Ear;
  clauses: readonly Clause[];
  clausesIn(passage: Passage): readonly Clause[];
}

/** What a lead-in makes of the things under it. One that `isBinding` has its way even with a command. */
interface Lead {
  force: Force;
  isBinding: boolean;
  /** It speaks of the writer's own side. */
  isOwn?: boolean;
}

const MOST_STRANGERS = 3;
const TERSE = 6;

const isPolite = (clause: Clause): boolean => /\bplease\b/.test(gistIn(clause));

/** "You need 3,200 a week?" is a question by its mark alone. */
function isTagged({ passage }: Clause): boolean {
  return (
    passage.isQuestion &&
    ![passage, ...passage.under, passage.opener]
      .flatMap((each) => each?.pieces ?? [])
      .some(({ mood }) => ["question", "request"].includes(mood)) &&
    !(passage.opener && CAN_YOU.test(gistIn(passage.opener))) &&
    !/\bplease\b|^(?:@ )?(?:is it ok|(?:may|can|could) i)\b|\b(?:would|will|could) you$/.test(gistIn(passage))
  );
}

/** The order that a clause gives by stating it: "we can supply 3,000 a week". */
export function statedBy(clause: Clause, ear: Ear): Subject | undefined {
  const canState =
    !isAside(clause.mood) &&
    (!["question", "courtesy"].includes(clause.mood) || /^(?:confirm|note) (?:that )?(?:we|our)\b/.test(clause.act));
  const [lead] = clause.passage.under;
  // Under "For week 2:", a statement needs no period of its own.
  const isHeaded = lead?.endsInColon && /^(?:for |in )?%$/.test(gistIn(lead)) && !has(clause.pieces, "%");
  const words = wordsOfAll([...clause.pieces, ...(isHeaded ? lead.pieces : [])]);
  const stated = canState && !clause.isConditional && !isTagged(clause) ? statedIn(words, ear) : undefined;
  if (!stated) return undefined;
  const from = words.indexOf(stated.head[0] as (typeof words)[number]);
  const to = from + stated.head.length;
  const isNegated = NEGATION.test(gistOf(words.slice(Math.max(0, from - 4), from))) || words[to]?.text === "not";
  const before = gistOf(words.slice(0, from));
  const isHedged =
    HEDGE.test(before.replace(/would be$/, "")) ||
    HEDGE.test(gistOf(words.slice(to))) ||
    /\b(?:think|see|given|gave|sent|passed|emailed|told|said|says|reckons?|thinks|heard|asked(?! me to)|wants?)\b/.test(
      before,
    );
  const opening = gistIn({
    pieces: clause.passage.pieces.slice(0, 6).filter(({ start }) => start <= (words[0]?.start ?? 0)),
  });
  const isRetold =
    /\b(?:i have noted|you (?:said|say|confirmed|told|have)|your confirmation|for my (?:own )?records|tells me|told me|thanks for \w+ing that|looks (?:right|good|fine|correct)|all there|i (?:can )?see|looked (?:at|over|through)|now shows)\b/.test(
      opening,
    ) && !/^(?:so |but )?(?:we|i)\b/.test(gistIn(clause));
  const isPast =
    /^(?:we|i) \w+ed$/.test(gistOf(stated.head)) || /\blast (?:year|christmas|december)\b/.test(gistIn(clause));
  return isPast || isNegated || isRetold || isHedged ? undefined : stated;
}

/** It gives nothing for a mere heading. */
function leadOf(clause: Clause, ear: Ear): Lead | undefined {
  const { mood, passage, subject } = clause;
  const gist = gistIn(clause);
  const leadsOn = passage.isOpen || clause.pieces.at(-1) !== passage.pieces.at(-1);
  if (clause.isConditional || mood === "condition") return { force: "none", isBinding: leadsOn };
  if (mood === "command" || mood === "request")
    return {
      force: /\b(?:scenarios?|options|draft|ideas)\b/.test(gist) ? "none" : "outright",
      isBinding: leadsOn || POINTS_DOWN.test(gist),
    };
  if (statedBy(clause, ear)) return { force: "implied", isBinding: leadsOn };
  if (mood === "question")
    return { force: /^confirm (?:the following|these)/.test(clause.act) ? "implied" : "none", isBinding: true };
  if (HOLD.test(gist) || HEDGE.test(gist) || (/\bquestions?\b/.test(gist) && !HANDING_OVER.test(gistIn(passage))))
    return { force: "none", isBinding: leadsOn || !has(clause.pieces, "#") };
  if (mood === "denial") return { force: "none", isBinding: leadsOn && !subject };
  if (HANDING_OVER.test(gist) || mood === "need")
    return { force: "outright", isBinding: leadsOn || mood === "fragment" };
  // "I have promised the hotel 3,000, so:" leads in to commands, unlike "I have told Lena to:".
  if (
    REPORT.test(gist) ||
    mood === "courtesy" ||
    (mood === "fragment" && DESCRIBES.test(gist) && !has(clause.pieces, "%"))
  )
    return leadsOn || mood === "fragment" ? { force: "none", isBinding: /\b(?:told|asked)\b/.test(gist) } : undefined;
  return mood === "statement" && leadsOn
    ? {
        force: "doubtful",
        isBinding: false,
        isOwn:
          /\b(?:we|our|here|i can|i will|mine|these are|yes|deal|firm|pleased|glad|good news)\b/.test(gist) &&
          !NEGATION.test(gist),
      }
    : undefined;
}

function leadAbove(clause: Clause, { ear, clausesIn }: Surroundings): Lead | undefined {
  let vaguest: Lead | undefined;
  for (const level of [clause.ledBy ? [clause.ledBy] : [], ...clause.passage.under.map(clausesIn)]) {
    const leads = level.flatMap((each) => (each.mood === "reason" ? [] : (leadOf(each, ear) ?? [])));
    const lead = leads.findLast(({ force }) => force !== "doubtful");
    if (lead) return lead;
    vaguest ??= leads.at(-1);
  }
  return vaguest;
}

function forceOfCommand(clause: Clause, { verbs }: Ear): Force {
  // With no figure and no verb of ordering, "please thank the cold store" only mentions it.
  const isOrdering =
    verbs.has(clause.act.split(" ", 1)[0] ?? "") ||
    /ing\b/.test(clause.act.split(" ", 1)[0] ?? "") ||
    DECISION.test(clause.act) ||
    NO_LONGER.test(clause.act);
  if (!isOrdering && !has(clause.pieces, "#%") && !clause.passage.isLead) return "none";
  const { pieces } = clause.passage;
  const labels = pieces[0]?.mood === "fragment" ? pieces.slice(0, 1) : [];
  if (HEDGE.test(gistIn({ pieces: labels }))) return "none";
  if (clause.isConditional || (isTagged(clause) && clause.pieces.at(-1) === clause.passage.pieces.at(-1)))
    return "doubtful";
  return clause.mood === "request" || /^(?:so )?(?:we|i) (?:will|are going to|am going to)\b/.test(gistIn(clause))
    ? "implied"
    : "outright";
}

/** "I'd like the service date" and "rack prices please" have an order's form, and "make sure that nobody…" has too. */
function asksToKnow({ pieces, act, mood, passage, subject }: Clause): boolean {
  const own = pieces.filter((piece) => piece.mood === mood).slice(0, mood === "fragment" ? undefined : 1);
  if (/^(?:make sure|ensure)\b/.test(act))
    return NEGATION.test(act) || (subject?.isHint !== false && !act.includes("#"));
  const isListing = passage.rows !== undefined || (passage.isLead && mood === "fragment");
  const hasAmount = has(own, "#") && (mood !== "fragment" || subject?.isHint === false || has(own, "%"));
  return !isListing && !hasAmount && !PLAINLY_ACTS.test(act) && INFORMATION.test(gistIn({ pieces: own }));
}

/** "Please update the rota", just after a list, is the list's lead-in as much as anything above it. */
function isToldAfter(clause: Clause, { clauses }: Surroundings): boolean {
  const [lead] = clause.passage.under;
  const next = lead?.endsInColon
    ? clauses.slice(clauses.indexOf(clause)).find(({ passage }) => !passage.under.includes(lead))
    : undefined;
  return next?.mood === "command" && !next.subject && CARRY_OUT.test(next.act) && POINTS_BACK.test(next.act);
}

function isAmongDecisions(clause: Clause, { clauses }: Surroundings): boolean {
  const at = clauses.indexOf(clause);
  return clauses
    .slice(Math.max(0, at - 8), at)
    .some(
      (each) =>
        /\b(?:(?:confirming|here (?:is|are)) (?:the|my) decisions?|what i (?:have )?decided|act on (?:it|this|these))\b/.test(
          gistIn(each),
        ) && !NEGATION.test(gistIn(each)),
    );
}

export function forceOf(clause: Clause, surroundings: Surroundings): Force {
  const { mood, passage, pieces, subject } = clause;
  const gist = gistIn({ pieces: pieces.filter(({ isBracketed, gist }) => !isBracketed || !/[#%]/.test(gist)) });
  const lead = leadAbove(clause, surroundings);
  const isTold =
    isPolite(clause) || (lead?.force === "outright" && lead.isBinding) || isToldAfter(clause, surroundings);
  if (lead?.force === "none" && !isPolite(clause) && (lead.isBinding || mood !== "command")) return "none";
  if (asksToKnow(clause) && !statedBy(clause, surroundings.ear)) return "none";
  const commanded = mood === "command" || mood === "request" ? forceOfCommand(clause, surroundings.ear) : undefined;
  if (commanded && (commanded !== "none" || !/^(?:\w+ )?(?:we|i) /.test(gist))) return commanded;
  if (statedBy(clause, surroundings.ear)) return "implied";
  const isAsked = passage.isQuestion && !isPolite(clause) && (isTagged(clause) || !clause.ledBy);
  if (clause.isConditional && mood === "fragment" && isTold) return "doubtful";
  if (clause.isConditional || isAsked || (HEDGE.test(gist) && !passage.rows)) return "none";
  if (mood === "need" && /\baccording|\bat (?:most|least)\b/.test(gist)) return "none";
  if (mood === "need" && /\b(?:figures|numbers|answer|hours)\b/.test(gist) && !has(pieces, "#")) return "none";
  if (mood === "need")
    return isTold || PASSIVE_DECISION.test(gist) || /^(?:i )?need|after all/.test(clause.act) ? "implied" : "doubtful";
  if (mood === "statement") {
    const isItem = passage.startsLine && passage.under.length > 0 && pieces[0] === passage.pieces[0];
    if (
      isItem &&
      isTold &&
      subject &&
      has(pieces, "#") &&
      ![NEGATION, REPORT, DESCRIBES].some((each) => each.test(gist))
    )
      return "implied";
    if (NEGATION.test(gist) || REPORT.test(gist) || !subject || !has(pieces, "#%")) return "none";
    if (isPolite(clause) || (isTold && CHANGE.test(gist))) return "implied";
    if (DECIDED.test(gist) && subject.isHint === false && isAmongDecisions(clause, surroundings)) return "implied";
    const isSpecific = has(pieces, "#") && has(pieces, "%") && (!subject.isHint || /\b(?:will|gets?)\b/.test(gist));
    return isSpecific && !DONE.test(gist) && !gist.startsWith("i will") ? "doubtful" : "none";
  }
  if (mood !== "fragment") return "none";
  if (
    !passage.rows &&
    (REPORT.test(gist) ||
      (DONE.test(passage.under.length > 0 ? gist : gistIn(passage)) &&
        !isTold &&
        !passage.pieces.some((each) => each.mood === "command")))
  )
    return "none";
  // Whoever takes an order by statement takes a list under "We can help in three weeks:".
  if (lead?.force === "doubtful" && lead.isOwn && (subject?.topic.statedBy || /\b(?:none|nothing)\b/.test(gist)))
    return "implied";
  if (lead && lead.force !== "none") return lead.force;
  if (isPolite(clause) || /\b(?:too|as well|also)$/.test(gist)) return "implied";
  const isDated = passage.under.some((above) => has(above.pieces, "%"));
  if (
    !has(
      pieces,
      subject?.isHint &&
        !passage.rows &&
        !has(pieces, "@") &&
        !/# # #/.test(gist) &&
        wordsOfAll(pieces).length > 2 &&
        !/\b(?:pies|batches|hours)\b/.test(gist)
        ? "%"
        : "#%",
    ) &&
    !isDated
  )
    return "none";
  // A terse order has few words but its own. With many, it is a sentence whose verb wasn't known.
  const isStatable =
    subject?.topic.statedBy !== undefined && !DESCRIBES.test(gist) && has(pieces, "#") && has(pieces, "%");
  const isProse =
    !isStatable &&
    !passage.isOpen &&
    passage.under.length === 0 &&
    wordsOfAll(passage.pieces).length > TERSE &&
    !passage.pieces.some(({ joint }) => joint === ":");
  const { spellings } = surroundings.ear.named.phrases;
  const strangers = wordsOfAll(pieces).filter(
    ({ text }) =>
      /\p{L}/u.test(text) &&
      !DETAIL.has(text) &&
      !GRAMMAR_WORDS.has(text) &&
      !spellings.has(text) &&
      !spellings.has(text.slice(0, -1)),
  );
  return strangers.length <=
    (isProse ? 2 * Number(has(pieces, "#") && has(pieces, "%") && !DESCRIBES.test(gist)) : MOST_STRANGERS) ||
    passage.rows
    ? "implied"
    : "doubtful";
}
