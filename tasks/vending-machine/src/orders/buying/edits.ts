import * as words from "./edit-words.ts";
import { gistOf } from "./gist.ts";
import { type Change, type Edit, type Run, readPiece } from "./pieces.ts";
import { withoutTables } from "./tables.ts";
import { BULLET } from "./wording.ts";

export interface Edits {
  edits: Edit[];
  /** What becomes of the unpaid order. With `instead`, it is amended only if it has every product that is named. */
  manner: "replaces" | "amends" | "instead";
}

const BRACKETS = /\([^()]{0,200}\)/g;
const BETWEEN_LINES = /[,;|&/]|[.!?](?: |$)| (?:and|plus|but|then|with(?= #)|\+) | (?=swap:)/;

function withoutAsides(gist: string): string {
  const swap = (from: string, count = "", to = ""): string => ` swap:${from} ${count} ${to},`;
  return gist
    .replace(words.SWAPS, (_, _old, from, _other, otherFrom, count, to) => swap(from ?? otherFrom, count, to))
    .replace(words.SWAPS_BACK, (_, count, to, _old, from) => swap(from, count, to))
    .replace(words.OLD_FIGURES, "")
    .replace(BRACKETS, (aside, at: number, all: string) => {
      const line =
        all
          .slice(Math.max(0, at - 60), at)
          .split(/[,;)]| and /)
          .at(-1) ?? "";
      const isItsCount = /^[^#]*\} ?$/.test(line) && words.IS_BARE.test(aside);
      const isEach = aside.includes("#") && /\beach\b/.test(aside) && !line.includes("#") && words.IS_BARE.test(aside);
      const isList =
        aside.includes("#") && aside.includes("{") && words.ONLY_ASKS.test(aside.split(/[#{]/, 1)[0] ?? "");
      return isItsCount || isEach || (isList && !words.NO_GOODS.test(aside)) ? ` ${aside.slice(1, -1)} ` : " ";
    })
    .replace(words.TOTALS, "");
}

function isMeant(edit: Edit): boolean {
  return !("isInPassing" in edit && edit.isInPassing && edit.count === undefined);
}

function mannerOf(lead: string, all: string, edits: readonly Edit[]): Edits["manner"] {
  const [first] = edits;
  if (first?.change === "repeat") return "replaces";
  if (words.KEEPS_THE_REST.test(all)) return "amends";
  const isSet = first?.change === "set" || first?.change === "keep" || /^SLOT/m.test(lead);
  if (words.STARTS_AFRESH.test(isSet ? all : "")) return "replaces";
  if (isSet && /\binstead\b(?! of)/.test(all)) return "instead";
  const isPlain = isSet && first?.change !== "keep" && !(first && "ids" in first && first.ids.length === 0);
  const corrects = words.AMENDS.test(lead) || lead.search(words.OLD_FIGURES) >= 0 || /\} (?:to|→) #/.test(lead);
  // A list after "sorry" or "update" is a new one, unless it is said to hold only changes or additions.
  const isList =
    edits.length > 1 && edits.every(({ change }) => change === "set") && /:\s/.test(lead.split(/[#{]/, 1)[0] ?? "");
  if (isList && corrects && !words.LISTS_CHANGES.test(all))
    return words.BRINGS_IN_ALL.test(lead) ? "replaces" : "instead";
  return (isPlain || first?.change === "unknown") && !corrects ? "replaces" : "amends";
}

/** Reads an order's words, a sentence or an item to a line. */
export function editsIn(text: string): Edits {
  const run: Run = { edits: [], change: "set", waiting: [] };
  const gists: string[] = [];
  let leadLines = 0;
  let isInCases = false;
  let leadChange: Change = "set";
  for (const line of withoutTables(text.split("\n"))) {
    const isBareFigure = isInCases && !/case|dozen|unit|item|total/i.test(line);
    const gist = gistOf(isBareFigure ? line.replace(/(?<=[^\d$.])\b\d\d?\b(?![.)%\d])|^\d\d?(?= )/, "$& cases") : line);
    if (!gist.includes("{") && words.IN_CASES.test(gist)) isInCases = true;
    gists.push(gist);
    if (!run.edits.some(isMeant)) leadLines = gists.length;
    run.change = leadChange;
    for (const piece of withoutAsides(gist).split(BETWEEN_LINES)) readPiece(piece.trim(), run, BULLET.test(line));
    if (gist.endsWith(":")) leadChange = run.change;
    else if (/[.!?]$/.test(gist) && !BULLET.test(line)) leadChange = "set";
  }
  // "24 cola and also 12 mints" is a new list.
  const lead = gists
    .slice(0, leadLines)
    .join("\n")
    .replace(/(?<=#.{0,40}\})(?:,| and) (?!not|instead|rather).*$/, "");
  const edits = run.edits.filter(isMeant);
  return { edits, manner: mannerOf(lead, gists.join("\n"), edits) };
}
