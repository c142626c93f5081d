import type { Model, Replies } from "@legwork/core";
import type { Question } from "@legwork/grader";
import type { Matter, Reading } from "../panel.ts";
import type { Answer } from "../reader.ts";
import { askAbout } from "./ask.ts";
import { framed, recordContext } from "./prompt.ts";

export interface Adjudicator {
  name: string;
  rule(matter: Matter<Question>, answers: Reading["answers"]): Promise<Answer>;
}

/** It is shown what the yes rested on, but not which reader said what, so it can't side with its own family. */
export function modelAdjudicator(model: Model, replies: Replies): Adjudicator {
  return {
    name: model.name,
    rule({ question, text, record }, answers) {
      const quotation = answers.find((each) => each.answer === "yes")?.quotation;
      const offered = quotation ? framed("The words on which one reader said yes", quotation) : "";
      const context = `${recordContext(record)}${offered}Earlier readers did not agree. Read the whole text, and decide for yourself.\n\n`;
      return askAbout(model, replies, question, text, context);
    },
  };
}
