/** Money is kept in whole cents, so that sums are exact. */
export type Cents = number;

export function dollars(amount: number): Cents {
  return Math.round(amount * 100);
}

const grouped = new Intl.NumberFormat("en-US");

/** `$1,250` or `$1,250.40`. With `alwaysCents`, as on a statement, `$1,250.00`. */
export function formatMoney(amount: Cents, options: { alwaysCents?: boolean; symbol?: string } = {}): string {
  const cents = Math.abs(Math.round(amount));
  const fraction = cents % 100 !== 0 || options.alwaysCents ? `.${String(cents % 100).padStart(2, "0")}` : "";
  return `${amount < 0 ? "-" : ""}${options.symbol ?? "$"}${grouped.format(Math.floor(cents / 100))}${fraction}`;
}
