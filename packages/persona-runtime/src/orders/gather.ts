import type { OrderTopic, Recent } from "../listener.ts";
import type { Word } from "../offline-listener/words.ts";
import { type Clause, has, wordsOfAll } from "./clauses.ts";
import { type Draft, textOf } from "./draft.ts";
import { isOnlyDetail, likeliest, resumed, talkedOf } from "./follow-up.ts";
import { type Force, forceOf, gistIn, type Surroundings, statedBy } from "./force.ts";
import type { Piece } from "./pieces.ts";
import { subjectOf } from "./subject.ts";
import { ASSENT, CANCEL, GO_AHEAD, HEDGE, NEGATION, NO_LONGER, POINTS_BACK } from "./wording.ts";

/** A message that is being read for orders, and those found in it so far. */
export interface Reading extends Surroundings {
  message: string;
  said: readonly Word[];
  clauses: readonly Clause[];
  recent: Recent;
  drafts: Draft[];
  /** The order that a model found in a clause's sentence, where the rules had found none. */
  labelOf?(clause: Clause): OrderTopic | undefined;
}

/** How many clauses back "it" may point. */
const REACH = 8;

function cancelsIn(clause: Clause): boolean {
  // "Drop week 2 to 2,400" is a change, and "withdraw from the order" may be an order of its own.
  const isNamedByVerb = CANCEL.test(clause.subject?.head.map(({ text }) => text).join(" ") ?? "");
  return (
    (CANCEL.test(clause.act) && !/ (?:to|by) #/.test(clause.act) && !isNamedByVerb) || NO_LONGER.test(gistIn(clause))
  );
}

function leadsOf(clause: Clause, { clausesIn }: Reading): Clause[][] {
  const levels = [clause.ledBy ? [clause.ledBy] : [], ...clause.passage.under.map(clausesIn)];
  return levels.map((level) => level.filter(({ mood }) => mood !== "reason" && mood !== "courtesy"));
}

function topicsOf(clause: Clause, reading: Reading): OrderTopic[] {
  const { ear } = reading;
  const own =
    clause.mood === "command"
      ? clause.subject?.isHint === false
        ? clause.subject
        : (statedBy(clause, ear) ?? clause.subject)
      : (statedBy(clause, ear) ?? clause.subject);
  const named = (lead: Clause): OrderTopic[] => {
    const subject = statedBy(lead, ear) ?? lead.subject;
    return subject && (clause.mood === "fragment" || !has(lead.pieces, "#")) ? [subject.topic] : [];
  };
  const above = [
    ...new Set(
      leadsOf(clause, reading)
        .map((level) => level.flatMap(named))
        .find((some) => some.length > 0),
    ),
  ];
  if (clause.passage.columns) {
    const headed = clause.passage.columns.flatMap(({ words }) => subjectOf(words, ear) ?? []);
    const isSole = above.length === 1 && headed.every(({ isHint }) => isHint);
    const topics = isSole
      ? above
      : [...new Set([...headed.map(({ topic }) => topic), ...(above.length > 1 ? above : [])])];
    return topics.length > 0 ? topics : own ? [own.topic] : [];
  }
  if (own && !own.isHint) return [own.topic];
  if (above.length === 1 && (has(clause.pieces, "#%@") || own)) return above;
  return own ? [own.topic] : [];
}

/** The words of the lead-ins that belong to an order: not another order's, nor a report with figures of its own. */
function leadInOf(clause: Clause, topic: OrderTopic, reading: Reading): Piece[] {
  const belongs = (lead: Clause): boolean => {
    const subject = statedBy(lead, reading.ear) ?? lead.subject;
    if (subject && !subject.isHint && subject.topic !== topic) return false;
    if (has(lead.pieces, "#"))
      return (
        clause.mood === "fragment" &&
        subject?.topic === topic &&
        reading.drafts.some(({ clauses }) => clauses.includes(lead))
      );
    return (
      subject?.topic === topic ||
      (has(lead.pieces, "%@") && lead.mood !== "statement" && (lead.mood === "fragment" || !has(clause.pieces, "%")))
    );
  };
  return [
    ...leadsOf(clause, reading)
      .flat()
      .filter(belongs)
      .flatMap(({ pieces }) => pieces),
    ...(has(clause.pieces, "%") ? [] : clause.setting),
  ];
}

function add(clause: Clause, topic: OrderTopic, force: Force, reading: Reading): Draft {
  const { drafts } = reading;
  const pieces = [...leadInOf(clause, topic, reading), ...clause.pieces];
  const leads = leadsOf(clause, reading).flat();
  const cancels = cancelsIn(clause) || (clause.mood === "fragment" && leads.slice(0, 1).some(cancelsIn));
  const last = drafts.slice(-REACH).findLast((each) => each.topic === topic);
  const isListed = last?.clauses.some(
    (each) =>
      leads.includes(each) ||
      (each.passage.under.length > 0 && each.passage.under.at(-1) === clause.passage.under.at(-1)),
  );
  const goesOn =
    clause.mood === "fragment"
      ? isListed || last === drafts.at(-1)
      : last && !has(last.pieces, "#%") && last.force !== "doubtful";
  if (
    last &&
    goesOn &&
    last.cancels === cancels &&
    last.earlier.length === 0 &&
    (force !== "doubtful" || last.force === force)
  ) {
    last.clauses.push(clause);
    last.pieces.push(...pieces);
    return last;
  }
  const draft = { topic, force, cancels, clauses: [clause], pieces, earlier: [] };
  drafts.push(draft);
  return draft;
}

/** "…sorry, make that 6" takes the place of an order in this message, or puts right one in the last. */
function correct(clause: Clause, reading: Reading): boolean {
  const { drafts, recent, message, said, ear } = reading;
  const named = clause.subject?.isHint === false ? clause.subject.topic.id : undefined;
  if (!named && !isOnlyDetail(clause) && !clause.subject) return false;
  const own = drafts.filter(({ topic, cancels }) => !cancels && (!named || topic.id === named));
  const draft = likeliest(own, clause, message, (each) => textOf(each, message, said), ear);
  if (draft) {
    draft.earlier.push(textOf(draft, message, said));
    draft.clauses.push(clause);
    draft.pieces = [...clause.pieces];
    return true;
  }
  const given = likeliest(
    recent.orders.filter(({ order }) => !named || order === named),
    clause,
    message,
    ({ words }) => words.join("\n"),
    ear,
  );
  if (given)
    drafts.push(
      ...resumed(given, clause, ear).map((each) =>
        given.outcome === "doubted" && clause.mood !== "command" ? { ...each, force: "doubtful" as const } : each,
      ),
    );
  return given !== undefined;
}

/** "Please book it" is about whatever was last spoken of, in this message or the one before. */
function pointBack(clause: Clause, at: number, force: Force, reading: Reading): void {
  const { drafts, recent, ear } = reading;
  const before = reading.clauses.slice(Math.max(0, at - REACH), at);
  const named =
    before.findLast((each) => each.subject?.isHint === false) ??
    before.findLast((each) => topicsOf(each, reading).length > 0);
  const taken = named && drafts.findLast(({ clauses }) => clauses.includes(named));
  if (taken && !has(clause.pieces, "#%")) {
    if (cancelsIn(clause)) drafts.splice(drafts.indexOf(taken), 1);
    else if (force === "outright") taken.force = force;
    taken.clauses.push(clause);
  } else if (named) {
    for (const topic of topicsOf(named, reading)) withFiguresBefore(add(clause, topic, force, reading), at, reading);
  } else if (cancelsIn(clause)) {
    const given = /\b(?:all|everything|both|those)\b/.test(clause.act) ? recent.orders : recent.orders.slice(-1);
    drafts.push(
      ...given
        .filter(({ outcome }) => outcome === "done")
        .flatMap((each) => resumed(each, clause, ear))
        .map((each) => ({ ...each, force, cancels: true })),
    );
  } else
    drafts.push(...talkedOf(clause, recent, ear).map((each) => (force === "doubtful" ? { ...each, force } : each)));
}

/** "Pass these on" has no figures of its own, and means those that came just before it. */
function withFiguresBefore(draft: Draft, at: number, reading: Reading): void {
  if (has(draft.pieces, "#") || has(draft.pieces, "%")) return;
  const before = reading.clauses.slice(Math.max(0, at - 2 * REACH), at);
  const fits = (each: Clause): boolean =>
    has(each.pieces, "#%") &&
    !["reason", "denial", "condition"].includes(each.mood) &&
    !NEGATION.test(gistIn(each)) &&
    topicsOf(each, reading).every((topic, _, all) => all.includes(draft.topic) || topic === draft.topic);
  const last =
    before.findLast((each) => fits(each) && topicsOf(each, reading).length > 0) ?? before.slice(-2).findLast(fits);
  if (!last) return;
  const lead = last.passage.under[0];
  const listed = before.filter(
    (each) => each === last || (lead && last.mood === "fragment" && each.passage.under[0] === lead && fits(each)),
  );
  draft.clauses.push(...listed);
  draft.pieces.push(...listed.flatMap(({ pieces }) => pieces));
  reading.drafts = reading.drafts.filter(
    (each) => each === draft || each.topic !== draft.topic || !each.clauses.every((clause) => listed.includes(clause)),
  );
}

/** "Yes, go ahead" and "week two" answer a question back. */
function answerBack(clause: Clause, reading: Reading): boolean {
  const { recent, drafts, ear } = reading;
  const open = recent.orders.filter(
    ({ outcome, order }) =>
      recent.isLatest && ["asked", "doubted"].includes(outcome) && !drafts.some(({ topic }) => topic.id === order),
  );
  if (
    open.length === 0 ||
    clause.passage.isQuestion ||
    clause.isConditional ||
    !["fragment", "command", "statement"].includes(clause.mood)
  )
    return false;
  const gist = gistIn(clause);
  const named = open.filter(({ order }) => clause.subject?.isHint !== false || clause.subject.topic.id === order);
  if (NEGATION.test(gist) && !has(clause.pieces, "#%")) return false;
  if (
    !has(clause.pieces, "#%") &&
    (ASSENT.test(gist) ||
      GO_AHEAD.test(gist) ||
      (clause.mood === "command" && POINTS_BACK.test(gist) && !cancelsIn(clause)))
  ) {
    drafts.push(
      ...named.flatMap((given) =>
        resumed(given, clause, ear).map((draft) => (given.outcome === "doubted" ? { ...draft, pieces: [] } : draft)),
      ),
    );
    return named.length > 0;
  }
  const asked = named.find(({ outcome }) => outcome === "asked");
  if (!asked || HEDGE.test(gist) || !(isOnlyDetail(clause) || (clause.mood === "fragment" && clause.subject)))
    return false;
  drafts.push(...resumed(asked, clause, ear));
  return true;
}

/** Reads one clause: it gives an order, adds to one, corrects one, or does nothing. */
export function gather(clause: Clause, at: number, reading: Reading): void {
  const { drafts } = reading;
  const label = reading.labelOf?.(clause);
  const force = label ? "outright" : forceOf(clause, reading);
  const gist = gistIn(clause);
  if (answerBack(clause, reading)) return;
  const canCorrect =
    force !== "none" ||
    (["fragment", "statement", "need"].includes(clause.mood) &&
      isOnlyDetail(clause) &&
      !clause.passage.isQuestion &&
      !clause.isConditional);
  if (clause.isCorrection && canCorrect && !cancelsIn(clause) && has(clause.pieces, "#%@") && correct(clause, reading))
    return;

  const last = drafts.at(-1);
  const isNext = last?.clauses.some((each) => reading.clauses.slice(Math.max(0, at - 2), at).includes(each));
  const addsFigures =
    isOnlyDetail(clause) &&
    has(clause.pieces, "#%") &&
    !clause.passage.isQuestion &&
    !clause.passage.columns &&
    clause.subject?.isHint !== false;
  const isSibling = !clause.passage.startsLine || clause.passage.under.length === 0;
  if (
    last &&
    isNext &&
    addsFigures &&
    isSibling &&
    (clause.mood === "fragment" || (!has(last.pieces, "#") && force === "none" && clause.mood === "statement"))
  ) {
    last.clauses.push(clause);
    last.pieces.push(...clause.pieces);
    return;
  }
  if (force === "none") return;
  const topics = label ? [label] : topicsOf(clause, reading);
  const isPointing =
    clause.mood !== "fragment" &&
    (POINTS_BACK.test(clause.act) || GO_AHEAD.test(gist) || /^\S+ #(?: please)?$/.test(clause.act));
  const isVague =
    topics.length === 0 ||
    (clause.subject?.isHint &&
      !label &&
      !has(clause.pieces, "#") &&
      !statedBy(clause, reading.ear) &&
      reading.clauses.slice(Math.max(0, at - 2), at).some(({ subject }) => subject?.isHint === false));
  if (isVague && isPointing && clause.mood !== "statement") pointBack(clause, at, force, reading);
  else if (
    topics.length === 0 &&
    isOnlyDetail(clause) &&
    has(clause.pieces, "#%") &&
    (clause.mood !== "fragment" || reading.recent.isLatest)
  )
    correct(clause, reading);
  else
    for (const topic of topics) {
      const draft = add(clause, topic, force, reading);
      if (isPointing && wordsOfAll(draft.pieces).length < 30) withFiguresBefore(draft, at, reading);
    }
}
