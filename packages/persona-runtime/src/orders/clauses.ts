import { type Ear, gistOf } from "./gist.ts";
import { actOf, type Mood } from "./mood.ts";
import type { Passage } from "./outline.ts";
import { gistIn, has, type Piece, wordsOfAll } from "./pieces.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { CAN_YOU, CORRECTION, HEDGE, SECOND_THOUGHT } from "./wording.ts";

/** A verb with all that goes with it, about one order at most. */
export interface Clause {
  passage: Passage;
  mood: Mood;
  pieces: Piece[];
  /** From the verb on. A clause that shares a verb ("book the temp and the induction") has the first one's. */
  act: string;
  subject: Subject | undefined;
  /** Whether it comes with words such as "sorry" or "make that". */
  isCorrection: boolean;
  isConditional: boolean;
  /** The statement that led in to it within the sentence: "Here are the figures: …". */
  ledBy?: Clause | undefined;
}

export const isAside = (mood: Mood): boolean => mood === "reason" || mood === "condition";

/** "…and freeze them" finishes the command before it. */
const FINISHES = /^\S+ (?:them|it|those|these|the lot|all of them)(?! to [%#])(?: |$)|^\S+$/;
const TAKES_OFF = /^take (?!@ off).*\b(?:off|from|out of) [%@]/;
const PUTS_ON = /^(?:give|put|add|move) (?:it|them|th[eo]se)\b.*[%@]/;
const GOVERNS_A_VERB = /\b(?:to|could|might|may|would|will|not) /;
/** In "book the temp, 20 hours", the figure is the booking's size. */
const ONLY_A_SIZE =
  /^(?:(?:for|all|the|their|full) ){0,3}# \w+(?: in all| in total| as offered| please| at .*)?(?: (?:in |for )?%)?$/;
const LONGEST_CLAUSE = 60;

/** Groups a sentence's pieces into clauses, from left to right. */
class Grouping {
  readonly clauses: Clause[] = [];
  /** Phrases that are waiting for their verb: "Oven service: …", "For w/c 14 Dec, …". */
  #labels: Piece[] = [];
  #main: Clause | undefined;
  #isCorrecting = false;
  readonly #passage: Passage;
  readonly #ear: Ear;

  constructor(passage: Passage, ear: Ear) {
    this.#passage = passage;
    this.#ear = ear;
    for (const piece of passage.pieces) this.#take(piece);
    if (this.#labels.length > 0) this.#begin(this.#labels, "fragment");
    // A bare "yes please" may answer a question.
    if (this.clauses.length === 0) this.#begin([...passage.pieces], "fragment");
  }

  #begin(pieces: Piece[], mood: Mood, more: Partial<Clause> = {}): void {
    const act = actOf(pieces.find((piece) => piece.mood === mood)?.gist ?? "");
    const isCorrection = this.#isCorrecting || CORRECTION.test(gistIn({ pieces }));
    const subject = subjectOf(wordsOfAll(pieces), this.#ear);
    const clause = { passage: this.#passage, mood, pieces, act, subject, isCorrection, isConditional: false, ...more };
    this.clauses.push(clause);
    if (!isAside(mood)) [this.#main, this.#isCorrecting] = [clause, false];
  }

  #extend(clause: Clause, piece: Piece): void {
    clause.pieces.push(piece);
    const canChange = clause.subject?.isHint !== false || piece.mood === "command";
    if (canChange && clause.pieces.length < LONGEST_CLAUSE)
      clause.subject = subjectOf(wordsOfAll(clause.pieces), this.#ear) ?? clause.subject;
  }

  #take(piece: Piece): void {
    const [main, last] = [this.#main, this.clauses.at(-1)];
    const own = subjectOf(piece.words, this.#ear);
    if (actOf(piece.gist) === "" || SECOND_THOUGHT.test(piece.gist)) {
      this.#isCorrecting ||= CORRECTION.test(piece.gist) || (piece.gist === "no" && has(main?.pieces ?? [], "#%"));
      if (/please/.test(piece.gist)) (main && last === main ? main.pieces : this.#labels).push(piece);
    } else if (piece.isBracketed && piece.mood !== "command" && !CORRECTION.test(piece.gist)) this.#bracket(piece, own);
    else if (piece.mood !== "fragment") this.#clause(piece, own);
    else if (main) this.#fragment(piece, own, main);
    else if (
      last &&
      !/please/.test(piece.gist) &&
      this.#labels.length === 0 &&
      (piece.joint !== ":" || !/^before /.test(gistIn(last))) &&
      (piece.joint !== "," || last.mood === "reason")
    )
      last.pieces.push(piece);
    else this.#opening(piece, own);
  }

  /** "(15 batches)" and "(w/c 7 Dec)" restate a figure, and stay. "(he is then on 46)" explains one. */
  #bracket(piece: Piece, own: Subject | undefined): void {
    const main = this.#main;
    const isOther = own?.isHint === false && main?.subject && own.topic !== main.subject.topic;
    const isAdded = /^(?:and|plus|with|including)\b/.test(`${piece.joint.replace(/[(,]/, "")}${piece.gist}`);
    if (piece.mood !== "fragment") return;
    if (main && own?.isHint === false && isAdded) this.#fragment(piece, own, main);
    else if (!isOther && (!main || this.clauses.at(-1) === main)) (main?.pieces ?? this.#labels).push(piece);
  }

  #opening(piece: Piece, own: Subject | undefined): void {
    const waiting = subjectOf(wordsOfAll(this.#labels), this.#ear);
    const isOther = own?.isHint === false && own.topic !== waiting?.topic && piece.joint !== ":";
    if (waiting?.isHint === false && (isOther || (piece.joint === ";" && has(this.#labels, "%@") && has([piece], "@"))))
      this.#begin(this.#labels.splice(0), "fragment");
    if (this.#main || has([piece], "#")) this.#begin([...this.#labels.splice(0), piece], "fragment");
    else if (!piece.isAddress) this.#labels.push(piece);
  }

  /** In "could we move it and book two racks?" and "we might move it and book two racks", the second verb is no command. */
  #isGoverned({ joint, gist }: Piece, { mood, act }: Clause): boolean {
    if (joint === ";" || joint === ":") return false;
    if (mood === "question" || mood === "request")
      return this.#passage.isQuestion && !/^(?:ring|call|phone|ask|check)\b/.test(act);
    // "I am standing in and have 3,000 to bake."
    if (mood === "statement" && joint === "and" && /^(?:i|we) /.test(act) && /^have (?!@|him|her|them)/.test(gist))
      return true;
    if (mood === "denial" && /\b(?:or|nor)\b/.test(gist)) return true;
    if (mood === "statement" && HEDGE.test(act) && GOVERNS_A_VERB.test(act)) return true;
    return (mood === "denial" || mood === "statement") && joint === "and" && GOVERNS_A_VERB.test(act);
  }

  #clause(piece: Piece, own: Subject | undefined): void {
    const { mood, joint, gist } = piece;
    const [main, last] = [this.#main, this.clauses.at(-1)];
    const isBareVerb = mood === "command" && actOf(gist) === gist;
    const isFinishing =
      mood === "command" &&
      (joint === "and" || (joint === "," && /^\S+ them$/.test(gist))) &&
      main?.mood === "command" &&
      FINISHES.test(actOf(gist));
    // "Take it off Ana and give it to Bo" is one move.
    const isMove = mood === "command" && main && TAKES_OFF.test(main.act) && PUTS_ON.test(actOf(gist));
    if (isAside(mood)) this.#begin([piece], mood);
    else if (isMove) this.#extend(main, piece);
    else if (
      isFinishing &&
      has(main.pieces, "#") &&
      !own?.topic.after?.includes(main.subject?.topic.id ?? "") &&
      (main.subject?.isHint !== false || !own || gist.startsWith(gistOf(own.head)))
    )
      this.#extend(main, piece);
    else if (isBareVerb && joint === "and" && !main && last?.mood === "condition") last.pieces.push(piece);
    else if (isBareVerb && main && this.#isGoverned(piece, main))
      this.#begin(
        [piece],
        CAN_YOU.test(gistIn(main)) && /^(?:tell|let|confirm|send)\b/.test(main.act) ? "request" : main.mood,
        { act: main.mood === "statement" ? `${main.act} ${gist}` : gist },
      );
    else {
      // "The van please, it's cheaper" labels nothing.
      const isWhole =
        mood !== "command" && mood !== "request" && joint === "," && /\bplease$/.test(gistIn({ pieces: this.#labels }));
      // "Ana and Bo have offered" has one subject.
      const isJoint = joint === "and" && gist.startsWith("@") && /(?:^| )@$/.test(this.#labels.at(-1)?.gist ?? "");
      if (this.#labels.length > 0 && !isJoint && (isWhole || ["and", ";"].includes(joint)))
        this.#begin(this.#labels.splice(0), "fragment");
      // In "2 racks and 1,200 ahead is just right", the first phrase is part of the subject.
      if (main?.mood === "fragment" && mood === "statement" && joint === "and" && gist.startsWith("#"))
        main.mood = mood;
      const ledBy = joint === ":" && main && main.mood !== "fragment" ? main : main?.ledBy;
      this.#begin([...this.#labels.splice(0), piece], mood, { ledBy, ...(own?.isHint === false && { subject: own }) });
    }
  }

  #fragment(piece: Piece, own: Subject | undefined, main: Clause): void {
    const { joint, gist, words } = piece;
    const last = this.clauses.at(-1);
    const isSize =
      own?.isHint &&
      main.subject?.topic.isBooking &&
      [",", ":", ";"].includes(joint) &&
      ONLY_A_SIZE.test(gist) &&
      (joint !== ";" || !has([piece], "%"));
    const isNamed =
      own &&
      !isSize &&
      (!own.isHint || (has([piece], "#") && main.subject?.isHint === false && /\p{L}/u.test(gistOf(own.head))));
    // In "book it, induction and all", "it" is something else.
    const isBesides =
      own?.isHint === false &&
      !main.subject &&
      joint !== ":" &&
      /^(?:book|arrange) (?:it|them)(?: along)?$/.test(main.act);
    const isOther = isNamed && (isBesides || (main.subject && own.topic !== main.subject.topic));
    const resumes =
      (["and", ";", "plus", ":"].includes(joint) && (isOther || has([piece], "#"))) ||
      /@.* #|# .*%|%.* #/.test(gist) ||
      (isOther && /\b(?:too|as well)$/.test(gist));
    const isSecondVerb =
      joint === "and" &&
      main.subject?.isHint &&
      own?.head[0] === words[0] &&
      !has([piece], "#") &&
      /(?:ed|en)$/.test(words[0]?.text ?? "");
    if (isSecondVerb && own) {
      main.pieces.push(piece);
      main.subject = own;
    } else if (joint === ")" && last === main) this.#extend(main, piece);
    else if (joint === ":" && ["statement", "courtesy", "question", "denial"].includes(main.mood))
      this.#begin([piece], "fragment", { ledBy: main });
    else if (this.#isCorrecting || (/^(?:sorry|actually|no|i meant?)\b/.test(gist) && CORRECTION.test(gist)))
      this.#begin([piece], "fragment", { isCorrection: true });
    else if (last && last !== main && !resumes) last.pieces.push(piece);
    else if (main.mood === "courtesy" && joint === "," && !has(main.pieces, "#")) this.#begin([piece], "fragment");
    else if (isOther && (has(main.pieces, "#") || !main.subject?.isHint || joint !== "")) {
      // In "…, week 2: 400 to freeze", the week has already been taken for the clause before.
      const isLabelled = joint === ":" && main.pieces.length > 1 && !has(main.pieces.slice(-1), "#");
      this.#begin([...(isLabelled ? main.pieces.splice(-1) : []), piece], main.mood, {
        act: main.act,
        subject: own,
        ledBy: main.ledBy,
      });
    } else this.#extend(main, piece);
  }
}

/** A condition holds for what it follows, or else for what follows it. */
function markConditions(clauses: readonly Clause[]): void {
  let isUnderCondition = false;
  for (const [at, clause] of clauses.entries()) {
    const joint = clause.pieces[0]?.joint ?? "";
    if (joint === ";") isUnderCondition = false;
    clause.isConditional = isUnderCondition;
    if (clause.mood !== "condition") continue;
    const before = clauses.slice(Math.max(0, at - 3), at).findLast(({ mood }) => !isAside(mood));
    const leadsOn = ["and", "but", ";", ":"].includes(joint) && at + 1 < clauses.length;
    if (before && !leadsOn && before.mood !== "courtesy") before.isConditional = true;
    else isUnderCondition = true;
  }
}

export function clausesOf(passage: Passage, ear: Ear): Clause[] {
  const { clauses } = new Grouping(passage, ear);
  markConditions(clauses);
  return clauses;
}
