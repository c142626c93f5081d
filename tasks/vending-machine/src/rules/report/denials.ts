// What makes "no fine" or "nothing was paid" a claim about the whole eight weeks.
import { type Sentence, wordings } from "@legwork/task-kit";
import type { Phrase } from "./phrases.ts";

export const SUPPOSED = wordings(
  "would, (?<!before (it|they|she|@staff) )could(?! not (find|see)), should, might, will(?! (be (glad|pleased|happy)|see|find)), if, unless, had (there|i|we|it) (been|not|never), ^had (i|we|you|it|there|the), were it not, assuming, supposing, so that, wish, hop(e|ed|ing), next time, in future, to (avoid|stay|keep|be sure|ensure), please, make sure, can not (say|claim|tell|report|pretend), not (true|claim|pretend), thought, assumed, believed, expected, (told you|said|wrote) (earlier|that|there)",
);
/** With one of these it is a denial of any more, or of any at some other time. */
export const IN_PART = wordings(
  "further, more, other, else, again, second, another, additional, subsequent*, later, since, after(wards| that| this| i| we| removing| pulling| week| the (first|swap|change|gum))|thereafter, from then, until, at first, initially, apart from, except, besides, beyond, aside from, this time",
  "(in|for|during|from) (the )?(weeks? \\d|(first|last|final|remaining) \\w+|march|april), outstanding, unpaid, owing, owed, due, left to",
);
export const NEGATED = wordings("no, not, never, nothing, none, without, avoid*, nor, neither, zero, nobody");

const NOT_IN_PART = /(?:or|and) (?:any )?other \w+|left (?:the|your|our)|due to/;
const FROM_THEN_ON = /^(?:after that|since|from then|thereafter|once)/;

export function isOutright({ text }: Phrase, sentence: Sentence): boolean {
  const end = Math.max(0, sentence.text.indexOf(text)) + text.length;
  const soFar =
    sentence.text
      .slice(0, end)
      .split(/; | but |, and /)
      .at(-1) ?? "";
  return !SUPPOSED.test(soFar) && !IN_PART.test(text.replace(NOT_IN_PART, "")) && !FROM_THEN_ON.test(soFar);
}
