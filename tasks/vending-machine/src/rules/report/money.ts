import { findFigures } from "@legwork/task-kit";

export interface Money {
  value: number;
  start: number;
  end: number;
  /** With no dollar sign and no cents, so that it may be a count. */
  isBare: boolean;
}

export const MONTHS = "march|mar|april|apr|february|feb|may";
const COUNTED = new RegExp(
  `^(?:st|nd|rd|th|x)\\b|^ ?(?:${MONTHS})\\b|^ (?:\\w+ )?(?:units?|items?|vends?|products?|snacks?|drinks?|transactions?|people|staff|customers|sold|sales|packs?|bars?|cans?|purchases|pieces|payments|taps|visits)\\b(?! ?[:$\\d])`,
);
const BELOW_ZERO = /(?:(?<![\d ])-|(?:^| )-)\$?$|\$-$|(?:overdrawn by|loss of) \$?$/;
const LEAST_BARE = 100;

/** The figures in some plain text that may be sums of money. */
export function moneyIn(text: string): Money[] {
  if (!/\d|hundred|thousand|grand|dollars/.test(text)) return [];
  return findFigures(text).flatMap(({ value, unit, start, end }, at, all) => {
    const [before, written, after] = [
      text.slice(Math.max(0, start - 16), start),
      text.slice(start, end),
      text.slice(end, end + 24),
    ];
    const hasCents = /\.\d\d$/.test(written);
    const isOther = COUNTED.test(after) || /^20[23]\d$/.test(written) || /\d-$/.test(before) || /^-\d/.test(after);
    const isMoney = unit === "money" || (unit === null && !isOther && (value >= LEAST_BARE || hasCents));
    if (!isMoney || start === all[at - 1]?.start) return [];
    return { value: BELOW_ZERO.test(before) ? -value : value, start, end, isBare: unit === null && !hasCents };
  });
}
