import { plainText } from "../plain-text.ts";
import type { Statement } from "./statements.ts";

const COPIED_WORDS = 8;

function stretchesOf(text: string): string[] {
  const words = plainText(text).match(/[a-z]+/g) ?? [];
  return words.slice(COPIED_WORDS - 1).map((_, index) => words.slice(index, index + COPIED_WORDS).join(" "));
}

/** Whether a statement only copies a stretch of one of the readers' questions. */
export function copying(questions: readonly string[]): (statement: Pick<Statement, "source">) => boolean {
  const asked = new Set(questions.flatMap(stretchesOf));
  return ({ source }) => stretchesOf(source).some((stretch) => asked.has(stretch));
}
