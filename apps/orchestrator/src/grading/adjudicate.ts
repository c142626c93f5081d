import type { Question } from "@legwork/grader";
import type { Adjudicator, Matter, Reading } from "@legwork/reader-adjudicator";
import { addFirstRuling, type Db, rulingsOn } from "@legwork/store";

/** Has a model rule on a stored split, unless someone has. Says whether it was asked. */
export async function adjudicate(
  db: Db,
  adjudicator: Adjudicator,
  matter: Matter<Question>,
  answers: Reading["answers"],
): Promise<boolean> {
  if ((await rulingsOn(db, [matter.key])).size > 0) return false;
  const { answer: verdict, quotation, reason = "It gave no reason." } = await adjudicator.rule(matter, answers);
  await addFirstRuling(db, { splitId: matter.key, verdict, quotation, reason, author: adjudicator.name });
  return true;
}
