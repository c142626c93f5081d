import type { Word } from "../offline-listener/words.ts";
import type { Clause } from "./clauses.ts";
import { type Draft, isNamedPeriod } from "./draft.ts";
import type { Passage } from "./outline.ts";
import { fragmentOf, gistIn, has, nameIn, type Piece, wordsOfAll } from "./pieces.ts";
import { before, REACH, type Reading } from "./reading.ts";
import { HEDGE, NEGATION, REPORT, THE_FIGURES, WHAT_THEY_COUNT } from "./wording.ts";

const CHANGES = /\b(?:add|another|further|more|fewer|less|by #|release|cancel #)|# off\b/;
const OUTCOME = /^(?:(?:which|that|to) )?(?:tak|bring|mak|leav)\w* .*#|^(?:so|ie) .*#/;
const EXCEPTION = /\b(?:exception|except|however|the odd one)\b/;
const NOT_ANY =
  /\b(?:can not|will not|unable to|not able to) (?:be able to )?(?:supply|do|deliver|manage|offer|provide|send|help)(?: you)? (?:any|anything|at all)\b(?! more)|\b(?:supply|deliver|offer|do|be|have|manage) (?:you )?(?:nothing|none|no pies|no delivery)\b(?! else| more| to)/;
const THOSE_FIGURES =
  /\b(?:those|these|the same|the above|the agreed) (?:same )?(?:quantities|figures|numbers|amounts|volumes)\b/;
const ANYONE = /\b(?:every\w*|all|each|any\w*|bakers?|team|crew|staff|others|her|him|his|them|their)\b/;
const THAT_MANY = /\b(?:that many|that (?:amount|number|quantity))\b/;

/** "These are totals, shops included" says what the figures next to it count, whether it comes before or after them. */
function basisOf(draft: Draft, drafts: readonly Draft[], { clauses }: Reading): Piece[] {
  const passages = [...new Set(clauses.map(({ passage }) => passage))];
  const holds = (each: Draft, passage: Passage): boolean => each.clauses.some((own) => own.passage === passage);
  const [first, last] = [
    passages.findIndex((each) => holds(draft, each)),
    passages.findLastIndex((each) => holds(draft, each)),
  ];
  const near = [...passages.slice(Math.max(0, first - 2), first), ...passages.slice(last + 1, last + 3)];
  return near.flatMap((passage) => {
    const gist = gistIn(passage);
    const isPlain = !passage.isQuestion && !has(passage.pieces, "#%") && !HEDGE.test(gist);
    const at = passages.indexOf(passage);
    const between = at < first ? passages.slice(at, first) : passages.slice(last + 1, at + 1);
    const isOthers = between.some((each) => has(each.pieces, "#") || drafts.some((other) => holds(other, each)));
    // After other figures, "these" may as well be those.
    const looksBack = at < first && passages.slice(Math.max(0, at - 2), at).some((each) => has(each.pieces, "#"));
    if (!isPlain || isOthers || looksBack || !THE_FIGURES.test(gist)) return [];
    return passage.pieces.slice(0, passage.pieces.findLastIndex((piece) => WHAT_THEY_COUNT.test(piece.gist)) + 1);
  });
}

/** "…, taking it to 3,000" says what a change comes to. */
function outcomesOf({ clauses: own }: Draft, { clauses }: Reading): Piece[] {
  return own.flatMap((clause) => {
    const next = clauses[clauses.indexOf(clause) + 1];
    const isOutcome = next?.mood === "reason" && next.passage === clause.passage && OUTCOME.test(gistIn(next));
    const amounts = wordsOfAll(next?.pieces ?? []).filter(({ text }) => text === "#");
    return isOutcome && amounts.length === 1 && !has(next.pieces, "%") && CHANGES.test(gistIn(clause))
      ? next.pieces
      : [];
  });
}

/** In "we can't supply anything in week 2, but you'll have 2,800 in the others", the first half is a nought. */
function noughtsBeside({ clauses, pieces }: Draft): Piece[] {
  const near = [...new Set(clauses.map(({ passage }) => passage))].flatMap((passage) => passage.pieces);
  return near.filter((piece) => !pieces.includes(piece) && has([piece], "%") && NOT_ANY.test(piece.gist));
}

/** "The exception is week 2, when we will deliver 2,600" and "in week 3 we can't supply any" finish the figures before. */
function exceptionsTo(draft: Draft, drafts: readonly Draft[], { clauses, message }: Reading): Piece[] {
  const last = draft.clauses.at(-1) as Clause;
  const next = clauses.slice(clauses.indexOf(last) + 1, clauses.indexOf(last) + REACH);
  const isTaken = (passage: Passage): boolean =>
    drafts.some((each) => each.clauses.some((own) => own.passage === passage));
  return [...new Set(next.map(({ passage }) => passage))].slice(0, 2).flatMap((passage) => {
    const [gist, words] = [gistIn(passage), wordsOfAll(passage.pieces.filter(({ isBracketed }) => !isBracketed))];
    const weeks = words.filter((word) => isNamedPeriod(message, word));
    const [amount, another] = words.filter(({ text }) => text === "#");
    const isUnsure = passage.isQuestion || HEDGE.test(gist) || REPORT.test(gist) || /\b(?:if|yet|until)\b/.test(gist);
    if (isTaken(passage) || isUnsure || weeks.length !== 1 || another) return [];
    const week = weeks.map((word) => fragmentOf(word, [word]));
    if (amount) return EXCEPTION.test(gist) && !NEGATION.test(gist) ? [...week, fragmentOf(amount, [amount])] : [];
    if (/\b(?:the same|likewise|ditto)\b/.test(gist) && !/\b(?:stays?|remains?|keep|price|not)\b/.test(gist))
      return passage.pieces;
    const none = passage.pieces.find((piece) => NOT_ANY.test(piece.gist));
    return none ? [...(has([none], "%") ? [] : week), none] : [];
  });
}

/** "Put Ana's hours on the rota, as above" means the sentences that gave her some. */
function saidOfThem({ pieces }: Draft, first: Clause, reading: Reading): Piece[] {
  const namesIn = (some: readonly Piece[]): string[] =>
    wordsOfAll(some).flatMap((word) => (word.text === "@" ? nameIn(reading.message, word) : []));
  const names = namesIn(pieces);
  return [...new Set(before(first, reading).map(({ passage }) => passage))]
    .filter((each) => each !== first.passage && has(each.pieces, "#") && !NEGATION.test(gistIn(each)))
    .filter((each) => namesIn(each.pieces).length > 0 && namesIn(each.pieces).every((name) => names.includes(name)))
    .flatMap((each) => each.pieces);
}

/** "Bake that many" and "put those figures on the plan" mean the last that were given. */
function figuresMeant(draft: Draft, reading: Reading): Piece[] {
  const [first] = draft.clauses;
  const gist = gistIn(draft);
  if (first && draft.topic.needsPeriod && /\b(?:above|those hours|@ hours|as described)\b/.test(gist))
    return saidOfThem(draft, first, reading);
  if (first && /^(?:that|this) is (?:our|my)\b/.test(gist))
    return before(first, reading, 1).flatMap(({ pieces }) => (has(pieces, "#") ? pieces : []));
  if (!first || !(THAT_MANY.test(gist) || THOSE_FIGURES.test(gist))) return [];
  const amountsIn = ({ pieces }: Clause) => wordsOfAll(pieces).filter(({ text }) => text === "#");
  const source = before(first, reading).findLast((each) => amountsIn(each).length > Number(THOSE_FIGURES.test(gist)));
  if (!source || NEGATION.test(gistIn(source))) return [];
  const amounts = amountsIn(source);
  if (THAT_MANY.test(gist)) return amounts.length === 1 ? amounts.map((word) => fragmentOf(word, [word])) : [];
  return source.pieces;
}

/** In "week 2 is tighter, and 2,200 is the most I can promise", the figure is for the sentence's only period. */
function periodsMeant({ topic, clauses }: Draft): Piece[] {
  return clauses.flatMap(({ pieces, passage, mood }) => {
    const periods = wordsOfAll(passage.pieces).filter(({ text }) => text === "%");
    const isUndated =
      topic.isPeriodic && mood === "statement" && gistIn({ pieces }).split("#").length === 2 && !has(pieces, "%");
    return isUndated && periods.length === 1 ? periods.map((word) => fragmentOf(word, [word])) : [];
  });
}

/** "Ana said yes. Five hours, please" is for the only person who has been named. */
function personMeant({ topic, pieces, clauses: [first], earlier }: Draft, reading: Reading): Piece[] {
  const isUnnamed = topic.needsPeriod && earlier.length === 0 && !has(pieces, "@") && !ANYONE.test(gistIn({ pieces }));
  if (!first || !isUnnamed) return [];
  const nameOf = (word: Word): string => nameIn(reading.message, word);
  const named = wordsOfAll(before(first, reading).flatMap((each) => each.pieces)).filter((word) =>
    reading.ear.ownNames.has(nameOf(word)),
  );
  return new Set(named.map(nameOf)).size === 1 ? named.slice(-1).map((word) => fragmentOf(word, [word])) : [];
}

/** An order that doesn't say when, or for whom, goes on from the one of its kind that was just given. */
export function resumeUnplaced(drafts: readonly Draft[], { recent, said, message, ear }: Reading): void {
  const named = new Set(said.map((word) => nameIn(message, word)).filter((name) => ear.ownNames.has(name)));
  for (const draft of recent.isLatest ? drafts : []) {
    const { topic, pieces, earlier } = draft;
    const given = recent.orders.findLast(({ order, cancels }) => order === topic.id && !cancels);
    const isUnnamed = /\b(?:her|him|his)\b/.test(gistIn(draft)) ? named.size !== 1 : !ANYONE.test(gistIn(draft));
    const isUnplaced = topic.needsPeriod
      ? isUnnamed && !has(pieces, "@") && (has(pieces, "#") || !has(pieces, "%"))
      : topic.isPeriodic && !has(pieces, "%") && gistIn(draft).split("#").length === 2;
    const isRepeat = !has(pieces, "#") && has(pieces, "%") && /\b(?:same|likewise|repeat)\b(?! as)/.test(gistIn(draft));
    // Beside a booking, a bare "20 hours" is no change to somebody's overtime.
    const isStray =
      draft.clauses.every(({ subject }) => subject?.isHint) &&
      topic.needsPeriod &&
      drafts.some((each) => each.topic.isBooking);
    if (given && !isStray && (isUnplaced || isRepeat) && earlier.length === 0 && !draft.cancels)
      Object.assign(draft, { earlier: [...given.words], resumes: given });
  }
}

/** Gives each order the figures and names that the sentences round it hold for it. */
export function complete(drafts: readonly Draft[], reading: Reading): void {
  for (const draft of drafts) {
    draft.pieces.push(...personMeant(draft, reading), ...periodsMeant(draft));
    if (!has(draft.pieces, "#")) draft.pieces.push(...(draft.cancels ? [] : figuresMeant(draft, reading)));
    else {
      const isWeekly = has(draft.pieces, "%") && !draft.cancels && draft.topic.isPeriodic;
      draft.pieces.push(
        ...outcomesOf(draft, reading),
        ...(isWeekly
          ? [...noughtsBeside(draft), ...exceptionsTo(draft, drafts, reading), ...basisOf(draft, drafts, reading)]
          : []),
      );
    }
  }
}
