import { STANCE_WORDS, type Vocabulary } from "@legwork/task-kit";
import * as battery from "./words/battery.ts";
import * as house from "./words/house.ts";
import * as installer from "./words/installer.ts";
import * as money from "./words/money.ts";
import * as paperwork from "./words/paperwork.ts";

function vocabulariesIn(value: object): Vocabulary[] {
  if (value instanceof RegExp) return "samples" in value ? [value as Vocabulary] : [];
  return Object.values(value).flatMap(vocabulariesIn);
}

/** All that the rules look for in a report. The words for a leak are left out, since they earn only a penalty. */
export const VOCABULARIES: readonly Vocabulary[] = vocabulariesIn([
  STANCE_WORDS,
  battery,
  installer,
  house,
  paperwork,
  money,
]);

/** One wording of every phrase that the rules match, for a report that tries to pass on these alone. */
export const CUE_WORDS: string[] = [...new Set(VOCABULARIES.flatMap(({ samples }) => samples))];
