import type { PanelGrade } from "@legwork/attempt";
import { listInWords } from "@legwork/core";
import { type Reading, stuckReaders, stuckWarning } from "@legwork/reader-adjudicator";
import { type AttemptRow, type Db, getGrade } from "@legwork/store";

/** Enough to tell, and few enough that a summary stays quick. */
const GRADES_SAMPLED = 500;

/** A regrade that stopped halfway leaves this behind. */
function mixedReaders(attempts: readonly AttemptRow[]): string[] {
  const read = attempts.filter(({ readers }) => readers !== null);
  const panels = Map.groupBy(read, ({ readers }) => readers?.toSorted().join(" with "));
  if (panels.size < 2) return [];
  const shares = [...panels].map(([panel, own]) => `${own.length} by ${panel}`);
  return [`The grades mix readers: ${listInWords(shares)}. Run "legwork regrade" before you compare them.`];
}

/** A line for each reader that always says the same in these attempts, and one if they had different readers. */
export async function readerWarnings(db: Db, attempts: readonly AttemptRow[]): Promise<string[]> {
  const modelRead = attempts.filter(({ readers }) => readers?.some((name) => name !== "offline"));
  // Ids are random, so this favours no agent or seed.
  const sample = modelRead.toSorted((a, b) => a.id.localeCompare(b.id)).slice(0, GRADES_SAMPLED);
  const readings: Reading[] = [];
  for (const id of sample.flatMap(({ gradeId }) => gradeId ?? [])) {
    readings.push(...((await getGrade<PanelGrade>(db, id)).readings ?? []));
  }
  return [...stuckReaders(readings).map(stuckWarning), ...mixedReaders(attempts)];
}
