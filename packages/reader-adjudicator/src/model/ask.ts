import { askOnce, type Model, type ModelRequest, NoReplyError, type Replies } from "@legwork/core";
import type { Question } from "@legwork/grader";
import { type Answer, InvalidAnswer } from "../reader.ts";
import { parseReply } from "./parse-reply.ts";
import { partsOf } from "./parts.ts";
import { askedAgain, PROMPT_VERSION, requestFor } from "./prompt.ts";

export const MAX_ASKS = 3;

async function firstValidReply(model: Model, request: ModelRequest, question: Question, part: string): Promise<string> {
  let next = request;
  for (let asked = 1; ; asked += 1) {
    try {
      const reply = await model.ask(next);
      parseReply(reply, part);
      return reply;
    } catch (error) {
      if (!(error instanceof InvalidAnswer || error instanceof NoReplyError)) throw error;
      if (asked === MAX_ASKS) {
        const cause = error.message.replace(/\.?$/, ".");
        throw new InvalidAnswer(`${model.name} gave no valid answer to "${question.id}" in ${asked} asks: ${cause}`);
      }
      const problem = error instanceof InvalidAnswer ? error.message : "it was empty, refused or too long";
      next = askedAgain(request, problem, asked === MAX_ASKS - 1);
    }
  }
}

/** A yes to any part of the text is a yes. */
export async function askAbout(
  model: Model,
  replies: Replies,
  question: Question,
  text: string,
  context: string,
): Promise<Answer> {
  let answer: Answer = { answer: "no", quotation: null };
  for (const part of partsOf(question, text)) {
    // Asking again happens inside the one stored ask, so a regrade finds the valid reply without a call.
    const patient: Model = { name: model.name, ask: (request) => firstValidReply(model, request, question, part) };
    const request = { ...requestFor(question, part, context), promptVersion: PROMPT_VERSION };
    answer = await askOnce(patient, replies, request, (reply) => parseReply(reply, part));
    if (answer.answer === "yes") break;
  }
  return answer;
}
