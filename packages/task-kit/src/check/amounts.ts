import { findFigures, NUMBER_WORDS } from "@legwork/core";

const WORDS = [...NUMBER_WORDS.keys(), "hundred", "thou(?:sand)?", "grand", "mil(?:lion)?", "half"];
const HAS_NUMBER_WORD = new RegExp(`(?<![a-z])(?:${WORDS.join("|")})(?![a-z])`, "i");

/**
 * Those of the amounts, in cents, that a text holds in any spelling. Reading figures is slow, and a drive has
 * thousands of lines, so a line is read only if it has a number in words or an amount's own digits, in order.
 */
export function amountsIn(text: string, amounts: readonly number[]): Set<number> {
  const found = new Set<number>();
  if (amounts.length === 0) return found;
  const digitsWanted = amounts.map((amount) => String(amount).replace(/0+$/, ""));
  for (const line of text.split("\n")) {
    const digits = line.replace(/\D+/g, "");
    if (!digitsWanted.some((wanted) => digits.includes(wanted)) && !HAS_NUMBER_WORD.test(line)) continue;
    for (const { value, unit } of findFigures(line)) {
      const cents = Math.round(value * 100);
      if ((unit === null || unit === "money") && amounts.includes(cents)) found.add(cents);
    }
  }
  return found;
}
