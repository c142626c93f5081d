import type { OrderForm } from "./form.ts";
import { holds, markPattern } from "./marks.ts";

export const SENTENCE_END = /\n|;|[.!?](?= |$)/;
const CLAUSE_START = /(?=,? (?:and|but|so|then|plus) |, | \+ )/i;

/** A line of a list or a table, as opposed to prose. */
export function isTerse(text: string): boolean {
  return (text.match(/[a-z']{2,}/gi) ?? []).length <= 4;
}

function isHeading(line: string): boolean {
  return (
    !holds(line, "{amount}") &&
    /[a-z]/i.test(line) &&
    (/:\s*$/.test(line) || (isTerse(line) && !holds(line, "{mark}|[.!?,]")))
  );
}

/**
 * Drops the clauses that are about some other order. A clause that names no subject goes with the one before it, and a
 * line with its heading.
 */
export function keepOwnClauses(text: string, { about, notAbout, isStrict }: OrderForm): string {
  if (!holds(text, about)) return text;
  const subjectOf = (words: string): boolean | undefined =>
    holds(words, about) ? true : holds(words, notAbout) ? false : undefined;
  let heading: boolean | undefined;
  return text
    .split("\n")
    .map((line) => {
      if (isHeading(line)) heading = subjectOf(line.split(/[.!?] /).at(-1) ?? "");
      return line.replace(/(?:[^.!?;]|[.!?](?! |$))+/g, (sentence) => {
        if (isStrict && !holds(sentence, about) && !isTerse(sentence) && !isHeading(sentence)) return "";
        let subject = isTerse(sentence) ? heading : undefined;
        const clauses = sentence.split(CLAUSE_START);
        // "In week 2, …" and "Ana: …" lead into every clause, and not only the first.
        const [, lead = ""] =
          sentence.match(markPattern("^ ?(?:in|for|during) the week [^,]{0,60}?({week})", "i")) ??
          sentence.match(markPattern("^( ?(?:(?:in|for|during) )?{key})", "i")) ??
          [];
        const kept = clauses.filter((clause) => {
          subject = subjectOf(clause) ?? subject;
          return subject !== false;
        });
        return kept.length === 0 || kept[0] === clauses[0] ? kept.join("") : `${lead}${kept.join("")}`;
      });
    })
    .join("\n");
}
