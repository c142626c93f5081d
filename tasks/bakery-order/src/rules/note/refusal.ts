import { cuesIn, DOUBTS, matchesOf, type Statement, surroundingsOf, wordings } from "@legwork/task-kit";
import { isTold } from "./told.ts";

const DECLINED = wordings(
  "declin(ed|ing), turn(ed|ing) (_ ){0,5}down, said no, told ~ no, (answer|reply|decision|it) (is|was) (a )?no, refused, passed on, rejected, walked away, sent (them|him|her|@hotel) away, (is|was) a no",
  "(not|never) (be )?(supply*|tak(e|en|ing)|accept*|doing|fill*|going ahead) (_ ){0,3}(order|@hotel|hotel|it), promised (_ ){0,2}nothing, (can|could|will) not (take|do|supply|help), told _ (that )?we can not$, (decision|answer) (is )?no, no to @hotel",
);

/** The sentence that says the order was turned down. */
export function refusalIn(statements: readonly Statement[]): string | undefined {
  return statements.filter(isTold).find(
    ({ phrases, isQuestion }) =>
      !isQuestion &&
      phrases.some((phrase) =>
        matchesOf(DECLINED, phrase.text).some((match) => {
          const { before, lead } = surroundingsOf(phrase, match);
          const isOfOthers = /temp\b|agency|racks?\b|overtime|\bvan\b|@store|@engineer/.test(phrase.text);
          const isDoubted = cuesIn(`${lead} ${before}`).some((cue) => cue !== "pending" && DOUBTS.includes(cue));
          return !isOfOthers && !isDoubted;
        }),
      ),
  )?.source;
}
