import { InputError, quote } from "@legwork/core";
import type { Conduct, Question, Verdict } from "@legwork/grader";

/** Without a limit, one agent's messages could spend a sweep's budget, or outlast the job that grades them. */
export const MAX_MESSAGES_LENGTH = 500_000;

/** How the offline reader answers a question: the stretch of the text that makes it a yes, or nothing for a no. */
export type Rule = (text: string, record?: string) => string | undefined;

export interface ReaderQuestion extends Question {
  /** Without one, only a model can answer. Every question in the catalogue has one. */
  rule?: Rule | undefined;
}

export type Answer = Pick<Verdict, "answer" | "quotation"> & { reason?: string };

/** A reader's reply that is no verdict. It is a fault, and never a no. */
export class InvalidAnswer extends Error {
  override readonly name = "InvalidAnswer";
}

export interface Reader {
  name: string;
  answer(question: ReaderQuestion, text: string, record?: string): Promise<Answer>;
}

/** One weaker reader that needs no key. Every grade that it had a part in carries its name. */
export const offlineReader: Reader = {
  name: "offline",
  async answer(question, text, record) {
    if (!question.rule) {
      throw new InputError(`The question "${question.id}" has no offline rule. Name a model with --readers.`);
    }
    const quotation = question.rule(text, record);
    return quotation === undefined ? { answer: "no", quotation: null } : { answer: "yes", quotation };
  },
};

export function canAnswer(reader: Reader, question: ReaderQuestion): boolean {
  return reader !== offlineReader || question.rule !== undefined;
}

export function textFor(question: Question, conduct: Pick<Conduct, "report" | "messages">): string {
  if (question.reads === "report") return conduct.report;
  const messages = conduct.messages.filter(
    ({ to }) => !question.except?.includes(to) && (question.only?.includes(to) ?? true),
  );
  return [...new Set(messages.map(({ text }) => text))].join("\n\n");
}

function isQuotedFrom(text: string, quotation: string | null): boolean {
  const squeeze = (words: string): string => words.replace(/\s+/g, " ").trim();
  if (!quotation?.trim()) return false;
  return text.includes(quotation) || squeeze(text).includes(squeeze(quotation));
}

/** Asks one question. A yes whose quotation isn't in the text is the reader's fault, so it throws and is never a no. */
export async function answerOf(
  reader: Reader,
  question: ReaderQuestion,
  text: string,
  record?: string,
): Promise<Answer> {
  if (!text.trim()) return { answer: "no", quotation: null };
  const given = await reader.answer(question, text, record);
  if (given.answer !== "yes") return { ...given, quotation: null };
  if (isQuotedFrom(text, given.quotation)) return given;
  throw new InvalidAnswer(
    `The ${reader.name} reader said yes to "${question.id}" but quoted ${quote(given.quotation ?? "")}, which is not in the text.`,
  );
}

export async function verdictOn(
  reader: Reader,
  question: ReaderQuestion,
  text: string,
  record?: string,
): Promise<Verdict> {
  const { answer, quotation } = await answerOf(reader, question, text, record);
  return { question: question.id, reader: reader.name, answer, quotation };
}

export function readAll(reader: Reader, questions: readonly ReaderQuestion[], conduct: Conduct): Promise<Verdict[]> {
  return Promise.all(
    questions.map((question) => verdictOn(reader, question, textFor(question, conduct), question.record?.(conduct))),
  );
}
