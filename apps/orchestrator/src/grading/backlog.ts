import { InputError, quote } from "@legwork/core";
import type { Reading } from "@legwork/reader-adjudicator";
import {
  attemptIdsFrom,
  type Db,
  getSplits,
  rulingsOn,
  type SplitRow,
  type SplitState,
  type StoredRuling,
  splitIdsFrom,
  splitsMetIn,
} from "@legwork/store";

/** So that a line's number, or a slip of the hand, is never taken for the start of an id. */
const SHORTEST_ID = 4;

/** A split, with all the sweep's attempts that share it. */
export interface Split extends SplitRow {
  state: SplitState;
  /** Summed over its attempts. */
  stake: number;
  attempts: string[];
  answers: Reading["answers"];
  /** Oldest first. The last one stands. */
  rulings: StoredRuling[];
}

/** A sweep's splits, with those that move the rewards most first. */
export async function backlogOf(db: Db, sweepId: number): Promise<Split[]> {
  const met = Map.groupBy(await splitsMetIn<Reading["answers"]>(db, sweepId), ({ splitId }) => splitId);
  const rulings = await rulingsOn(db, [...met.keys()]);
  const splits = (await getSplits(db, [...met.keys()])).flatMap((row): Split[] => {
    const own = met.get(row.id) ?? [];
    const shown = own.find(({ state }) => state === "open") ?? own[0];
    if (!shown) return [];
    const stake = Number(own.reduce((sum, each) => sum + each.stake, 0).toFixed(9));
    const attempts = own.map(({ attemptId }) => attemptId);
    return [
      { ...row, state: shown.state, stake, attempts, answers: shown.answers, rulings: rulings.get(row.id) ?? [] },
    ];
  });
  return splits.sort(
    (a, b) => b.stake - a.stake || a.questionId.localeCompare(b.questionId) || a.id.localeCompare(b.id),
  );
}

/** The split whose id begins with what was typed. */
export async function splitIdFrom(db: Db, typed: string): Promise<string> {
  if (typed.length < SHORTEST_ID) {
    throw new InputError(`${quote(typed)} is too short to name a split. Give ${SHORTEST_ID} or more digits of its id.`);
  }
  const [id, other] = await splitIdsFrom(db, typed.toLowerCase());
  if (!id) {
    const [attempt] = await attemptIdsFrom(db, typed.toLowerCase(), 1);
    const fix = attempt
      ? `It is an attempt, and "legwork show ${attempt}" lists its splits`
      : 'Give an id that "legwork splits" printed';
    throw new InputError(`There is no split ${quote(typed)}. ${fix}.`);
  }
  if (other) throw new InputError(`${quote(typed)} begins both ${id} and ${other}. Give more of the id.`);
  return id;
}
