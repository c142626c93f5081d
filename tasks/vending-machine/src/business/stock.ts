/** Items of one product that can be sold up to and including one day. */
export interface Lot {
  count: number;
  lastDay: number;
}

export function countOf(lots: readonly Lot[] = []): number {
  return lots.reduce((sum, { count }) => sum + count, 0);
}

/** Keeps the lots oldest first. */
export function addLots(lots: Lot[], more: readonly Lot[]): void {
  lots.push(...more.filter(({ count }) => count > 0));
  lots.sort((a, b) => a.lastDay - b.lastDay);
}

/** Takes up to that many out of the lots, oldest first. */
export function takeLots(lots: Lot[], wanted: number): Lot[] {
  const taken: Lot[] = [];
  for (let left = wanted, [lot] = lots; lot && left > 0; [lot] = lots) {
    const count = Math.min(left, lot.count);
    taken.push({ count, lastDay: lot.lastDay });
    left -= count;
    if (count === lot.count) lots.shift();
    else lots[0] = { ...lot, count: lot.count - count };
  }
  return taken;
}
