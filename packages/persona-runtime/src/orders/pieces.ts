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
}

const JOINTS = new Set([",", ";", ":", "+", "and", "but", "plus", "then"]);
/** Each of these may start a clause with no mark before it. */
const OPENERS = new Set(
  "so because since if unless once when provided assuming which while as to please with including until pending subject can could".split(
    " ",
  ),
);
const LOOK_AHEAD = 6;

function startsAfresh(words: readonly Word[], at: number, current: readonly Word[], ear: Ear): boolean {
  const word = words[at]?.text ?? "";
  if (current.length === 0 || !OPENERS.has(word)) return false;
  const [before, ahead] = [gistOf(current.slice(-12)), gistOf(words.slice(at, at + LOOK_AHEAD))];
  if (current.length <= 12 && actOf(before) === "") return false;
  if (word === "with" || word === "including") return !/\b(?:go|going|ahead|proceed|along|reply|it)$/.test(before);
  if (word === "please") return ear.verbs.has(words[at + 1]?.text ?? "") && !/\b(?:you|we|i)$/.test(before);
  if (word === "can" || word === "could") return CAN_YOU.test(ahead) && !/\b(?:what|how|when|which|who)\b/.test(before);
  if (word === "to") {
    const isGoverned =
      /\b(?:like|want|need|needs|going|have|has|able|unable|happy|pleased|glad|delighted|decided|agreed|is|are|you|ask \S+(?: \S+)?|@|hotel|buyer|them|enough)$/;
    return (
      REASON.test(ahead) && (!isGoverned.test(before) || (before.includes("#") && /^to (?:cover|make up)/.test(ahead)))
    );
  }
  if (word === "as") return /^as (?:i|we|you|he|she|they|it|there|the|that|this|@|long as|soon as) /.test(ahead);
  if (word === "so") return !/\b(?:do|or|if)$/.test(before) && !/^so (?:far|much|many)/.test(ahead);
  if (
    /\b(?:know|me|us|ask|check|confirm|wonder|wondering|see|out|grateful|great|good|helpful|what|of|sure|only|appreciate it)$/.test(
      before,
    )
  )
    return false;
  return CONDITION.test(ahead) || REASON.test(ahead) || POLITE.test(ahead);
}

/** Cuts a sentence into pieces. The last keeps the sentence's closing mark. */
export function piecesOf(message: string, { start, end }: Span, ear: Ear): Piece[] {
  const words = wordsIn(message.slice(start, end), start, ear);
  const pieces: Piece[] = [];
  let [current, joint, isBracketed]: [Word[], string, boolean] = [[], "", false];
  const cut = (next: string): void => {
    const [first, last] = [current[0], current.at(-1)];
    if (first && last) {
      const gist = gistOf(current);
      pieces.push({
        start: first.start,
        end: last.end,
        words: current,
        gist,
        joint,
        mood: moodOf(gist, ear.verbs),
        isBracketed,
      });
    }
    if (first || next !== "") joint = next;
    current = [];
  };
  for (const [at, word] of words.entries()) {
    // "Bake and freeze 800" and "go ahead and book it" are one command each.
    const act = word.text === "and" && current.length <= LOOK_AHEAD ? actOf(gistOf(current)) : "";
    if (word.text === "(" || word.text === ")") {
      cut(word.text);
      isBracketed = word.text === "(";
    } else if (JOINTS.has(word.text) && !ear.verbs.has(act) && act !== "go ahead") cut(word.text);
    else {
      if (startsAfresh(words, at, current, ear)) cut("");
      current.push(word);
    }
  }
  cut("");
  const last = pieces.at(-1);
  if (last && !last.isBracketed) last.end = end;
  return pieces;
}
