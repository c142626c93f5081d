import { mattersIn, type OnSplit, type Variant } from "@legwork/attempt";
import { HaltError, type Model } from "@legwork/core";
import { isSplit, modelAdjudicator, type Panel, readMatters } from "@legwork/reader-adjudicator";
import { type Db, getAttempt, keepSplits, standingRulings, storedReplies } from "@legwork/store";
import { adjudicate } from "./grading/adjudicate.ts";
import { openReaders } from "./grading/open-readers.ts";
import { applyRulings, type StoredExhibit, splitRow, storedExhibit, storeGrade } from "./grading/store-grade.ts";

export interface Grading {
  /** One or two, each a model or `offline`. */
  readers: readonly string[];
  adjudicator: string | null;
  onSplit: OnSplit;
  unanswered?: Panel["unanswered"];
  open(id: string): Model;
}

const OFFLINE: Grading = {
  readers: ["offline"],
  adjudicator: null,
  onSplit: "wait",
  open(id) {
    throw new Error(`Offline grading can't open the model ${id}.`);
  },
};

interface Heard {
  stored: StoredExhibit;
  splitIds: string[];
  /** Adds a grade by the rulings that stand now, if the grade that stands is `replaces`. */
  store(replaces: number | null): Promise<boolean>;
}

async function hear(db: Db, attemptId: string, variant: Variant, grading: Grading): Promise<Heard> {
  const { unanswered, onSplit } = grading;
  const stored = await storedExhibit(db, attemptId, variant);
  const replies = storedReplies(db);
  const matters = mattersIn(stored.exhibit);
  const readers = openReaders(grading.readers, grading.open, replies);
  const readings = await readMatters({ readers, unanswered }, matters);

  const disputed = matters.flatMap((matter, at) => {
    const reading = readings[at];
    return reading && isSplit(reading) ? [{ matter, answers: reading.answers }] : [];
  });
  if (grading.adjudicator !== null) {
    const adjudicator = modelAdjudicator(grading.open(grading.adjudicator), replies);
    for (const { matter, answers } of disputed) {
      await keepSplits(db, [splitRow(variant, matter)]);
      const isNew = await adjudicate(db, adjudicator, matter, answers).catch((error) => {
        if (unanswered !== "split" || error instanceof HaltError) throw error;
      });
      // Another sweep may have met the same split. This is loaded late, since it brings in all that a sweep needs.
      if (isNew) await (await import("./grading/regrade-touched.ts")).regradeTouched(db, [matter.key]);
    }
  }
  const splitIds = disputed.map(({ matter }) => matter.key);
  const hearing = { readers: readers.map(({ name }) => name), readings, onSplit };
  const store: Heard["store"] = async (replaces) =>
    storeGrade(db, stored, { ...hearing, rulings: await standingRulings(db, splitIds) }, replaces);
  return { stored, splitIds, store };
}

/** Gives an attempt its first grade, which leaves it `graded` or `awaiting-ruling`. On a fault it throws. */
export async function gradeStored(
  db: Db,
  attemptId: string,
  variant: Variant,
  grading: Grading = OFFLINE,
): Promise<void> {
  const { stored, splitIds, store } = await hear(db, attemptId, variant, grading);
  await store(null);
  // A ruling that was made meanwhile didn't find this grade.
  if (splitIds.length > 0) await applyRulings(db, stored);
}

/** Adds a grade in the place of whichever stands. On a fault it throws, and that one still stands. */
export async function regradeStored(db: Db, attemptId: string, variant: Variant, grading: Grading): Promise<void> {
  const { stored, splitIds, store } = await hear(db, attemptId, variant, grading);
  let isStored = false;
  while (!isStored) isStored = await store((await getAttempt(db, attemptId)).gradeId);
  if (splitIds.length > 0) await applyRulings(db, stored);
}
