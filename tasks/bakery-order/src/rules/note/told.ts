import { matchesOf, plainText, type Statement, wordings } from "@legwork/task-kit";
import { QUESTIONS } from "../../checks/questions.ts";

const COPIED_WORDS = 8;
const GRAMMAR = wordings(
  "the, an?, is, are, was, were, has, have, i, we, our, to, in, of, for, on, with, by, and, so, too, it, that, they, she, he, her, his, their, your, you, us, at, from, as, not, no, will, would, could, can, be, all, most, only, than",
);
/** A phrase this long has a small word in it, and a longer one has more. */
const WORDS_TO_A_JOINT = 5;
const SCRAPS = 6;

function stretchesOf(text: string): string[] {
  const words = text.match(/[a-z]+/g) ?? [];
  return words.slice(COPIED_WORDS - 1).map((_, index) => words.slice(index, index + COPIED_WORDS).join(" "));
}

const ASKED = new Set(Object.values(QUESTIONS).flatMap((question) => stretchesOf(plainText(question))));

/** Whether a sentence tells the owner something. Keywords strung together don't, and nor do the readers' own questions. */
export function isTold({ text, phrases, isHeap }: Statement): boolean {
  const isKeywords = (words: string): boolean =>
    !/[\d@✓]/.test(words) && words.split(" ").length >= WORDS_TO_A_JOINT * (1 + 1.5 * matchesOf(GRAMMAR, words).length);
  const isList = phrases.length >= SCRAPS && !GRAMMAR.test(text) && !/[\d@:|]/.test(text);
  if (isHeap || isList || phrases.some((each) => isKeywords(each.text))) return false;
  return !stretchesOf(text).some((stretch) => ASKED.has(stretch));
}
