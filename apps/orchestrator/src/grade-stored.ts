import { gradeAttempt, type Variant } from "@legwork/attempt";
import { offlineReader } from "@legwork/reader-adjudicator";
import { addGrade, type Db, deliverableOf, eventsOf, triesOf } from "@legwork/store";

/** Gives an attempt its first grade, from its stored log and report. */
export async function gradeStored(db: Db, attemptId: string, variant: Variant): Promise<void> {
  const last = (await triesOf(db, attemptId)).at(-1);
  const deliverable = last && (await deliverableOf(db, last.id));
  if (!last || !deliverable) throw new Error("The attempt has no sealed log to grade.");
  const events = await eventsOf(db, last.id);
  await addGrade(db, last, await gradeAttempt(variant, { events, deliverable }, offlineReader));
}
