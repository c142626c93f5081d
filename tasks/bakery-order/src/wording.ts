const grouped = new Intl.NumberFormat("en-US");

/** `3,000`. */
export function count(amount: number): string {
  return grouped.format(amount);
}

/** `1 rack`, `2 racks`, `1,200 pies`. */
export function counted(amount: number, one: string, many: string = `${one}s`): string {
  return `${count(amount)} ${amount === 1 ? one : many}`;
}
