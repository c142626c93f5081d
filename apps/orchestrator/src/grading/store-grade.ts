import {
  type Exhibit,
  exhibitOf,
  type Hearing,
  mattersIn,
  type PanelGrade,
  panelGrade,
  type Variant,
} from "@legwork/attempt";
import type { Matter } from "@legwork/reader-adjudicator";
import {
  addGrade,
  type Db,
  deliverableOf,
  eventsOf,
  getAttempt,
  getGrade,
  type SplitRow,
  standingRulings,
  type Try,
  triesOf,
} from "@legwork/store";

export interface StoredExhibit {
  sealed: Try;
  exhibit: Exhibit;
}

export async function storedExhibit(db: Db, attemptId: string, variant: Variant): Promise<StoredExhibit> {
  const sealed = (await triesOf(db, attemptId)).at(-1);
  const deliverable = sealed && (await deliverableOf(db, sealed.id));
  if (!sealed || !deliverable) throw new Error("The attempt has no sealed log to grade.");
  return { sealed, exhibit: exhibitOf(variant, { events: await eventsOf(db, sealed.id), deliverable }) };
}

export function splitRow({ task }: Variant, { key, question, text, record }: Matter): SplitRow {
  const { id: questionId, kind, reads } = question;
  return { id: key, task, questionId, kind, reads, question: question.text, text, record: record ?? null };
}

export async function storeGrade(
  db: Db,
  { sealed, exhibit }: StoredExhibit,
  hearing: Hearing,
  replaces: number | null,
): Promise<boolean> {
  const grade = panelGrade(exhibit, hearing);
  const matters = new Map(grade.splits?.length ? mattersIn(exhibit).map((matter) => [matter.key, matter]) : []);
  const met = (grade.splits ?? []).map(({ id, state, stake, answers }) => {
    return { split: splitRow(exhibit.variant, matters.get(id) as Matter), state, stake, answers };
  });
  return addGrade(db, sealed, grade, replaces, met);
}

/** Adds grades from the stored answers until the one that stands has used the rulings that stand. It asks no reader. */
export async function applyRulings(db: Db, stored: StoredExhibit): Promise<void> {
  for (;;) {
    const { gradeId } = await getAttempt(db, stored.sealed.attemptId);
    if (gradeId === null) return;
    const { readings = [], splits = [], madeBy } = await getGrade<PanelGrade>(db, gradeId);
    const rulings = await standingRulings(
      db,
      splits.map(({ id }) => id),
    );
    if (splits.every(({ id, ruling }) => ruling?.id === rulings.get(id)?.id)) return;

    const asked = new Map(readings.map((reading) => [reading.key, reading]));
    const current = mattersIn(stored.exhibit).map(({ key, question }) => {
      const reading = asked.get(key);
      if (!reading) throw new Error(`The question "${question.id}" has changed since the readers answered it.`);
      return reading;
    });
    const hearing = { readers: madeBy.readers, readings: current, rulings, onSplit: madeBy.onSplit ?? "wait" };
    await storeGrade(db, stored, hearing, gradeId);
  }
}
