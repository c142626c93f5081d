import type { OrderTopic, Recent } from "../listener.ts";
import type { Word } from "../offline-listener/words.ts";
import type { Clause } from "./clauses.ts";
import type { Draft } from "./draft.ts";
import { type Force, type Surroundings, statedBy } from "./force.ts";
import { gistOf } from "./gist.ts";
import type { Passage } from "./outline.ts";
import { gistIn, has, type Piece, wordsOfAll } from "./pieces.ts";
import { subjectOf } from "./subject.ts";
import { CANCEL, NO_LONGER, POINTS_DOWN } from "./wording.ts";

/** A message that is being read for orders, and those found in it so far. */
export interface Reading extends Surroundings {
  message: string;
  /** All its words. */
  said: readonly Word[];
  recent: Recent;
  drafts: Draft[];
}

/** How many clauses or orders back a word may point. */
export const REACH = 8;

export function before(clause: Clause, { clauses }: Reading, reach = REACH): Clause[] {
  const at = clauses.indexOf(clause);
  return clauses.slice(Math.max(0, at - reach), at);
}

export function cancelsIn(clause: Clause): boolean {
  // "Drop week 2 to 2,400" is a change, and "withdraw from the order" or "remove her from the rota" may be an order of its own.
  const isNamedByVerb =
    /^from /.test(gistOf(clause.subject?.head ?? [])) || CANCEL.test(gistOf(clause.subject?.head ?? []));
  return (
    (CANCEL.test(clause.act) && !/ (?:to|by) #/.test(clause.act) && !isNamedByVerb) || NO_LONGER.test(gistIn(clause))
  );
}

/** The clauses of its lead-ins, level by level, the nearest first. */
function leadsOf(clause: Clause, { clausesIn }: Reading): Clause[][] {
  const levels = [clause.ledBy ? [clause.ledBy] : [], ...clause.passage.under.map(clausesIn)];
  return levels.map((level) => level.filter(({ mood }) => mood !== "reason" && mood !== "courtesy"));
}

/** Where a table's rows are different orders, the rows of each. */
function rowsByTopic(
  { passage: { rows = [], columns = [] } }: Clause,
  { ear }: Reading,
): Map<OrderTopic | undefined, Piece[]> {
  const isHeaded = new Set(columns.flatMap(({ words }) => subjectOf(words, ear)?.topic ?? [])).size > 1;
  let topic: OrderTopic | undefined;
  const subjects = rows.slice(1).map(({ words }) => subjectOf(words, ear));
  // One row that says "oven service", in a column of reasons, doesn't make a table of several orders.
  const kinds = new Set(
    subjects.flatMap((subject) =>
      subject &&
      /\p{L}/u.test(gistOf(subject.head)) &&
      (!subject.isHint || !columns.some(({ words }) => subjectOf(words, ear)))
        ? subject.topic
        : [],
    ),
  );
  if (isHeaded || kinds.size < 2) return new Map();
  const byTopic = Map.groupBy(rows.slice(1), (_, at) => {
    topic = subjects[at]?.topic ?? topic;
    return topic;
  });
  // One row may hold two: "Temp | book, with induction".
  for (const row of rows.slice(1)) {
    const from = row.words.findIndex(({ text }) => ["with", "and", "plus", "+", "("].includes(text));
    const added = from < 0 ? undefined : subjectOf(row.words.slice(from), ear);
    if (added?.isHint === false && !byTopic.has(added.topic)) byTopic.set(added.topic, [row]);
  }
  return byTopic;
}

/** The orders that a clause is about, by its own words or else by its lead-in's. Only a table can have several. */
export function topicsOf(clause: Clause, reading: Reading): OrderTopic[] {
  const { ear, drafts } = reading;
  const isNamed =
    clause.mood === "command" && clause.subject?.isHint === false && !/^(?:tell|let|say|inform)\b/.test(clause.act);
  const own = isNamed ? clause.subject : (statedBy(clause, ear) ?? clause.subject);
  const named = (lead: Clause): OrderTopic[] => {
    const topic =
      (statedBy(lead, ear) ?? lead.subject)?.topic ?? drafts.findLast(({ clauses }) => clauses.includes(lead))?.topic;
    return topic && (clause.mood === "fragment" || !has(lead.pieces, "#")) ? [topic] : [];
  };
  const levels = leadsOf(clause, reading).map((level) =>
    // In "move the service to week 4 and plan these:", the first order is whole already.
    level.filter((lead) => lead === level.at(-1) || !has(lead.pieces, "#%")).flatMap(named),
  );
  const above = [...new Set(levels.find((some) => some.length > 0))];
  if (clause.passage.columns) {
    const byRow = [...rowsByTopic(clause, reading).keys()].flatMap((topic) => topic ?? []);
    if (byRow.length > 0) return byRow;
    const headed = clause.passage.columns.flatMap(({ words }) => subjectOf(words, ear) ?? []);
    const commands =
      leadsOf(clause, reading)
        .find((level) => level.length > 0)
        ?.filter(({ mood, pieces }) => mood === "command" && !has(pieces, "#%")) ?? [];
    // A column may hold a second order, which the lead-in says to book: "Transport: our van".
    const listed = (clause.passage.rows ?? []).slice(1).flatMap(({ words }) => subjectOf(words, ear) ?? []);
    const isBooked = commands.some(({ act, subject }) => /^(?:book|arrange)\b/.test(act) && !subject);
    const booked = isBooked ? listed.filter(({ isHint }) => !isHint).map(({ topic }) => topic) : [];
    if (booked.length > 0) return [...new Set([...above, ...booked])];
    const latest = ear.topics.filter(({ id }) => id === reading.recent.orders.at(-1)?.order);
    if (above.length + headed.length === 0 && !own && reading.recent.isLatest) return latest;
    if (above.length === 1 && headed.every(({ isHint }) => isHint))
      return commands.length > 1 ? [...new Set([...headed.map(({ topic }) => topic), ...above])] : above;
    if (headed.length > 0) return [...new Set(headed.map(({ topic }) => topic))];
  }
  if (own && !own.isHint) return [own.topic];
  // A heading and its item may name an order only between them: "Shops", and under it "200 fewer".
  const [heading] = clause.passage.under;
  const isLabel = heading && clause.mood === "fragment" && wordsOfAll(heading.pieces).length <= 3;
  const joint = isLabel ? subjectOf(wordsOfAll([...heading.pieces, ...clause.pieces]), ear) : undefined;
  if (joint?.isHint === false && levels[1]?.length === 0) return [joint.topic];
  const last = drafts.at(-1);
  const isOnlyFigures = own && !/\p{L}/u.test(gistOf(own.head));
  if (isOnlyFigures && last?.resumes && last.clauses.at(-1)?.passage === clause.passage) return [last.topic];
  // "Reduce it by 400 in week 3" goes on from the order before.
  if (isOnlyFigures && last?.topic.isPeriodic && clause.mood === "command" && /^\S+ (?:it|them) /.test(clause.act))
    return [last.topic];
  if (above.length === 1 && (has(clause.pieces, "#%@") || own)) return above;
  return own ? [own.topic] : [];
}

/** The words of the lead-ins that belong to an order: not another order's, nor a report with figures of its own. */
function leadInOf(clause: Clause, topic: OrderTopic, reading: Reading): Piece[] {
  const belongs = (lead: Clause): boolean => {
    const subject = statedBy(lead, reading.ear) ?? lead.subject;
    if (subject && !subject.isHint && subject.topic !== topic) return false;
    if (
      has(
        lead.pieces.filter(({ isBracketed }) => !isBracketed),
        "#",
      ) ||
      lead.pieces.every(({ isAddress }) => isAddress)
    )
      return false;
    const setsScene =
      lead.mood === "fragment" ||
      ((lead.passage.endsInColon || lead === clause.ledBy || POINTS_DOWN.test(gistIn(lead))) &&
        !has(clause.pieces, "%"));
    return (
      (subject?.topic === topic && (lead.mood !== "statement" || lead.passage.endsInColon)) ||
      (has(lead.pieces, "%@") && setsScene)
    );
  };
  const leads = leadsOf(clause, reading).flat().filter(belongs);
  const isDated = wordsOfAll(clause.pieces).some(
    ({ text, start, end }) => text === "%" && !/^(?:a|per|each) week$/i.test(reading.message.slice(start, end)),
  );
  return [...leads.flatMap(({ pieces }) => pieces), ...(isDated ? [] : settingOf(clause.passage))];
}

/** "For w/c 14 Dec, …" holds for the whole sentence, and "Week 2 (7 Dec): …" for the whole line. */
function settingOf({ pieces, opener }: Passage): Piece[] {
  const [first, second] = pieces.filter(({ isAddress }) => !isAddress);
  if (first && /^(?:for |in |during )?%$/.test(first.gist))
    return second?.isBracketed && second.gist === "%" ? [first, second] : [first];
  return opener?.pieces.some(({ joint }) => joint === ":") && !has(pieces, "%") ? settingOf(opener) : [];
}

export function addTo(draft: Draft, clauses: readonly Clause[]): void {
  draft.clauses.push(...clauses);
  draft.pieces.push(...clauses.flatMap(({ pieces }) => pieces));
}

/** Starts an order, or adds to the last of its kind: an item goes on from its list, and figures from a bare mention. */
export function add(clause: Clause, topic: OrderTopic, force: Force, reading: Reading): Draft {
  const { drafts } = reading;
  const byRow = rowsByTopic(clause, reading);
  const { rows = [], columns = [] } = clause.passage;
  // "Item | Instruction" tells nothing.
  const heading = columns.filter(({ gist }) => gist !== "").length > 2 ? rows.slice(0, 1) : [];
  const own = byRow.size > 1 ? [...heading, ...(byRow.get(topic) ?? [])] : clause.pieces;
  const pieces = [...leadInOf({ ...clause, pieces: own }, topic, reading), ...own];
  const leads = leadsOf(clause, reading).flat();
  const cancels = cancelsIn(clause) || (clause.mood === "fragment" && leads.slice(0, 1).some(cancelsIn));
  const last = drafts.slice(-REACH).findLast((each) => each.topic === topic);
  const root = clause.passage.under.at(-1);
  const isListed = last?.clauses.some((each) => leads.includes(each) || (root && each.passage.under.at(-1) === root));
  // "Start at 2,000 in week 1, and go up to 2,200 the week after" is one run of figures.
  const isRun = topic.isPeriodic && last?.clauses.at(-1)?.passage === clause.passage && !/\bby #/.test(clause.act);
  const goesOn =
    clause.mood === "fragment" ? isListed || last === drafts.at(-1) : last && (isRun || !has(last.pieces, "#%"));
  const isAlike =
    last?.cancels === cancels && last.earlier.length === 0 && (force === "doubtful") === (last.force === "doubtful");
  if (last && goesOn && isAlike) {
    last.clauses.push(clause);
    last.pieces.push(...pieces);
    if (force === "outright" && clause.mood !== "fragment") last.force = force;
    return last;
  }
  const draft = { topic, force, cancels, clauses: [clause], pieces, earlier: [] };
  drafts.push(draft);
  return draft;
}
