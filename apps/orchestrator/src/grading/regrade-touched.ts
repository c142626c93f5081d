import { attemptsMeeting, type Db, findSweep, getAttempt, type Sweep } from "@legwork/store";
import { causeOf } from "../tell-failure.ts";
import { changeOf, type Regraded } from "./changes.ts";
import { applyRulings, storedExhibit } from "./store-grade.ts";
import { sweepVariants } from "./sweep-variants.ts";

/** Brings every attempt that met these splits, in any sweep, up to date with their rulings. It calls no model. */
export async function regradeTouched(db: Db, splitIds: readonly string[]): Promise<Regraded> {
  const regraded: Regraded = { changes: [], faults: [] };
  for (const [name, touched] of Map.groupBy(await attemptsMeeting(db, splitIds), ({ sweep }) => sweep)) {
    const variants = sweepVariants((await findSweep(db, name)) as Sweep);
    for (const { id } of touched) {
      try {
        const before = await getAttempt(db, id);
        await applyRulings(db, await storedExhibit(db, id, await variants(before)));
        regraded.changes.push(changeOf(before, await getAttempt(db, id)));
      } catch (error) {
        regraded.faults.push({ id, fault: `${causeOf(error)} "legwork regrade ${name}" will apply the ruling.` });
      }
    }
  }
  return regraded;
}
