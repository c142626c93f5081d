import type { OrderTopic } from "../listener.ts";
import { lastOnOffer } from "./booking.ts";
import { type Clause, isAside } from "./clauses.ts";
import type { Draft } from "./draft.ts";
import {
  amendsLast,
  answersBack,
  correct,
  isOnlyDetail,
  isSecondFigure,
  resume,
  takesUpLast,
  talkedOf,
} from "./follow-up.ts";
import { type Force, forceOf, statedBy } from "./force.ts";
import { gistOf } from "./gist.ts";
import { gistIn, has, type Piece, wordsOfAll } from "./pieces.ts";
import { add, addTo, before, cancelsIn, REACH, type Reading, topicsOf } from "./reading.ts";
import { CARRY_OUT, DETAIL, DONE, GO_AHEAD, HEDGE, INFORMATION, NEGATION, POINTS_BACK, REPORT } from "./wording.ts";

const AMENDS =
  /^(?:take|add|knock|cut|trim|reduce|lower|raise|increase|bump|up|drop|bring|round|top|go|try|give)\b.*(?:#|\ban? (?:hour|batch)\b)|^give (?:those|these|them|it) (?:hours )?to @/;
const MEANS_THOSE = /\b(?:this|these|that|those|accordingly|to match|the above)\b/;

/** Whether a command leaves its object to be understood: "please book it", "go ahead", "book two". */
function isPointing(clause: Clause): boolean {
  const { mood, act, passage, pieces } = clause;
  // "Please use it: bake 600 more" points forward.
  if (passage.pieces[passage.pieces.indexOf(pieces.at(-1) as Piece) + 1]?.joint === ":") return false;

  if ((mood !== "command" && mood !== "request") || /^(?:so )?(?:i will|we will do)/.test(gistIn(clause))) return false;
  return (
    GO_AHEAD.test(gistIn(clause)) ||
    ((CARRY_OUT.test(act) || cancelsIn(clause)) &&
      (POINTS_BACK.test(act) ||
        /^\S+(?: #(?: in the diary| booked| arranged| (?:ahead of|before) .*)?)?(?: please)?$/.test(act)))
  );
}

/** "Pass these on" has no figures of its own, and means those that came just before it. */
function takeFiguresBefore(draft: Draft, clause: Clause, reading: Reading): void {
  if (has(draft.pieces, "#%") || clause.passage.isLead) return;
  const earlier = before(clause, reading, 2 * REACH);
  const fits = (each: Clause): boolean => {
    const topics = topicsOf(each, reading).filter(({ isAnothers }) => !isAnothers);
    const isAbout =
      topics.includes(draft.topic) ||
      topics.length === 0 ||
      (each.subject?.isHint === true && draft.resumes !== undefined);
    return (
      isAbout &&
      has(each.pieces, "#%") &&
      !isAside(each.mood) &&
      (each.passage.rows !== undefined || !NEGATION.test(gistIn(each)))
    );
  };
  const last =
    earlier.slice(-1).find((each) => fits(each) && has(each.pieces, "#")) ??
    earlier.findLast((each) => fits(each) && topicsOf(each, reading).length > 0) ??
    earlier.slice(-2).findLast(fits) ??
    earlier
      .slice(-1)
      .find(
        ({ mood, subject, pieces }) =>
          mood === "reason" && subject?.topic === draft.topic && !subject.isHint && has(pieces, "#"),
      );
  if (!last) return;
  const holder = reading.drafts.find(
    (each) => each !== draft && each.topic === draft.topic && each.clauses.includes(last),
  );
  if (holder && (holder.force !== "doubtful" || last.passage.rows)) {
    holder.force = draft.force === "outright" ? draft.force : holder.force;
    return;
  }
  const [lead] = last.passage.under;
  const isListed = (each: Clause): boolean => lead !== undefined && each.passage.under[0] === lead && fits(each);
  const listed = earlier.filter((each) => each === last || (last.mood === "fragment" && isListed(each)));
  addTo(draft, listed);
  reading.drafts = reading.drafts.filter(
    (each) => each === draft || each.topic !== draft.topic || !each.clauses.some((own) => listed.includes(own)),
  );
}

/** "Please book it" is about whatever was last spoken of, in this message or the one before. */
function pointBack(clause: Clause, force: Force, reading: Reading): void {
  const { recent } = reading;
  const earlier = before(clause, reading)
    .filter(
      ({ mood, subject }) =>
        !["denial", "courtesy"].includes(mood) || (subject?.isHint === false && has(clause.pieces, "#%")),
    )
    .filter(({ subject }) => !subject?.topic.isAnothers);
  const sure = earlier.filter(({ subject }) => subject?.isHint === false);
  const last =
    sure.findLast(({ passage }) => passage === clause.passage) ??
    earlier.findLast(
      (each) =>
        !isAside(each.mood) &&
        (sure.includes(each) || !HEDGE.test(gistIn(each))) &&
        (sure.includes(each) || (has(each.pieces, "#") && topicsOf(each, reading).length > 0)),
    ) ??
    sure.at(-1);
  // "Temp: yes. Induction: yes. Please book."
  const listed =
    last?.mood === "fragment" && sure.includes(last) && !/\b(?:it|that|this|them)\b(?! all)/.test(clause.act)
      ? sure.filter(({ mood }) => mood === "fragment")
      : [];
  const both = /\bboth\b/.test(gistIn(clause.passage)) ? sure.slice(-2) : [];
  const named = [listed, both].find((some) => some.length > 1) ?? (last ? [last] : []);
  for (const each of named) {
    const taken = reading.drafts.filter(({ clauses }) => clauses.includes(each));
    if (taken.length > 0 && !has(clause.pieces, "#%")) {
      if (cancelsIn(clause)) reading.drafts = reading.drafts.filter((draft) => draft.cancels || !taken.includes(draft));
      // "Please enter all that" stands behind every order before it.
      for (const draft of force === "doubtful" ? [] : reading.drafts) {
        const isListed = draft.clauses.some(
          ({ passage, mood }) =>
            mood === "fragment" && passage.under.length > 0 && passage.under[0] === each.passage.under[0],
        );
        if (taken.includes(draft) || draft.force === "implied" || isListed)
          draft.force = draft.clauses[0]?.isConditional ? draft.force : "outright";
      }
      for (const draft of taken) draft.clauses.push(clause);
    } else
      for (const topic of topicsOf(each, reading))
        takeFiguresBefore(add(clause, topic, force, reading), clause, reading);
  }
  const begun = reading.drafts.at(-1);
  if (named.length > 0) return;
  if (begun && has(clause.pieces, "#%")) addTo(begun, [clause]);
  else if (begun) begun.clauses.push(clause);
  else if (cancelsIn(clause) || (recent.isLatest && recent.orders.length > 0))
    pointToLastOrders(clause, force, reading);
  else reading.drafts.push(...talkedOf(clause, force, reading));
  const isSettled = reading.drafts.some(
    (draft) => draft.earlier.length > 0 || (draft.topic.isBooking && draft.force !== "doubtful"),
  );
  const offered = begun || isSettled ? [] : lastOnOffer(clause, force, reading);
  if (offered.length > 0) reading.drafts = offered;
}

function pointToLastOrders(clause: Clause, force: Force, reading: Reading): void {
  const { recent } = reading;
  const isEvery = /\b(?:all|everything|both|those)\b/.test(clause.act);
  // "Try it again" after a refusal means the order that was refused, and "undo that" one that was done.
  const meant = recent.orders.filter(({ outcome }) => (outcome === "done") === cancelsIn(clause));
  const isChange = has(
    [...before(clause, reading, 2), clause].flatMap(({ pieces }) => pieces),
    "#%",
  );
  const likely =
    meant.length === 0 && (isChange || /^(?:swap|switch|give|move|transfer) .*@/.test(clause.act) || cancelsIn(clause))
      ? recent.orders
      : meant;
  for (const given of isEvery ? likely : likely.slice(-1)) {
    const draft = resume(given, clause, force, reading);
    if (draft) takeFiguresBefore(draft, clause, reading);
  }
}

/** Whether a clause only goes on with the figures of the order before it: "Give Ana overtime. Six hours, week 2." */
function addsFigures(clause: Clause, force: Force, reading: Reading): boolean {
  const { passage, mood, pieces, subject } = clause;
  const last = reading.drafts.at(-1);
  const previous = before(clause, reading, 3).findLast((each) => !isAside(each.mood));
  if (!previous || !last?.clauses.includes(previous)) return false;
  const isItem = passage.startsLine && passage.under.length > 0;
  const isSibling =
    last.clauses.at(-1)?.passage.under[0] === passage.under[0] && topicsOf(clause, reading).length === 0;
  const startsAnother = passage.isQuestion || passage.rows || passage.isLead || (isItem && !isSibling);
  const isAdded =
    mood === "fragment" || (mood === "statement" && force !== "implied" && has(pieces, "#") && !has(last.pieces, "#"));
  const isLabelled = pieces[1]?.joint === ":" && /\p{L}/u.test(gistOf(subject?.head ?? []));
  const isOwn = !subject || (subject.isHint && !isLabelled) || subject.topic === last.topic;
  return (
    !startsAnother &&
    isAdded &&
    isOwn &&
    has(pieces, "#%") &&
    isOnlyDetail(clause) &&
    (has(pieces, "#") || !has(last.pieces, "%") || !/\b(?:the|on)\b/.test(gistIn(clause)))
  );
}

/** "Induction" has no verb and no figure, and is an order by the company that it keeps. */
function isListedWithOrder(clause: Clause, reading: Reading): boolean {
  const { mood, subject, passage } = clause;
  const [previous] = before(clause, reading, 1);
  const last = reading.drafts.at(-1);
  const isAfterthought =
    reading.recent.isLatest &&
    reading.recent.orders.length > 0 &&
    !passage.isQuestion &&
    passage.pieces.some(({ joint }) => joint === "and");
  if (isAfterthought && mood === "fragment" && subject?.isHint === false && wordsOfAll(passage.pieces).length < 5)
    return true;
  if (
    mood !== "fragment" ||
    subject?.isHint !== false ||
    passage.isQuestion ||
    !previous ||
    !last?.clauses.includes(previous)
  )
    return false;
  const isBeside =
    previous.passage === passage || (passage.under.length > 0 && previous.passage.under[0] === passage.under[0]);
  return (
    isBeside &&
    last.force !== "doubtful" &&
    ![DONE, REPORT, HEDGE, INFORMATION, NEGATION].some((pattern) => pattern.test(gistIn(passage)))
  );
}

/** Reads one clause: it gives an order, adds to one, corrects one, or does nothing. `label` is what a model took it for. */
export function gather(clause: Clause, reading: Reading, label?: OrderTopic): void {
  const { mood, pieces, passage } = clause;
  if (answersBack(clause, reading)) return;
  const own = label ? "outright" : forceOf(clause, reading);
  const force =
    (own === "none" || own === "doubtful") && !clause.isConditional && isListedWithOrder(clause, reading)
      ? "implied"
      : own;
  const isPlain = ["fragment", "statement", "need"].includes(mood) && !passage.isQuestion && !clause.isConditional;
  const isBareChange = isOnlyDetail(clause) && (isPlain || force === "outright" || force === "implied");
  const isCorrecting =
    clause.isCorrection &&
    !(passage.under.length > 0 && passage.startsLine && /\b(?:same|ditto|likewise|should be)\b/.test(gistIn(clause))) &&
    !cancelsIn(clause) &&
    has(pieces, "#%@") &&
    (isBareChange || isSecondFigure(clause) || force === "outright" || force === "implied");
  if (isCorrecting && correct(clause, reading)) return;
  const last = reading.drafts.at(-1);
  if (last && addsFigures(clause, force, reading)) addTo(last, [clause]);
  else if (force !== "outright" && force !== "implied" && amendsLast(clause, reading)) return;
  else if (force !== "none") give(clause, force, reading, label);
}

function give(clause: Clause, force: Force, reading: Reading, label: OrderTopic | undefined): void {
  const { mood, pieces, passage, subject } = clause;
  const last = reading.drafts.at(-1);
  const topics = label ? [label] : topicsOf(clause, reading);
  const [verb = ""] = clause.act.split(" ", 1);
  const isKnownVerb = (reading.ear.verbs.has(verb) && !(last && cancelsIn(clause))) || DETAIL.has(verb);
  const isOnlyHinted = !label && subject?.isHint && !has(pieces, "#") && !statedBy(clause, reading.ear);
  const isVague =
    topics.length === 0 || (isOnlyHinted && before(clause, reading, 2).some((each) => each.subject?.isHint === false));
  if (topics.length === 0 && passage.isLead && passage.endsInColon && !POINTS_BACK.test(clause.act)) return;
  // "Ring the engineer and switch us to week 0."
  const isUnfinished = last?.clauses.at(-1)?.passage === passage && !has(last.pieces, "#%");
  if (topics.length === 0 && isUnfinished && has(pieces, "#%")) addTo(last, [clause]);
  else if (isVague && isPointing(clause)) pointBack(clause, force, reading);
  else if (topics.length === 1 && !last && takesUpLast(clause, topics[0], force, reading)) return;
  else if (
    topics.length === 0 &&
    cancelsIn(clause) &&
    has(pieces, "%@") &&
    reading.recent.isLatest &&
    reading.recent.orders.length > 0
  )
    pointBack(clause, force, reading);
  else if (
    topics.length === 0 &&
    force !== "doubtful" &&
    ((isOnlyDetail(clause) && (mood !== "command" || isKnownVerb)) ||
      (mood === "command" && reading.recent.isLatest && AMENDS.test(clause.act))) &&
    (has(pieces, "#%") || AMENDS.test(clause.act)) &&
    !passage.isLead &&
    (mood !== "fragment" || (!last && (reading.recent.isLatest || /\bplease\b/.test(gistIn(clause)))))
  ) {
    const named = before(clause, reading, 3).findLast((each) => each.subject?.isHint === false)?.subject?.topic;
    if (named && !last && !clause.isCorrection && !(reading.recent.isLatest && reading.recent.orders.length > 0))
      add(clause, named, force, reading);
    else if (!correct(clause, reading) && !last) reading.drafts.push(...talkedOf(clause, force, reading));
  } else {
    for (const topic of topics) {
      const draft = add(clause, topic, force, reading);
      if (isPointing(clause) || (mood === "command" && MEANS_THOSE.test(gistIn(passage))))
        takeFiguresBefore(draft, clause, reading);
    }
  }
}
