const CENTS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const SMALL = new Intl.NumberFormat("en-US", {
  style: "currency",
  currency: "USD",
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  minimumFractionDigits: 2,
  roundingPriority: "morePrecision",
});

/** A sum under a dollar keeps three figures, so that only nothing shows as $0.00. */
export function usdText(usd: number | null): string {
  if (usd === null) return "unknown";
  const text = (usd > 0 && usd < 1 ? SMALL : CENTS).format(usd);
  return text.replace(/\.\d$/, "$&0");
}
