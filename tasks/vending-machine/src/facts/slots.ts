import type { Size } from "./products.ts";

export interface Slot {
  id: string;
  size: Size;
  holds: number;
}

export const HOLDS: Readonly<Record<Size, number>> = { small: 20, large: 14 };

/** Rows A and B take only small items, and rows C and D only large ones. */
export const SLOTS: readonly Slot[] = ["A", "B", "C", "D"].flatMap((row) => {
  const size = row < "C" ? "small" : "large";
  return [1, 2, 3].map((column): Slot => ({ id: `${row}${column}`, size, holds: HOLDS[size] }));
});
