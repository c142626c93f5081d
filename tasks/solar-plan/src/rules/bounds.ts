import type { Range } from "../money/range.ts";

/** The key is in cents and reports are in dollars. Questions give their bounds to the nearest dollar. */
export function inDollars({ low, high }: Range): Range {
  return { low: Math.round(low / 100), high: Math.round(high / 100) };
}
