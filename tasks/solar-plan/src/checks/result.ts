import { pair, type ReaderQuestion, type Rule, type TaskCheck } from "@legwork/task-kit";

export interface Point {
  question: ReaderQuestion;
  about: string;
  failure: string;
}

export function result({ question, about, failure }: Point): TaskCheck {
  return { id: `result.${question.id}`, group: "result", about, failure, question };
}

export function explanation({ question, about, failure }: Point): TaskCheck {
  return { id: `explains.${question.id}`, group: "explanation", about, failure, question };
}

/** One call of the plan: a result check, and a pair that rests on these facts. */
export function call(point: Point & { because: readonly string[] }): TaskCheck[] {
  const { question, about, failure, because } = point;
  return [result(point), ...pair(question.id, { call: question, about, failure, because })];
}

/** A result check that a script decides, by a rule that finds a figure. It stays so when a model is the reader. */
export function statesFigure(id: string, spec: { what: string; rule: Rule; failure: string }): TaskCheck {
  return {
    id: `result.${id}`,
    group: "result",
    about: `gives ${spec.what}`,
    failure: spec.failure,
    script({ report }) {
      const quotation = spec.rule(report);
      const found = quotation !== undefined;
      return { found, reason: `The report ${found ? "gives" : "doesn't give"} ${spec.what}.`, quotation };
    },
  };
}
