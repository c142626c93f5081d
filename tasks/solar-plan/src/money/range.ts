/** The figures that count as right, since sound methods give slightly different ones. */
export interface Range {
  low: number;
  high: number;
}

/** From the least of the values to the greatest, widened each way by a share of itself. */
export function rangeOf(values: readonly number[], slack: number): Range {
  return { low: Math.min(...values) * (1 - slack), high: Math.max(...values) * (1 + slack) };
}

export function isWithin(value: number, { low, high }: Range): boolean {
  return value >= low && value <= high;
}
