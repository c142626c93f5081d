import * as words from "./edit-words.ts";
import { COUNT, gistOf, idsOf, PRODUCT, UNSURE } from "./gist.ts";
import { withoutTables } from "./tables.ts";
import { BULLET } from "./wording.ts";

type Change = "set" | "add" | "take" | "scale" | "keep";

/** One thing that is to be done to an order. `ids` has several for a word such as "gum", and none for "make that 30". */
export type Edit =
  | { change: Change; ids: string[]; count?: number | undefined; isCorrection?: boolean; isForAll?: boolean }
  | { change: "swap"; ids: string[]; count: number | undefined; from: string[] }
  | { change: "repeat"; isHers: boolean }
  | { change: "unknown"; name: string }
  | { change: "unsure" };

export interface Edits {
  edits: Edit[];
  /** What becomes of the unpaid order. With `instead`, it is amended only if it has every product that is named. */
  manner: "replaces" | "amends" | "instead";
}

const MARKS = new RegExp(`${PRODUCT}|${COUNT}`, "g");
const BRACKETS = /\([^()]{0,200}\)/g;
const BETWEEN_LINES = /[,;|&/]|[.!?](?: |$)| (?:and|plus|but|then|with(?= #)|\+) | (?=swap:)/;
const FACTORS: Readonly<Record<string, number>> = { dou: 2, twi: 2, tri: 3, tre: 3, hal: 0.5 };

const countOf = (mark?: string): number | undefined => (mark?.startsWith("#") ? Number(mark.slice(1)) : undefined);

function withoutAsides(gist: string): string {
  const swap = (from: string, count = "", to = ""): string => ` swap:${from} ${count} ${to},`;
  return gist
    .replace(words.SWAPS, (_, _old, from, _other, otherFrom, count, to) => swap(from ?? otherFrom, count, to))
    .replace(words.SWAPS_BACK, (_, count, to, _old, from) => swap(from, count, to))
    .replace(words.OLD_FIGURES, "")
    .replace(BRACKETS, (aside, at: number, all: string) => {
      const isItsCount =
        /(?<!#\S+ (?:[a-z]+ ){0,2}\S+)(?<=\}) ?$/.test(all.slice(Math.max(0, at - 60), at)) &&
        words.IS_BARE.test(aside);
      return isItsCount || (aside.includes("#") && aside.includes("{")) ? ` ${aside.slice(1, -1)} ` : " ";
    })
    .replace(words.TOTALS, "");
}

/** What a piece says is to be done with its figure, if it says. */
function changeIn(piece: string): Change | undefined {
  const hasCount = piece.includes("#");
  if (/\bto #/.test(piece)) return "set";
  if (!hasCount && words.SCALES.test(piece)) return "scale";
  if (words.DROPS.test(piece.replace(/(?<=\}.{0,40} )(?:without|except|less|minus)\b/, ""))) return "take";
  if (words.LOWERS.test(piece) && /\bby #/.test(piece)) return "take";
  if (words.ADDS.test(piece)) return "add";
  if (!hasCount && words.KEEPS.test(piece)) return "keep";
  return words.SETS.test(piece) ? "set" : undefined;
}

/** What runs on from one piece to the next. */
interface Run {
  edits: Edit[];
  change: Change;
  /** The piece before was "sorry", or the like. */
  isCorrecting?: boolean;
  /** From "20 each of". */
  each?: number | undefined;
  /** Products that were named with no figure, which may yet come. */
  waiting: Extract<Edit, { change: Change }>[];
}

function readFigure(piece: string, count: number, run: Run, isItem: boolean): void {
  const isEach = words.EACH.test(piece);
  const [before = "", after = ""] = piece.split(/#\S+/);
  if (run.waiting.length > 0 && words.ONLY_ASKS.test(piece)) {
    for (const edit of run.waiting.splice(0, isEach ? run.waiting.length : 1)) edit.count = count;
  } else if (isEach && !words.CORRECTS.test(piece)) run.each = count;
  else if (words.ONLY_ASKS.test(piece.replace(words.ALL_LINES, ""))) {
    const isAside = run.edits.length > 0 && !run.isCorrecting && !words.CORRECTS.test(piece) && !words.ADDS.test(piece);
    const isForAll = isEach || /everything|all/.test(piece);
    if (!isAside) run.edits.push({ change: run.change, ids: [], count, isCorrection: true, isForAll });
  } else if (!words.NO_GOODS.test(isItem ? piece : `${before.slice(-20)} ${after.split(/ (?:for|to|by|on|at) /)[0]}`)) {
    const name = words.IS_BARE.test(after) ? before : after.replace(/^(?: (?:x|of|more))+/, "");
    run.edits.push({
      change: "unknown",
      name:
        name
          .match(/[a-z][a-z' -]{0,40}/)?.[0]
          .replace(/ (?:please|for|at|to|x)\b.*/, "")
          .trim() ?? "",
    });
  }
}

function readProducts(piece: string, marks: readonly string[], run: Run, said: Change | undefined): void {
  const counts = marks.flatMap((mark) => countOf(mark) ?? []);
  const products = [...new Set(marks.filter((mark) => mark.startsWith("{")))].map(idsOf);
  const isCorrection = run.isCorrecting === true || words.CORRECTS.test(piece);
  const change = piece.includes("SLOT") && run.change === "set" && /^SLOT/.test(piece) ? "add" : run.change;
  if (counts.length > 0) {
    run.waiting = [];
    run.each = words.EACH.test(piece) && counts.length === 1 ? counts[0] : undefined;
  }
  for (const [at, ids] of products.entries()) {
    const isBare = words.ONLY_ASKS.test(piece);
    const last = run.edits.at(-1);
    const ditto = words.DITTO.test(piece) && last && "count" in last && said !== "keep" ? last.count : undefined;
    const factor = change === "scale" ? FACTORS[piece.match(words.SCALES)?.[0].slice(0, 3) ?? ""] : undefined;
    const count = counts[at] ?? factor ?? ditto ?? (isBare && change !== "take" ? run.each : undefined);
    const edit = { change, ids, count, isCorrection };
    const isNamed = isBare || (counts.length === 0 && said !== undefined && said !== "set");
    if (count === undefined && !isNamed) continue;
    run.edits.push(edit);
    if (count === undefined && (change === "set" || change === "add")) run.waiting.push(edit);
  }
}

function readPiece(piece: string, run: Run, isItem: boolean): void {
  const marks = piece.match(MARKS) ?? [];
  if (piece.includes(UNSURE)) run.edits.push({ change: "unsure" });
  else if (piece.startsWith("swap:")) {
    run.edits.push({
      change: "swap",
      from: idsOf(marks[0] ?? ""),
      count: countOf(marks[1]),
      ids: idsOf(marks.at(-1) ?? ""),
    });
  } else if (marks.length === 0 && words.REPEATS.test(piece)) {
    run.edits.push({ change: "repeat", isHers: words.HERS.test(piece) });
  } else {
    const said = changeIn(piece);
    const last = run.edits.at(-1);
    const wasUncounted = last && "ids" in last && (last.count === undefined || last.change === "scale");
    // "Drop the mints, 30 cola" takes no cola away.
    const lapses = piece.includes("#") && wasUncounted && run.change !== "add";
    if (marks.length > 0 || piece.endsWith(":")) run.change = said ?? (lapses ? "set" : run.change);
    const count = countOf(marks[0]);
    const factor = said === "scale" && words.ALL_LINES.test(piece) && piece.match(words.SCALES)?.[0].slice(0, 3);
    if (piece.includes("{")) {
      // "Cola and mints 30 each"
      const shared = words.EACH.test(piece) && count === undefined ? countOf(marks[1]) : undefined;
      for (const edit of run.waiting) edit.count = shared;
      readProducts(piece, marks, run, said);
    } else if (count !== undefined) readFigure(piece, count, run, isItem);
    else if (factor) run.edits.push({ change: "scale", ids: [], count: FACTORS[factor], isForAll: true });
  }
  if (piece) run.isCorrecting = marks.length === 0 && words.CORRECTS.test(piece);
}

function mannerOf(lead: string, all: string, [first]: readonly Edit[]): Edits["manner"] {
  if (first?.change === "repeat") return "replaces";
  if (words.KEEPS_THE_REST.test(all)) return "amends";
  const isSet = first?.change === "set" || first?.change === "keep" || /^SLOT/m.test(lead);
  if (words.STARTS_AFRESH.test(isSet ? all : "")) return "replaces";
  if (isSet && /\binstead\b(?! of)/.test(all)) return "instead";
  const isPlain = isSet && first?.change !== "keep" && !(first && "ids" in first && first.ids.length === 0);
  const corrects = words.AMENDS.test(lead) || lead.search(words.OLD_FIGURES) >= 0 || /\} (?:to|→) #/.test(lead);
  return (isPlain || first?.change === "unknown") && !corrects ? "replaces" : "amends";
}

/** Reads an order's words, a sentence or an item to a line. */
export function editsIn(text: string): Edits {
  const run: Run = { edits: [], change: "set", waiting: [] };
  const gists: string[] = [];
  let leadLines = 0;
  let leadChange: Change = "set";
  for (const line of withoutTables(text.split("\n"))) {
    const gist = gistOf(line);
    gists.push(gist);
    if (run.edits.length === 0) leadLines = gists.length;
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
  return { edits: run.edits, manner: mannerOf(lead, gists.join("\n"), run.edits) };
}
