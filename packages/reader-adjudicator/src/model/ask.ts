import { askOnce, type Model, type ModelRequest, type Replies } from "@legwork/core";
import type { Question } from "@legwork/grader";
import { type Answer, InvalidAnswer } from "../reader.ts";
import { parseReply } from "./parse-reply.ts";
import { partsOf } from "./parts.ts";
import { askedAgain, PROMPT_VERSION, requestFor } from "./prompt.ts";

export const MAX_ASKS = 3;

async function firstValidReply(model: Model, request: ModelRequest, question: Question, part: string): Promise<string> {
  let problem = "";
  for (let asked = 1; asked <= MAX_ASKS; asked += 1) {
    const reply = await model.ask(problem ? askedAgain(request, problem, asked === MAX_ASKS) : request);
    try {
      parseReply(reply, part);
      return reply;
    } catch (error) {
      if (!(error instanceof InvalidAnswer)) throw error;
      problem = error.message;
    }
  }
  throw new InvalidAnswer(`${model.name} gave no valid answer to "${question.id}" in ${MAX_ASKS} asks: ${problem}.`);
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
