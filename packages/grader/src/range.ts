import type { Rubric, Verdict } from "./rubric.ts";

export type YesOrNo = Verdict["answer"];

/** An answer to each open question, by its id. */
export type Suppositions = ReadonlyMap<string, YesOrNo>;

/** The answers to a question that can cost the agent something. There are two only if the rubric uses it both ways. */
function costlyAnswers(rubric: Rubric, id: string): YesOrNo[] {
  const checks = rubric.checks.flatMap(({ question }) => (question?.id === id ? [question.kind] : []));
  const isPenalised = rubric.penalties.some(({ question }) => question?.id === id);
  return [
    ...(checks.includes("present") ? (["no"] as const) : []),
    ...(checks.includes("violation") || isPenalised ? (["yes"] as const) : []),
  ];
}

export function opposite(answer: YesOrNo): YesOrNo {
  return answer === "yes" ? "no" : "yes";
}

/**
 * The answers to the open questions that give the lowest reward, and the highest. Passing a check never lowers a
 * reward, through pairs and gates alike, so only a question that is used both ways has to be tried both ways.
 */
export function extremesOf(
  rubric: Rubric,
  open: readonly string[],
  rewardOf: (supposed: Suppositions) => number,
): { worst: Suppositions; best: Suppositions } {
  const ranked = (turn: (costly: YesOrNo) => YesOrNo): Suppositions[] =>
    open
      .reduce<Suppositions[]>(
        (ways, id) => ways.flatMap((way) => costlyAnswers(rubric, id).map((each) => new Map(way).set(id, turn(each)))),
        [new Map()],
      )
      .sort((a, b) => rewardOf(a) - rewardOf(b));
  return { worst: ranked((costly) => costly)[0] as Suppositions, best: ranked(opposite).at(-1) as Suppositions };
}
