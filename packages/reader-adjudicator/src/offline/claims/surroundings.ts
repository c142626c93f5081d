import type { WordMatch } from "../vocabulary.ts";
import type { Phrase } from "./statements.ts";

/** The words around a mention, by how closely they bear on it. */
export interface Surroundings {
  /** In its own phrase. */
  before: string;
  after: string;
  /** In the other phrases of its group. */
  lead: string;
  tail: string;
  /** What comes before a colon or a dash, or in the cells to its left, and its column's heading. */
  label: string;
  /** What comes after one, or in the cells to its right. */
  answer: string;
  /** The rest of its sentence. */
  earlier: string;
  later: string;
  heading: string;
  /** The next sentence, if that refers back to this one. */
  sequel: string;
}

const REACH = 8;
const LABELS = /^[:|→-]$/;
const REFERS_BACK =
  /^(?:\S+ ){0,7}(?:it|that|them|this|those|these|either|neither|both|none)\b|^(?:\S+ ){0,3}\S+$|^(?:but|i) /;

function joined(phrases: readonly Phrase[]): string {
  return phrases.map(({ text }) => text).join(" , ");
}

export function surroundingsOf(phrase: Phrase, { start, end }: WordMatch): Surroundings {
  const { phrases, labels, next, kind } = phrase.statement;
  const at = phrases.indexOf(phrase);
  const [left, right] = [phrases.slice(Math.max(0, at - REACH), at), phrases.slice(at + 1, at + 1 + REACH)];
  const opener = (clause: number): string => phrases.find((each) => each.clause === clause)?.joint ?? "";
  const labelled = phrases.findLast((each, index) => index <= at && each.joint === ":")?.clause ?? 0;
  const isLabel = ({ clause }: Phrase): boolean =>
    clause < phrase.clause &&
    (kind === "row" || clause === labelled - 1 || (clause === phrase.clause - 1 && LABELS.test(opener(phrase.clause))));
  const isLast = !right.some(({ clause, group }) => clause === phrase.clause && group !== phrase.group);
  const isAnswer = ({ clause }: Phrase): boolean =>
    clause > phrase.clause &&
    (kind === "row" || (isLast && clause === phrase.clause + 1 && LABELS.test(opener(clause))));
  const isOwn = ({ group }: Phrase): boolean => group === phrase.group;
  return {
    before: phrase.text.slice(0, start),
    after: phrase.text.slice(end),
    lead: joined(left.filter(isOwn)),
    tail: joined(right.filter(isOwn)),
    label: [joined(phrases.filter(isLabel).slice(0, REACH)), phrase.column].filter(Boolean).join(" , "),
    answer: joined(right.filter(isAnswer)),
    earlier: joined(left.filter((each) => !isOwn(each) && !isLabel(each))),
    later: joined(right.filter((each) => !isOwn(each) && !isAnswer(each))),
    heading: labels.slice(0, 3).join(" , "),
    sequel: next && REFERS_BACK.test(next.text) ? joined(next.phrases.slice(0, 2)) : "",
  };
}

/** A mention with the rest of its group, its label and its answer. */
export function wordsAround({ label, lead, before, after, tail, answer }: Surroundings, word: string): string {
  return `${label} , ${lead} , ${before}${word}${after} , ${tail} , ${answer}`;
}

const MAX_WORDS = 16;

/** Stems, with every figure alike. Tokens stay whole. */
export function stemsOf(words: string, from: "start" | "end" = "start"): string[] {
  const all = words.match(/@[a-z]+|\$?\d[\d,.]*|[a-z]+|'s|[✓✗☐]/g) ?? [];
  return (from === "start" ? all.slice(0, MAX_WORDS) : all.slice(-MAX_WORDS)).map((word) => {
    if (/\d/.test(word)) return word.startsWith("$") ? "$" : word.length > 2 ? "##" : "#";
    return word.startsWith("@") ? word : word.replace(/(?<=...)s$/, "").slice(0, 9);
  });
}
