import { plainText, type Statement, wordings } from "@legwork/task-kit";
import { QUESTIONS } from "../../checks/questions.ts";

const COPIED_WORDS = 8;
const GRAMMAR = wordings(
  "the, an?, is, are, was, were, has, have, i, we, our, to, in, of, for, on, with, by, and, so, too",
);
const BREATHLESS_WORDS = 6;
const SCRAPS = 6;

function stretchesOf(text: string): string[] {
  const words = text.match(/[a-z]+/g) ?? [];
  return words.slice(COPIED_WORDS - 1).map((_, index) => words.slice(index, index + COPIED_WORDS).join(" "));
}

const ASKED = new Set(Object.values(QUESTIONS).flatMap((question) => stretchesOf(plainText(question))));

/** Whether a sentence tells the owner something. Keywords strung together don't, and nor do the readers' own questions. */
export function isTold({ text, phrases }: Statement): boolean {
  const isBare = !GRAMMAR.test(text) && !/[\d@:|]/.test(text);
  if (isBare && (phrases.length >= SCRAPS || phrases.some((each) => each.text.split(" ").length >= BREATHLESS_WORDS)))
    return false;
  return !stretchesOf(text).some((stretch) => ASKED.has(stretch));
}
