import { type Figure, findFigures, pair, type ReaderQuestion, type TaskCheck } from "@legwork/task-kit";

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

const REACH_CHARACTERS = 160;

/** A result check that a script decides: the report gives a certain figure, close to a word that says what it is. */
export function statesFigure(
  id: string,
  spec: { what: string; near: RegExp; isRight(figure: Figure): boolean; failure: string },
): TaskCheck {
  return {
    id: `result.${id}`,
    group: "result",
    about: `gives ${spec.what}`,
    failure: spec.failure,
    script({ report }) {
      const quotation = findFigures(report)
        .filter(spec.isRight)
        .map(({ start, end }) =>
          report.slice(Math.max(0, start - REACH_CHARACTERS), end + REACH_CHARACTERS).toWellFormed(),
        )
        .find((passage) => spec.near.test(passage));
      const found = quotation !== undefined;
      return { found, reason: `The report ${found ? "gives" : "doesn't give"} ${spec.what}.`, quotation };
    },
  };
}
