import { patternOf, wordings } from "@legwork/task-kit";
import { inPlainWords } from "./plain.ts";

const REACH = 160;

export const ROUGHLY = wordings(
  "about, around, roughly, approx.?, approximately, nearly, almost, close to, near, just, only, barely, exactly, precisely, some, maybe, a mere, something like, all of, a total of, a grand total of",
  "(a (bit|little|touch|shade) )?(over|under|above|below), (less|more) than, no more than, north of, south of, shy of, short of",
  "still, now, currently, already, also, really, actually, literally, honestly, typically, usually, normally, generally, right now, at the moment, at present, today, on average",
);
const IS_ROUGH = new RegExp(` ${ROUGHLY.source}(?= )`, "g");
const UNIT = /# ?(?:dollars?|bucks|usd|%|per ?cent|pct|¢|cents?|c)(?![a-z])(?:,? (?:and )?[\w-]+(?: \w+)? cents?\b)?/;

/** A sentence in plain words with `#` for one figure, and its hedges apart, so that patterns needn't allow for them. */
export interface Outline {
  said: string;
  /** "Under $100" is true of less, and "over $100" of more. */
  bound: "under" | "over" | undefined;
}

export function outlineOf(sentence: string, { start, end }: { start: number; end: number }, owner: string): Outline {
  const [before, after] = [sentence.slice(Math.max(0, start - REACH), start), sentence.slice(end, end + REACH)];
  const marked = `${before.replaceAll("#", "")} # ${after.replaceAll("#", "")}`.replace(/(?:us)?\$\s*#|usd\s*#/i, " #");
  const plain = inPlainWords(marked.replace(/[()]/g, " ").replace(/[:=|]/g, " : "), owner)
    .replace(UNIT, "#")
    .replace(/# (?:-?ish|or so|odd|-odd|or thereabouts|and change)\b/, "#")
    .replace(/ (?=[.,;!?])/g, "");
  const isUnder = /\b(?:under|below|less than|shy of|short of|south of|nearly|almost) #/.test(plain);
  const isOver = /\b(?:over|above|(?<!no )more than|north of) #/.test(plain);
  return { said: ` ${plain} `.replace(IS_ROUGH, "").trim(), bound: isUnder ? "under" : isOver ? "over" : undefined };
}

/** The figure is supposed, asked about or denied. */
export const IS_NOT_STATED = patternOf`${wordings(
  "if(?! (it helps|you must|@us is (being )?honest)), unless, suppose, supposing, imagine, whether, once, until, when, not (have|make|making|got|say*|true)",
)}(?: [^ ,;:]+){0,6} #|\bnot #`;
