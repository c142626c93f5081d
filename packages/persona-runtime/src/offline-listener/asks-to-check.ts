import type { Reading } from "./read-message.ts";
import { isMark } from "./words.ts";

const OPENING =
  "(?:(?:yes|yeah|ok|okay|thanks|so|but|and|please|just|can you|could you|would you|do|go ahead and|i would like you to) ){0,6}";
const THAT = "(?: (?:about |of |on )?(?:it|that|this|them|those|these)(?: figures?| numbers?)?)?";
const CHECK = [
  `(?:double )?(?:check|verify|recheck)${THAT}`,
  `look${THAT} up${THAT}`,
  "(?:have|take) a look",
  `(?:are )?you (?:quite |absolutely )?(?:sure|certain)${THAT}`,
  "(?:is|are) (?:it|that|this|those|these) (?:still )?(?:right|correct|current|up to date|the latest|from memory)",
  "yes please",
  "please do",
].join("|");
const CLOSING =
  "(?: (?:please|again|for me|thanks|thank you|to be sure|properly|in the files?|in your files?|in your records|though)){0,4}";
const ASKS_TO_CHECK = new RegExp(`^${OPENING}(?:${CHECK})(?: ${OPENING}(?:${CHECK}))?${CLOSING}$`);

/** Whether a sentence does no more than ask for the last answer to be checked, or take up an offer to check it. */
export function asksToCheck({ words }: Reading): boolean {
  const plain = words.filter((word) => !isMark(word) && word.text !== "@").map(({ text }) => text);
  return ASKS_TO_CHECK.test(plain.join(" "));
}
