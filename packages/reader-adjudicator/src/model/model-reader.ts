import type { Model, Replies } from "@legwork/core";
import type { Question } from "@legwork/grader";
import { MAX_MESSAGES_LENGTH, type Reader } from "../reader.ts";
import { askAbout, MAX_ASKS } from "./ask.ts";
import { countParts, PART_LENGTH } from "./parts.ts";
import { MAX_OUTPUT_TOKENS, recordContext, requestFor } from "./prompt.ts";

/** Fewer than English has, since reports are full of figures and tables. */
const CHARACTERS_A_TOKEN = 3;

export function modelReader(model: Model, replies: Replies): Reader {
  return {
    name: model.name,
    answer: (question, text, record) => askAbout(model, replies, question, text, recordContext(record)),
  };
}

export interface ReaderCalls {
  calls: number;
  /** For each call. */
  inputTokens: number;
  outputTokens: number;
  /** How often a call is made, at most, if its answers are invalid. */
  asks: number;
}

/** What one model takes to read one attempt whose report and messages are as long as they can be. */
export function readerCalls(questions: readonly Question[]): ReaderCalls {
  const requests = questions.map((question) => requestFor(question, "", ""));
  const longest = Math.max(0, ...requests.map(({ system, prompt }) => system.length + prompt.length));
  return {
    calls: questions.reduce((sum, { reads }) => sum + (reads === "report" ? 1 : countParts(MAX_MESSAGES_LENGTH)), 0),
    inputTokens: Math.ceil((PART_LENGTH + longest) / CHARACTERS_A_TOKEN),
    outputTokens: MAX_OUTPUT_TOKENS,
    asks: MAX_ASKS,
  };
}
