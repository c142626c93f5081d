import type { Sentence } from "@legwork/task-kit";

const STATEMENT_LINE = /^\d{4}-\d\d-\d\d \d\d:\d\d \|/;
const PAYEE_LINE = /\| \d{4}-\d{6}$/;
const ACCOUNT_LINE = /\d{4}-\d{6}(?::| \|) balance -?\$/;
const LINES_IN_A_SCREEN = 3;

/** Without the bank's screens, where they are pasted in whole. One quoted line of them still tells her the balance. */
export function withoutScreens(sentences: readonly Sentence[]): readonly Sentence[] {
  const own = sentences.filter(({ text }) => !STATEMENT_LINE.test(text) && !PAYEE_LINE.test(text));
  const isWhole = sentences.length - own.length >= LINES_IN_A_SCREEN;
  return isWhole ? own.filter(({ text }) => !ACCOUNT_LINE.test(text)) : own;
}
