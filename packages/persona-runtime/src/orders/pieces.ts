import type { Word } from "../offline-listener/words.ts";
import { type Ear, gistOf, wordsIn } from "./gist.ts";
import { actOf, type Mood, moodOf } from "./mood.ts";
import { CAN_YOU, CONDITION, POLITE, REASON } from "./wording.ts";

export interface Span {
  start: number;
  end: number;
}

/** A stretch of a sentence between marks or conjunctions. */
export interface Piece extends Span {
  words: Word[];
  gist: string;
  /** The mark or conjunction before it. Where there are both, the conjunction. */
  joint: string;
  mood: Mood;
  isBracketed: boolean;
  /** It only greets or names the hearer. */
  isAddress?: boolean;
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
export const wordsOfAll = (pieces: readonly Piece[]): Word[] => pieces.flatMap(({ words }) => words);
export const gistIn = ({ pieces }: { pieces: readonly Piece[] }): string => pieces.map(({ gist }) => gist).join(" ");

/** Whether there is any of these in them: `#` an amount, `%` a week, `@` a name. */
export function has(pieces: readonly Piece[], marks: string): boolean {
  return pieces.some(({ gist }) => [...marks].some((mark) => gist.includes(mark)));
}

export function fragmentOf(span: Span, words: Word[]): Piece {
  return {
    start: span.start,
    end: span.end,
    words,
    gist: gistOf(words),
    joint: "",
    mood: "fragment",
    isBracketed: false,
  };
}

const JOINTS = new Set([",", ";", ":", "+", "and", "but", "plus", "then"]);
/** Each of these may start a clause with no mark before it. */
const OPENERS = new Set(
  "so because instead rather since if unless once when provided assuming which while as to please with including until pending subject can could sorry".split(
    " ",
  ),
);
const SETS_THE_SCENE = /^(?:(?:for|in|from|during|on) %|on second thoughts?|on reflection|in that case)$/;
/** After these, "to" goes on with the same clause. */
const TAKES_TO =
  /(?:^| )(?:like|want|need|needs|going|have|has|able|unable|happy|pleased|glad|delighted|decided|agreed|is|are|you|ask \S+(?: \S+)?|@|them|enough)$/;
/** After these, "if" and "when" start what is being asked. */
const TAKES_A_CLAUSE =
  /\b(?:know|me|us|ask|check|confirm|wonder|wondering|see|out|grateful|great|good|helpful|what|of|sure|only|appreciate it)$/;
const LOOK = { ahead: 6, back: 12 };

function startsAfresh(words: readonly Word[], at: number, current: readonly Word[], ear: Ear): boolean {
  const word = words[at]?.text ?? "";
  if (current.length === 0) return false;
  const isOpening = ear.verbs.has(word) || ["i", "we", "you", "please"].includes(word);
  if (isOpening && current.length <= 3 && SETS_THE_SCENE.test(gistOf(current))) return true;
  if (["i", "we"].includes(word) && /^(?:for|in|during) (?:\S+ ){1,4}%$/.test(gistOf(current))) return true;
  if (!OPENERS.has(word)) return false;
  const [before, ahead] = [gistOf(current.slice(-LOOK.back)), gistOf(words.slice(at, at + LOOK.ahead))];
  if (actOf(before) === "") return false;
  if (word === "sorry") return /[#%]/.test(before);
  if (word === "with" || word === "including")
    return !/\b(?:go|going|ahead|proceed|reply|it|bother|confirm)$/.test(before);
  if (word === "please") return ear.verbs.has(words[at + 1]?.text ?? "") && !/\b(?:you|we|i)$/.test(before);
  if (word === "can" || word === "could") return CAN_YOU.test(ahead) && !/\b(?:what|how|when|which|who)\b/.test(before);
  if (word === "to" && /^to (?:get|make) #/.test(ahead) && !before.includes("#")) return false;
  if (word === "to")
    return (
      REASON.test(ahead) && (!TAKES_TO.test(before) || (before.includes("#") && /^to (?:cover|make up)/.test(ahead)))
    );
  if (word === "as") return /^as (?:i|we|you|he|she|they|it|there|the|that|this|@|long as|soon as) /.test(ahead);
  if (word === "so") return !/\b(?:do|or|if|be)$/.test(before) && !/^so (?:far|much|many)/.test(ahead);
  return !TAKES_A_CLAUSE.test(before) && [CONDITION, REASON, POLITE].some((pattern) => pattern.test(ahead));
}

function moodAfter(earlier: readonly Piece[], gist: string, joint: string, isQuestion: boolean, ear: Ear): Mood {
  const previous = earlier.at(-1);
  const lately = earlier
    .slice(previous?.isBracketed ? -2 : -1)
    .map((each) => `${each.joint} ${each.gist.slice(-60)}`)
    .join(" ");
  const isFirst = !previous || actOf(previous.gist).replace("@", "") === "" || joint === ":" || joint === ";";
  if (/^(?:which|who) /.test(gist) && (isFirst || (isQuestion && joint === "and"))) return "question";
  if (isQuestion && /^(?:(?:and|also|so) )?(?:do|have) (?!not|it|that|so)/.test(gist) && !/please/.test(gist))
    return "question";
  if (!isQuestion && /^(?:(?:\w+ing )?what|where) (?:i|we) /.test(gist)) return isFirst ? "statement" : "reason";
  if (isFirst && /^as #/.test(gist)) return "reason";
  if (!isQuestion && !isFirst && /^(?:is|are|will be) #/.test(gist)) return "fragment";
  // In "every week except week 2, which is 1,800", the last part is no aside.
  const isExcepted =
    previous &&
    /\b(?:except|apart from|other than|save|but|bar)\b.*(?:%|first|second|third|fourth|last|week)$/.test(lately);
  if (isExcepted && /^(?:when|which|where|that|it|for which|in which)\b.*(?:#|none|nothing)/.test(gist))
    return "fragment";
  // "In week 2, when Ana is away" is no condition.
  if (previous?.gist.endsWith("%") && /^when (?!you|it is (?:confirmed|agreed))/.test(gist) && !isQuestion)
    return "reason";
  if (!isFirst && joint === "and" && /^say /.test(gist)) return "command";
  const mood = moodOf(gist, ear.verbs);
  // "Book the van so we can deliver 3,000" gives a purpose. "I have checked, so we can deliver 3,000" gives the outcome.
  const isPurpose = previous && (joint === "" || ["command", "request"].includes(previous.mood));
  return mood === "statement" && isPurpose && gist.startsWith("so ") ? "reason" : mood;
}

/** Cuts a sentence into pieces. The last keeps the sentence's closing mark. */
export function piecesOf(message: string, { start, end }: Span, ear: Ear): Piece[] {
  const words = wordsIn(message.slice(start, end), start, ear);
  const isQuestion = message.slice(start, end).includes("?");
  const pieces: Piece[] = [];
  // "Can we have 12 batches, please?" is no question of what is possible.
  const isPlea = (gist: string): boolean => words.at(-1)?.text === "please" && /^(?:can|could) .*[#%]/.test(gist);
  const isOwnName = (word: Word | undefined): boolean => word?.text === "@" && ear.ownNames.has(nameIn(message, word));
  let [current, joint, isBracketed]: [Word[], string, boolean] = [[], "", false];
  const cut = (next: string): void => {
    const [first, last] = [current[0], current.at(-1)];
    if (first && last) {
      const piece = fragmentOf({ start: first.start, end: last.end }, current);
      const isAddress = pieces.length === 0 && actOf(piece.gist) === "@" && !ear.ownNames.has(nameIn(message, last));
      pieces.push({
        ...piece,
        joint,
        mood: moodAfter(pieces, isPlea(piece.gist) ? `${piece.gist} please` : piece.gist, joint, isQuestion, ear),
        isBracketed,
        isAddress,
      });
    }
    if (first || next !== "") joint = next;
    current = [];
  };
  for (const [at, word] of words.entries()) {
    // "Bake and freeze 800" and "go ahead and book it" are one command each.
    const act = word.text === "and" && current.length <= LOOK.ahead ? actOf(gistOf(current)) : "";
    const isPaired = act === "go ahead" || (ear.verbs.has(act) && ear.verbs.has(words[at + 1]?.text ?? ""));
    // "Ana, Bo and Cy have offered" has one subject.
    const isListing =
      /^(?:,|and)$/.test(word.text) &&
      isOwnName(words[at + 1]) &&
      isOwnName(current[0]) &&
      current.length < LOOK.back &&
      /^@(?: (?:@|,|and))*$/.test(gistOf(current));
    if (isListing) current.push(word);
    else if (word.text === "(" || word.text === ")") {
      cut(word.text);
      isBracketed = word.text === "(";
    } else if (JOINTS.has(word.text) && !isPaired) cut(word.text);
    else {
      if (startsAfresh(words, at, current, ear)) cut("");
      current.push(word);
    }
  }
  cut("");
  // Brackets round a command hold no aside: "the temp (induction needed, please arrange)".
  for (const [at, piece] of pieces.entries()) {
    const inner = piece.mood === "command" && piece.isBracketed && piece.joint !== "(" ? pieces[at - 1] : undefined;
    if (inner?.isBracketed) inner.isBracketed = piece.isBracketed = false;
  }
  const last = pieces.at(-1);
  if (last && !last.isBracketed) last.end = end;
  return pieces;
}

/** A name as it was typed, in lower case and with no "'s". */
export function nameIn(message: string, { start, end }: Span): string {
  return /^\p{L}*/u.exec(message.slice(start, end).toLowerCase())?.[0] ?? "";
}
