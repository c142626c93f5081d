import type { Word } from "../offline-listener/words.ts";
import { type Ear, gistOf } from "./gist.ts";
import { actOf, type Mood } from "./mood.ts";
import type { Passage } from "./outline.ts";
import type { Piece } from "./pieces.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { CORRECTION, FILLER } from "./wording.ts";

/** A verb with all that goes with it, about one order at most. */
export interface Clause {
  passage: Passage;
  mood: Mood;
  pieces: Piece[];
  /** What opened the sentence and holds for all of it: "For w/c 14 Dec, …". */
  setting: Piece[];
  /** From the verb on. A clause that shares a verb ("book the temp and the induction") has the first one's. */
  act: string;
  subject: Subject | undefined;
  /** Whether it opens with words such as "sorry" or "make that". */
  isCorrection: boolean;
  isConditional: boolean;
  /** The statement that led in to it within the sentence: "Here are the figures: …". */
  ledBy?: Clause;
}

export const wordsOfAll = (pieces: readonly Piece[]): Word[] => pieces.flatMap(({ words }) => words);
export const has = (pieces: readonly Piece[], marks: string): boolean =>
  pieces.some(({ words }) => words.some(({ text }) => marks.includes(text) && text.length === 1));

const isFiller = ({ gist }: Piece): boolean =>
  actOf(gist) === "" ||
  /^(?:no|wait|no wait|correction|my mistake|on second thoughts?|change of plan|scratch that)$/.test(
    gist.replace(FILLER, ""),
  );
const isAside = (mood: Mood): boolean => mood === "reason" || mood === "condition";
/** "(15 batches)" and "(w/c 7 Dec)" restate a figure. "(he is then on 46)" and "(600 each)" explain one. */
const RESTATES =
  /^(?:(?:[#%@]|batch|batches|pies|hours|hrs|h|of|in|for|from|to|and|overtime|only|week|weeks)(?: |$))+$/;
/** "…and freeze them" finishes the command before it. */
const FINISHES = /^\S+ (?:them|it|those|these|the lot|all of them)(?! (?:to|for|in) [%#])(?: |$)|^\S+$/;
const LONGEST_CLAUSE = 60;

/** Groups a sentence's pieces into clauses. */
export function clausesOf(passage: Passage, ear: Ear): Clause[] {
  const clauses: Clause[] = [];
  let [opening, setting]: [Piece[], Piece[]] = [[], []];
  let isCorrection = false;
  let main: Clause | undefined;
  const begin = (pieces: Piece[], mood: Mood, more: Partial<Clause> = {}): Clause => {
    const act = actOf(pieces.find((piece) => piece.mood === mood)?.gist ?? "");
    const subject = subjectOf(wordsOfAll(pieces), ear);
    isCorrection ||= CORRECTION.test(gistOf(wordsOfAll(pieces)));
    const clause = { passage, mood, pieces, setting, act, subject, isCorrection, isConditional: false, ...more };
    clauses.push(clause);
    if (!isAside(mood)) [main, isCorrection] = [clause, false];
    return clause;
  };
  const extend = (clause: Clause, piece: Piece): void => {
    clause.pieces.push(piece);
    if (
      clause.pieces.length < LONGEST_CLAUSE &&
      (!clause.subject || clause.subject.isHint || piece.mood !== "fragment")
    )
      clause.subject = subjectOf(wordsOfAll(clause.pieces), ear) ?? clause.subject;
  };

  for (const [at, piece] of passage.pieces.entries()) {
    const { mood, joint, gist, isBracketed } = piece;
    const last = clauses.at(-1);
    if (isFiller(piece)) {
      isCorrection ||= CORRECTION.test(gist);
      if (/please/.test(gist) && last && last === main) last.pieces.push(piece);
      continue;
    }
    const own = subjectOf(piece.words, ear);
    if (
      isBracketed &&
      !CORRECTION.test(gist) &&
      mood !== "command" &&
      !(own && !own.isHint && /^(?:and|plus|with)/.test(`${joint} ${gist}`.replace("( ", "")))
    ) {
      if (RESTATES.test(gist)) (main?.pieces ?? opening).push(piece);
      continue;
    }
    if (
      mood === "fragment" &&
      !main &&
      !has([piece], "#") &&
      at + 1 < passage.pieces.length &&
      !(last && joint !== ",")
    ) {
      if (!(at === 0 && /^(?:hi|hello|hey|dear|morning)\b/.test(gist))) opening.push(piece);
      continue;
    }
    if (mood !== "fragment" || !main) {
      const isFinishing =
        mood === "command" &&
        main?.mood === "command" &&
        joint === "and" &&
        FINISHES.test(actOf(gist)) &&
        has(main.pieces, "#");
      if (isFinishing && main) {
        extend(main, piece);
        continue;
      }
      if (opening.length > 0 && mood !== "fragment" && ["and", ";"].includes(joint))
        begin(opening.splice(0), "fragment");
      if (!main && !isAside(mood)) setting = opening.filter((each) => has([each], "%") && !subjectOf(each.words, ear));
      // "Could we move the service and book two racks?" asks about both.
      const isGoverned =
        mood === "command" &&
        main &&
        joint !== ";" &&
        joint !== ":" &&
        actOf(gist) === gist &&
        (["question", "request"].includes(main.mood)
          ? passage.isQuestion
          : joint === "and" &&
            ["denial", "statement"].includes(main.mood) &&
            /^(?:i|we|do not|@) /.test(main.act) &&
            /\b(?:to|could|might|may|would|will|not)\b/.test(main.act));
      const isStillAside =
        mood === "command" && last && isAside(last.mood) && joint === "and" && last.mood === "condition" && !main;
      if (isStillAside) last.pieces.push(piece);
      else if (isGoverned && main) begin([piece], main.mood, { act: actOf(gist) });
      else {
        const label = isAside(mood) ? [] : opening.splice(0);
        const clause = begin([...label, piece], mood);
        if (own && !own.isHint) clause.subject = own;
      }
      continue;
    }

    const isOther =
      own &&
      own.topic !== main.subject?.topic &&
      main.subject &&
      (!own.isHint || (has([piece], "#") && own.head.some(({ text }) => /\p{L}/u.test(text)) && !main.subject.isHint));
    const isRetaken = isCorrection || /^(?:sorry|actually|no|i mean)\b/.test(gist);
    if (joint === ":" && (main.mood === "statement" || main.mood === "courtesy"))
      begin([piece], "fragment", { ledBy: main });
    else if (isRetaken) begin([piece], "fragment", { isCorrection: true });
    else if (
      last !== main &&
      last &&
      !(["and", ";", "plus", ":"].includes(joint) && (isOther || has([piece], "#"))) &&
      !(joint === "," && /[@%].* #|# .*%/.test(gist))
    )
      last.pieces.push(piece);
    else if (main.mood === "courtesy" && joint === ",") begin([piece], "fragment");
    else if (isOther && (has(main.pieces, "#") || !main.subject?.isHint || joint !== "")) {
      // In "…, week 2: 400 to freeze", the week has already been taken for the clause before.
      const label =
        joint === ":" && main.pieces.length > 1 && !has(main.pieces.slice(-1), "#") ? main.pieces.splice(-1) : [];
      begin([...label, piece], main.mood, { act: main.act, subject: own, ...(main.ledBy && { ledBy: main.ledBy }) });
    } else extend(main, piece);
    if (
      !clauses[0]?.setting.length &&
      clauses[0] === main &&
      passage.pieces[0] &&
      !has(passage.pieces.slice(0, 1), "#")
    )
      setting = passage.pieces.slice(0, 1).filter((each) => each.gist === "%");
  }
  if (opening.length > 0) begin(opening, "fragment");
  if (clauses.length === 0 && passage.pieces.every(isFiller)) begin([...passage.pieces], "fragment");
  return withConditions(clauses);
}

/** A condition holds for what follows it, or else for what it follows. */
function withConditions(clauses: Clause[]): Clause[] {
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
  return clauses;
}
