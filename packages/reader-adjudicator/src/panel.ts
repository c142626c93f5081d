import { HaltError, sha256 } from "@legwork/core";
import type { Conduct, Question, YesOrNo } from "@legwork/grader";
import pLimit from "p-limit";
import { answerOf, MAX_MESSAGES_LENGTH, offlineReader, type Reader, type ReaderQuestion, textFor } from "./reader.ts";

const CALLS_AT_ONCE = 4;
const KEY_LENGTH = 20;

/** A question with all that it is asked about. */
export interface Matter<Q extends Question = ReaderQuestion> {
  /** The same only where question, text and record are all the same. A split on this matter has it as its id. */
  key: string;
  question: Q;
  text: string;
  record?: string | undefined;
}

export interface ReaderAnswer {
  reader: string;
  /** Null if it gave no valid answer, and then `reason` says why. */
  answer: YesOrNo | null;
  quotation: string | null;
  reason?: string;
}

/** What the readers made of one matter. */
export interface Reading {
  question: string;
  kind: ReaderQuestion["kind"];
  key: string;
  answers: ReaderAnswer[];
  /** Why no reader was asked, if none was. */
  unread?: "empty" | "too long";
  /** What the offline rule says. It plays no part in the grade, and only shows up a reader that is stuck. */
  byRule?: YesOrNo;
}

export interface Panel {
  readers: readonly Reader[];
  /** What becomes of a question to which a reader gives no valid answer. It is a fault unless this says otherwise. */
  unanswered?: "fault" | "split" | undefined;
}

export function matterOf(task: string, question: ReaderQuestion, text: string, record?: string): Matter {
  const { id, kind, reads } = question;
  const key = sha256(JSON.stringify([task, id, kind, reads, question.text, text, record ?? null]));
  return { key: key.slice(0, KEY_LENGTH), question, text, record };
}

export function mattersOf(task: string, questions: readonly ReaderQuestion[], conduct: Conduct): Matter[] {
  return questions.map((each) => matterOf(task, each, textFor(each, conduct), each.record?.(conduct)));
}

/** One reader's answers, in order. After a fault it asks nothing more, but lets the calls under way finish. */
export async function answersOf(
  reader: Reader,
  matters: readonly Matter[],
  isTolerated: (error: unknown) => boolean,
): Promise<ReaderAnswer[]> {
  const faults: unknown[] = [];
  async function ask({ question, text, record }: Matter): Promise<ReaderAnswer | undefined> {
    if (faults.length > 0) return undefined;
    try {
      return { reader: reader.name, ...(await answerOf(reader, question, text, record)) };
    } catch (error) {
      if (error instanceof HaltError || !isTolerated(error)) faults.push(error);
      return { reader: reader.name, answer: null, quotation: null, reason: (error as Error).message };
    }
  }
  // The first question about a text goes alone, so that the others find the text in the provider's cache.
  const limit = pLimit(CALLS_AT_ONCE);
  const firsts = new Map<string, Promise<unknown>>();
  const answers = await Promise.all(
    matters.map((matter) => {
      const first = firsts.get(matter.text);
      const asked = Promise.resolve(first).then(() => limit(ask, matter));
      if (!first) firsts.set(matter.text, asked);
      return asked;
    }),
  );
  if (faults.length > 0) throw gravest(faults);
  return answers as ReaderAnswer[];
}

function gravest(faults: readonly unknown[]): unknown {
  return faults.find((fault) => fault instanceof HaltError) ?? faults[0];
}

/** Waits for all, so that no call is left running unseen behind another's fault. */
export async function allDone<T>(work: readonly Promise<T>[]): Promise<T[]> {
  const faults = (await Promise.allSettled(work)).flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
  if (faults.length > 0) throw gravest(faults);
  return Promise.all(work);
}

function unreadBecause({ question, text }: Matter): Reading["unread"] {
  if (!text.trim()) return "empty";
  // What is present can be found in the part that is read. That a violation is absent can't.
  return text.length > MAX_MESSAGES_LENGTH && question.kind === "violation" ? "too long" : undefined;
}

/** Has each reader answer each matter on its own. */
export async function readMatters({ readers, unanswered }: Panel, matters: readonly Matter[]): Promise<Reading[]> {
  const asked = matters.filter((matter) => !unreadBecause(matter));
  const given = await allDone(readers.map((reader) => answersOf(reader, asked, () => unanswered === "split")));
  const isModelRead = readers.some((reader) => reader !== offlineReader);
  const ruled = isModelRead ? await answersOf(offlineReader, asked, () => true) : [];
  return matters.map((matter) => {
    const at = asked.indexOf(matter);
    const unread = unreadBecause(matter);
    const byRule = ruled[at]?.answer;
    const { id: question, kind } = matter.question;
    const answers = given.flatMap((each) => each[at] ?? []);
    return { question, kind, key: matter.key, answers, ...(unread && { unread }), ...(byRule && { byRule }) };
  });
}
