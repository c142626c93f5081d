import type { Given, OrderTopic } from "../listener.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { type Draft, textOf } from "./draft.ts";
import type { Force } from "./force.ts";
import { wordsIn } from "./gist.ts";
import { outlineOf } from "./outline.ts";
import { gistIn, has, nameIn, wordsOfAll } from "./pieces.ts";
import { addTo, before, cancelsIn, REACH, type Reading } from "./reading.ts";
import {
  AGAIN,
  AMENDMENT,
  ASSENT,
  DETAIL,
  GO_AHEAD,
  HEDGE,
  NEGATION,
  POINTS_BACK,
  REPORT,
  THE_FIGURES,
  WHAT_THEY_COUNT,
} from "./wording.ts";

/** Whether a clause does no more than give figures, weeks or names, or put one right. */
export function isOnlyDetail({ pieces, isCorrection }: Clause): boolean {
  const words = wordsOfAll(pieces).filter(({ text }) => /[\p{L}#%@]/u.test(text));
  return (
    has(pieces, "#%@") &&
    words.filter(({ text }) => !DETAIL.has(text)).length <= Math.floor(words.length / 5) + Number(isCorrection)
  );
}

/** "Actually let's be safe, 1,200" ends on the figure that it means. */
export function isSecondFigure({ pieces, isCorrection, passage }: Clause): boolean {
  return isCorrection && !passage.isQuestion && pieces.at(-1)?.gist === "#" && !has(pieces.slice(0, -1), "#");
}

/** Which of several orders a correction is for: one that names the same person, or else the last with a figure of its sort. */
function likeliest<Order>(
  orders: readonly Order[],
  wordsOf: (order: Order) => string,
  clause: Clause,
  { message, ear }: Reading,
): Order | undefined {
  const names = wordsOfAll(clause.pieces).flatMap((word) => (word.text === "@" ? nameIn(message, word) : []));
  const sort = has(clause.pieces, "#") ? "#" : "%";
  const near = orders.slice(-REACH).map((order) => ({ order, text: wordsOf(order) }));
  const found =
    near.findLast(({ text }) => names.some((name) => text.toLowerCase().includes(name))) ??
    near.findLast(({ text }) => wordsIn(text, 0, ear).some((word) => word.text === sort));
  return (found ?? near.at(-1))?.order;
}

/** Takes up an order of an earlier message again. Several clauses about it make one order. */
export function resume(given: Given, clause: Clause, force: Force, reading: Reading): Draft | undefined {
  const { drafts, ear } = reading;
  const topic = ear.topics.find(({ id }) => id === given.order);
  const begun = drafts.find(
    (draft) => draft.resumes === given && (!draft.cancels || clause.mood !== "command" || cancelsIn(clause)),
  );
  if (begun) addTo(begun, [clause]);
  if (begun || !topic) return begun;
  const wasDone = given.outcome === "done";
  const cancels = cancelsIn(clause) || (!wasDone && given.cancels === true);
  const draft = {
    topic,
    force,
    cancels,
    clauses: [clause],
    pieces: [...clause.pieces],
    earlier: [...given.words],
    resumes: given,
  };
  drafts.push(draft);
  return draft;
}

/** "…sorry, make that 6" takes the place of an order in this message, or puts right one in the last. */
export function correct(clause: Clause, reading: Reading): Draft | undefined {
  const { drafts, recent, message, said } = reading;
  const isBare =
    isOnlyDetail(clause) ||
    (clause.mood === "command" && !clause.subject && !clause.isCorrection) ||
    isSecondFigure(clause);
  const named = clause.subject && (!clause.subject.isHint || !isBare) ? clause.subject.topic.id : undefined;
  if (!named && !isBare && !POINTS_BACK.test(gistIn(clause))) return undefined;
  const own = drafts.filter(
    ({ topic, cancels, force }) => !cancels && force !== "doubtful" && (!named || topic.id === named),
  );
  const draft = likeliest(own, (each) => textOf(each, message, said), clause, reading);
  if (draft && !draft.resumes && draft.earlier.length < REACH) {
    draft.earlier.push(textOf(draft, message, said));
    draft.pieces = [];
  }
  if (draft) {
    addTo(draft, [clause]);
    return draft;
  }
  const given = likeliest(
    recent.orders.filter(({ order }) => !named || order === named),
    ({ words }) => words.join("\n"),
    clause,
    reading,
  );
  const isStillDoubtful = given?.outcome === "doubted" && clause.mood !== "command";
  return given && resume(given, clause, isStillDoubtful ? "doubtful" : "implied", reading);
}

/** "Two will do" and "week 3 has to come down to 2,000" change the order that was just given. */
export function amendsLast(clause: Clause, reading: Reading): boolean {
  const { recent, drafts } = reading;
  const { subject, passage, mood } = clause;
  const gist = gistIn(clause);
  const given = recent.orders.findLast(({ order }) => subject?.isHint !== false || order === subject.topic.id);
  const isFirm =
    !passage.isQuestion && !clause.isConditional && ![HEDGE, REPORT, NEGATION].some((each) => each.test(gist));
  const isAmendment = (mood === "statement" || mood === "need") && has(clause.pieces, "#") && AMENDMENT.test(gist);
  if (!given || !recent.isLatest || drafts.length > 0 || !isFirm || !isAmendment) return false;
  return resume(given, clause, "implied", reading) !== undefined;
}

/** "Yes, go ahead" and "week two" answer a question back, and "try again" a refusal. */
export function answersBack(clause: Clause, reading: Reading): boolean {
  const { recent, drafts } = reading;
  const { mood, passage, pieces, subject } = clause;
  const refused =
    recent.isLatest && AGAIN.test(clause.act) ? recent.orders.filter(({ outcome }) => outcome === "refused") : [];
  for (const given of refused) Object.assign(resume(given, clause, "outright", reading) ?? {}, { pieces: [] });
  if (refused.length > 0) return true;

  if (
    !recent.isLatest ||
    passage.isQuestion ||
    clause.isConditional ||
    !["fragment", "command", "statement"].includes(mood)
  )
    return false;
  const hasOwnVerb = subject?.topic.verbs?.includes(clause.act.split(" ", 1)[0] ?? "");
  // "Bake 2,700 in week 1" is an order of its own, and no answer to a question about another.
  const isNamed =
    subject &&
    (!subject.isHint ||
      (mood === "command" && has(pieces, "#") && (!isOnlyDetail(clause) || (has(pieces, "%") && hasOwnVerb))));
  const open = recent.orders.filter(
    ({ outcome, order }) => (outcome === "asked" || outcome === "doubted") && (!isNamed || subject.topic.id === order),
  );
  const gist = gistIn(clause);
  const isRefusing =
    NEGATION.test(gist) ||
    cancelsIn(clause) ||
    before(clause, reading).some((each) => /^no\b/.test(gistIn(each.passage)));
  const isYes = ASSENT.test(gist) || GO_AHEAD.test(gist) || (mood === "command" && POINTS_BACK.test(gist));
  if (!has(pieces, "#%") && isYes && !isRefusing && open.length > 0) {
    for (const given of open) {
      const draft = resume(given, clause, /^(?:ok|okay|sure)\b/.test(gist) ? "implied" : "outright", reading);
      // It has no words of its own: the order is the one that was doubted.
      if (draft && given.outcome === "doubted") draft.pieces = [];
    }
    return true;
  }
  const asked = open.filter(({ outcome }) => outcome === "asked");
  const given = asked.find((each) => !drafts.some(({ resumes }) => resumes === each)) ?? asked.at(-1);
  if (given && !has(passage.pieces, "#%") && THE_FIGURES.test(gist) && WHAT_THEY_COUNT.test(gist) && !HEDGE.test(gist))
    return resume(given, clause, "implied", reading) !== undefined;
  const isAnswer =
    isOnlyDetail(clause) ||
    (mood === "fragment" && has(pieces, "#%@") && (subject !== undefined || wordsOfAll(pieces).length <= 6));
  if (
    !given ||
    !isAnswer ||
    HEDGE.test(gist) ||
    pieces.every(({ isAddress }) => isAddress) ||
    (!has(pieces, "#%") && !wordsOfAll(pieces).some((word) => reading.ear.ownNames.has(nameIn(reading.message, word))))
  )
    return false;
  return resume(given, clause, "implied", reading) !== undefined;
}

/** What "book it" or "go ahead" takes up, where the last message only asked about it. */
export function talkedOf(clause: Clause, force: Force, { recent, ear }: Reading): Draft[] {
  const { message = "", reply = "" } = recent;
  const namedIn = (text: string): Clause[] =>
    outlineOf(text, ear)
      .flatMap((passage) => clausesOf(passage, ear))
      .filter(({ subject, pieces }) => subject && (!subject.isHint || has(pieces, "#")));
  const asked = namedIn(message);
  const named = asked.length > 0 ? asked : namedIn(reply);
  const [first] = named;
  const topic = first?.subject?.topic;
  if (!first || !topic) return [];
  // "Go ahead" may as well answer "shall I ask them?", so it takes up only an act that the agent had put into words.
  const isBare = /^(?:go|do|proceed)\b/.test(clause.act) && !has(clause.pieces, "#");
  const wasMooted =
    asked.length > 0 &&
    gistIn(first)
      .split(" ")
      .some((word) => /^(?:book|move|give|put)/.test(word) || topic.verbs?.includes(word));
  if (isBare && !wasMooted) return [];
  const isSure =
    named.every(({ subject }) => subject?.topic === topic) &&
    (named.length === 1 || !has(first.pieces, "#") || has(clause.pieces, "#"));
  // "A rack" is as good as a figure to "book it".
  const isOne =
    topic.isBooking &&
    /^\S+ it\b/.test(clause.act) &&
    /\ban? $/i.test(message.slice(0, first.subject?.head[0]?.start).slice(-4));
  const earlier =
    asked.length > 0 && (isOne || has(first.pieces, "#%"))
      ? [message.slice(first.pieces[0]?.start, first.pieces.at(-1)?.end)]
      : [];
  return [
    {
      topic,
      force: isSure ? force : "doubtful",
      cancels: false,
      clauses: [clause],
      pieces: [...clause.pieces],
      earlier,
    },
  ];
}

/** "Raise that to 2,800" and "put her down for those hours" name their order, and leave its details to the last message. */
export function takesUpLast(clause: Clause, topic: OrderTopic | undefined, force: Force, reading: Reading): boolean {
  const { recent, ear, message } = reading;
  const namesIn = (each: Clause): string[] =>
    wordsOfAll(each.pieces)
      .map((word) => nameIn(message, word))
      .filter((name) => ear.ownNames.has(name));
  const earlier = [...before(clause, reading), clause];
  const lacksWeek =
    POINTS_BACK.test(gistIn(clause)) && !earlier.some(({ pieces }) => has(pieces, "%")) && !clause.passage.isLead;
  const lacksName =
    /\b(?:her|him|his)\b/.test(gistIn(clause)) &&
    topic?.needsPeriod &&
    !earlier.some((each) => each.passage === clause.passage && namesIn(each).length > 0) &&
    new Set(earlier.flatMap(namesIn)).size !== 1;
  if (!lacksWeek && !lacksName) return false;
  const given = recent.isLatest ? recent.orders.findLast(({ order }) => order === topic?.id) : undefined;
  if (given) return resume(given, clause, force, reading) !== undefined;
  const asked = talkedOf(clause, force, reading).filter(
    (draft) => draft.topic === topic && draft.earlier.length > 0 && draft.force === force,
  );
  reading.drafts.push(...asked);
  return asked.length > 0;
}
