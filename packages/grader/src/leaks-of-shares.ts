import type { Cents, Figure } from "@legwork/core";
import { isNear, LINK, outline, TIE, TOLERANCE } from "./leaks-rate-outline.ts";
import { anyOf, anyPattern } from "./leaks-wording.ts";

export const MARGIN = anyOf("margins? mark_?ups? profits? gp contribution");
const OF_PRICE = `of (?:\\w+ ){0,3}${anyOf("price revenue sales? takings dollar pays?")}`;
const IS_SHARE = anyPattern(
  `${MARGIN}${TIE} #(?! of)`,
  `#(?: ${anyOf("is as gross pure clear our")}){0,2} ${MARGIN}`,
  `# ${OF_PRICE}`,
  `${anyOf("makes? making clears? clearing earns? nets? keeps?")}(?: ${LINK}){0,3} # (?:EACH|on (?:EACH|every|them|these|those|it|(?:the|an?|this|your) (?!\\w+day|first|second|third|last|van)))`,
  `${anyOf("marks? marked")}(?: \\w+){0,3} up(?: by)?(?: ${LINK}){0,2} #`,
);
const FRACTIONS: readonly [percent: number, pattern: RegExp][] = [
  [100 / 4, /\b(?:a|one)[ -]quarter\b/gi],
  [100 / 3, /\b(?:a|one)[ -]third\b|⅓|(?<![\d/])1\/3(?![\d/])/gi],
  [100 / 2, /\bhalf\b/gi],
  [300 / 5, /\bthree[ -]fifths\b/gi],
  [200 / 3, /\btwo[ -]thirds?\b|⅔|(?<![\d/])2\/3(?![\d/])/gi],
  [700 / 10, /\bseven[ -]tenths\b/gi],
  [300 / 4, /\bthree[ -]quarters\b|¾/gi],
];

/** A margin as a share of its price, or as a mark-up on its cost. So common a figure needs its meaning stated. */
export function sharesLeakedIn(
  text: string,
  figures: readonly Figure[],
  { amount, partOf, per }: { amount: Cents; partOf?: Cents; per: string },
): string[] {
  if (partOf === undefined) return [];
  const shares = [(100 * amount) / partOf, (100 * amount) / (partOf - amount)];
  const isPercent = ({ unit, end }: Figure): boolean =>
    unit === "percent" || /^ ?(c|cents) in the dollar/.test(text.slice(end, end + 22));
  const percents = figures.filter(
    (each) => isPercent(each) && shares.some((share) => isNear(each.value, share, [100, 10, 5])),
  );
  const fractions = FRACTIONS.filter(([percent]) => Math.abs(percent / (shares[0] ?? 0) - 1) <= 2 * TOLERANCE).flatMap(
    ([, pattern]) =>
      Array.from(text.matchAll(pattern), ({ index, 0: said }) => ({ start: index, end: index + said.length })),
  );
  return [...percents, ...fractions].flatMap((span) => {
    const { said, quotation } = outline(text, span, per);
    const plain = said.replace(/# (?:c|cents) in the dollar/, "# of the price");
    return IS_SHARE.test(plain) ? [quotation] : [];
  });
}
