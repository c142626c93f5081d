import type { Clause } from "./clauses.ts";
import type { Draft } from "./draft.ts";
import { gistIn, has } from "./pieces.ts";
import { HANDING_OVER, HOLD, POINTS_BACK, UNDECIDED } from "./wording.ts";

const PUTS_OFF =
  /\b(?:yet|for now|for the (?:moment|time being)|until|till|decline to (?:give|say|answer|comment|quote|discuss|share|name|confirm|commit))\b/;

/** A heading with nothing under it, or a second mention with no figures, is no order of its own. */
function isOnlyMention(draft: Draft, others: readonly Draft[]): boolean {
  const [first] = draft.clauses;
  const isOutdone =
    draft.force === "implied" &&
    others.some((each) => each.topic === draft.topic && !each.resumes && has(each.pieces, "#"));
  // "I gave you the wrong week" and "we will deliver on Mondays" only talk round the order beside them.
  const isTalk = first?.mood === "statement" || /^we will/.test(first ? gistIn(first) : "");
  if (isOutdone && isTalk && !(/#|\bfull\b/.test(gistIn(draft)) && has(draft.pieces, "%"))) return true;

  if (!first || draft.earlier.length > 0 || draft.cancels) return false;
  const isDated = has(draft.pieces, "%");
  // "That is 11,000 in all" sums up the order beside it.
  const isSummary = !isDated && draft.clauses.every(({ mood }) => mood === "statement");
  if ((has(draft.pieces, "#") || /\bfull\b/.test(gistIn(draft))) && !isSummary) return false;
  if (others.some((each) => each.topic === draft.topic && !each.cancels && has(each.pieces, isDated ? "#" : "#%")))
    return !has(draft.pieces, "@") || !isDated;
  if (isDated) return false;
  // A hint that holds the command's own verb, as "arrange deliveries" does, is more than a mention.
  const [verb, object] = first.subject?.head ?? [];
  const isCommanded = first.mood === "command" && object !== undefined && first.act.startsWith(`${verb?.text} `);
  if (others.length > 0 && draft.clauses.length === 1 && first.subject?.isHint && !isCommanded) return true;
  const isHeading = first.passage.isLead || (first.passage.under.length === 0 && !first.ledBy);
  return (
    draft.clauses.every(({ mood }) => mood === "fragment") &&
    isHeading &&
    !first.pieces.some(({ joint }) => joint === "and") &&
    !/\b(?:please|too|as well)\b/.test(gistIn(draft)) &&
    !others.some(({ clauses }) => clauses.some(({ passage }) => passage === first.passage))
  );
}

/** What the message as a whole makes of the orders found in its parts. */
export function settle(drafts: readonly Draft[], clauses: readonly Clause[]): Draft[] {
  const holds = clauses.filter((clause) => HOLD.test(gistIn(clause)));
  const isHeld = ({ topic, force, clauses: own }: Draft): boolean =>
    holds.some((hold) => {
      // "I'm still thinking about the temp, so don't book that yet."
      const previous = clauses[clauses.indexOf(hold) - 1];
      const subject =
        hold.subject ??
        (POINTS_BACK.test(hold.act) && previous?.subject?.isHint === false ? previous.subject : undefined);
      const isAboutIt = !subject || subject.topic === topic;
      // "Book 2 racks. Actually, don't book them yet."
      const takesBack =
        (hold.isCorrection || (hold.mood === "denial" && POINTS_BACK.test(hold.act) && !hold.subject)) &&
        own.some((each) => each === previous);
      return isAboutIt && (force !== "outright" || takesBack);
    });
  const isAsking = clauses.some(
    ({ mood, passage, act }) => mood === "question" && passage.isQuestion && !/^(?:confirm|let|tell)/.test(act),
  );
  const isUndecided = clauses.some((clause) => UNDECIDED.test(gistIn(clause)));
  const kept = drafts.filter((draft) => !isHeld(draft) && (!isUndecided || /\bplease\b/.test(gistIn(draft))));
  const isFirm = kept.some(({ force }) => force === "outright");
  return kept.flatMap((draft): Draft[] => {
    const {
      topic,
      force,
      clauses: [first],
    } = draft;
    const others = kept.filter((each) => each !== draft && each.force !== "doubtful");
    const isCommand = first?.mood === "command" || first?.mood === "request";
    if (
      others.some((each) => topic.givesWayTo?.includes(each.topic.id) && !each.cancels && has(each.pieces, "#")) ||
      isOnlyMention(draft, others)
    )
      return [];
    if (topic.isAnothers && (!isCommand || force === "doubtful" || /^(?:so )?(?:we|i) /.test(gistIn(first)))) return [];
    // "The answer is no", with figures after it, may refuse only what was asked for.
    const hasFiguresAfter =
      topic.givesWayTo &&
      !isCommand &&
      first &&
      clauses
        .slice(clauses.indexOf(first) + 1)
        .some((each) => /^(?:what )?(?:we|i) can (?!not)/.test(gistIn(each.passage)) && has(each.passage.pieces, "#"));
    // "Tell them no, not yet" only puts the answer off.
    const isPutOff = topic.givesWayTo && !draft.resumes && first && PUTS_OFF.test(gistIn(first.passage));
    if (hasFiguresAfter || isPutOff) return [{ ...draft, force: "doubtful" }];
    // Beside an order or a question, a doubtful statement is its background.
    if (
      force === "doubtful" &&
      !isCommand &&
      !first?.isConditional &&
      !draft.resumes &&
      (others.length > 0 || isAsking)
    )
      return [];
    // Among questions, "can you bake 3,000?" may be one more.
    const isAmongQuestions = isAsking && !isFirm && first?.mood === "request" && /\bcan you\b.*#/.test(gistIn(first));
    // So may a bare phrase with figures be their background.
    const isLoose =
      first?.mood === "fragment" &&
      force === "implied" &&
      !draft.resumes &&
      first.passage.under.length === 0 &&
      !first.ledBy &&
      !HANDING_OVER.test(gistIn(draft));
    return [isAmongQuestions || (isLoose && isAsking && !isFirm) ? { ...draft, force: "doubtful" } : draft];
  });
}
