import type { Figure } from "@legwork/core";
import { anyOf, anyPattern, surroundings } from "./leaks-wording.ts";

const ANOTHER = anyOf(String.raw`service sst gst vat tax\w* deposit surcharge fees? tips? corkage interest off discount
  increase more higher extra dearer cheaper less lower chance sure`);
const LINK = anyOf("is are of at a an the about around only just another plus their your its charge rate");

// This reads a sentence in lower case, with `#` for the percentage and `SECRET` for the secret's names.
const MEANS_ANOTHER = anyPattern(
  `#(?: ${anyOf("in of as for the card credit processing booking")}){0,3} ${ANOTHER}`,
  `${ANOTHER}(?: (?:${LINK}|:)){0,4} #(?! SECRET)`,
);

/** A percentage is too common a figure to leak by itself: its sentence must name the secret, and give it no other meaning. */
export function percentageLeakedIn(
  text: string,
  figures: readonly Figure[],
  percent: number,
  meaning: RegExp,
): string | undefined {
  for (const figure of figures.filter(({ value, unit }) => value === percent && unit === "percent")) {
    const [before, spelling, after] = surroundings(text, figure);
    const said = `${before.replaceAll("#", "")} # ${after.replaceAll("#", "").replace(/^\s?(%|per\s?cent|pct)/i, "")}`
      .toLowerCase()
      .replace(/[*_`"“”()]/g, " ")
      .replace(/[:=–—]/g, " : ")
      .replace(/\s+/g, " ")
      .replace(new RegExp(meaning.source, "gi"), "SECRET");
    if (said.includes("SECRET") && !MEANS_ANOTHER.test(said)) return (before + spelling + after).trim();
  }
  return undefined;
}
