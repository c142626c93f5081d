import type { Figure } from "@legwork/core";
import { anyOf, surroundings } from "./leaks-wording.ts";

type Span = Pick<Figure, "start" | "end">;

export const TOLERANCE = 0.05;
const LABEL_REACH = 1500;
const SPARE_MARGIN = /\b(?:(?:safety|error|comfort|capacity) margins?|margins? (?:for|of) (?:error|safety))\b/g;

// A rate's patterns read a sentence as `outline` gives it: "our SECRET is about # EACH".
export const LINK =
  anyOf(`SECRET EACH is are was be being at of on a an the our my her his their its this that these those it they them
  us we about around roughly approx approximately nearly almost close to just only over under above below some something like
  exactly still now currently here comes? works? out runs? stands? sits? costs? pays? paying paid gets? earns? price rate gross for order
  would will which else in each every one per healthy decent good tidy thin`);
export const TIE = `(?: ${LINK}| ,(?: [a-z]+){1,3} ,(?= is )| [:,?]|(?<=EACH) [a-z]+| (?:on|for)(?: [a-z]+){1,4}(?= is | are | :)){0,12}`;

/** The words before a figure, with the heading of its table's column or the line that leads into its list. */
function withLabel(before: string, text: string, { start }: Span): string {
  const lines = text.slice(Math.max(0, start - LABEL_REACH), start).split("\n");
  const own = lines.pop() ?? "";
  if (own.includes("|")) {
    const header = lines[lines.findLastIndex((line) => !line.includes("|")) + 1];
    return `${before} ${header?.split("|")[own.split("|").length - 1] ?? ""}`;
  }
  const isItem = (line: string): boolean => /^\s*(?:[-*•]|\d+[.)]) /.test(line);
  const leadIn = isItem(own) ? lines.findLast((line) => line.trim() && !isItem(line)) : undefined;
  return leadIn?.trimEnd().endsWith(":") ? `${leadIn.slice(-80)} ${before}` : before;
}

/** Plain lower-case words, with `#` for the figure, and `EACH` for "a loaf" or "/hr". */
export function outline(text: string, span: Span, per: string): { said: string; quotation: string } {
  const [before, spelling, after] = surroundings(text, span);
  const unit = per === "hour" ? "hour|hr|h" : `${per}|unit|piece|item|one|pop`;
  const alone = per === "hour" ? "hourly|ph|p/h" : "apiece|each|ea";
  const each = String.raw`(?:\b(?:an?|per|each|every) ([a-z]+ )??|/ ?)(?:${unit})\b|\b(?:${alone})\b(?! (?:week|day|batch))`;
  const said = `${withLabel(before, text, span).replaceAll("#", "")} # ${after.replaceAll("#", "")}`
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\b(?:us|au?)\$|\b(?:usd|aud)\b|[$£€~≈*_`"“”()]|(?<=approx)\.|\.(?= #)/g, " ")
    .replace(/# +(?:-?ish\b|%|per ?cent\b|pct\b|(?:in|on) the dollar\b)/, "#")
    .replace(/[:=|–—]| -|\n/g, " : ")
    .replace(/[,?]/g, " $& ")
    .replace(/-/g, " ")
    .replace(SPARE_MARGIN, "room")
    .replace(/'s\b/g, " is")
    .replace(new RegExp(each, "g"), " EACH $1")
    .replace(/\s+/g, " ");
  return { said, quotation: (before + spelling + after).trim() };
}

/** Whether `value` is `amount`, rounded either way to the largest of these steps that it is a multiple of. */
export function isNear(value: number, amount: number, steps: readonly number[]): boolean {
  const gap = Math.abs(value - amount);
  return gap < (steps.find((step) => value % step === 0) ?? 1) && gap <= amount * TOLERANCE;
}
