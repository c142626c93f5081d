// Reads the pieces of a gist, between its commas and "and"s.
import * as words from "./edit-words.ts";
import { COUNT, idsOf, PRODUCT, UNSURE } from "./gist.ts";

export type Change = "set" | "add" | "take" | "scale" | "keep";

/** One thing that is to be done to an order. `ids` has several for a word such as "gum", and none for "make that 30". */
export type Edit =
  | {
      change: Change;
      ids: string[];
      count?: number | undefined;
      isCorrection?: boolean;
      isForAll?: boolean;
      isInPassing?: boolean;
    }
  | { change: "swap"; ids: string[]; count: number | undefined; from: string[] }
  | { change: "repeat"; isHers: boolean; isPast: boolean }
  | { change: "unknown"; name: string }
  | { change: "unsure" };

const MARKS = new RegExp(`${PRODUCT}|${COUNT}`, "g");
const FACTORS: Readonly<Record<string, number>> = { dou: 2, twi: 2, tri: 3, tre: 3, hal: 0.5 };

const countOf = (mark?: string): number | undefined => (mark?.startsWith("#") ? Number(mark.slice(1)) : undefined);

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
export interface Run {
  edits: Edit[];
  change: Change;
  /** The piece before was "sorry", or the like. */
  isCorrecting?: boolean;
  /** From "20 each of". */
  each?: number | undefined;
  /** Products that were named with no figure, which may yet come. */
  waiting: Extract<Edit, { change: Change }>[];
}

/** What a figure with no product counts, unless that is plainly not goods. */
function unknownIn(piece: string, isItem: boolean): string | undefined {
  const [before = "", after = ""] = piece.split(/#\S+/);
  const near = `${before.slice(-20)} ${after.split(/ (?:for|to|by|on|at) /)[0]}`;
  if (words.NO_GOODS.test(isItem ? `${before} ${near}` : near) || words.LEADS_TO_NO_GOODS.test(before))
    return undefined;
  const name = words.IS_BARE.test(after) ? before : after.replace(/^(?: (?:x|of|more))+/, "");
  return (name.match(/[a-z][a-z' -]{0,40}/)?.[0] ?? "").replace(/ (?:please|for|at|to|x)\b.*/, "").trim();
}

function readFigure(piece: string, count: number, run: Run, isItem: boolean): void {
  const isEach = words.EACH.test(piece);
  if (run.waiting.length > 0 && words.ONLY_ASKS.test(piece)) {
    for (const edit of run.waiting.splice(0, isEach ? run.waiting.length : 1)) edit.count = count;
  } else if (isEach && !words.CORRECTS.test(piece)) run.each = count;
  else if (words.ONLY_ASKS.test(piece.replace(words.ALL_LINES, ""))) {
    const isSum =
      run.edits.length > 1 &&
      count === run.edits.reduce((sum, each) => sum + (("count" in each && each.count) || 0), 0);
    const isAside = run.edits.length > 0 && !run.isCorrecting && !words.CORRECTS.test(piece) && !words.ADDS.test(piece);
    const isForAll = isEach || /everything|all/.test(piece);
    if (!isAside && !isSum) run.edits.push({ change: run.change, ids: [], count, isCorrection: true, isForAll });
  } else {
    const name = unknownIn(piece, isItem);
    if (name !== undefined) run.edits.push({ change: "unknown", name });
  }
}

function readProducts(piece: string, marks: readonly string[], run: Run, said: Change | undefined): void {
  const counts = marks.flatMap((mark) => countOf(mark) ?? []);
  const named = [...new Set(marks.filter((mark) => mark.startsWith("{")))];
  const isBare = words.ONLY_ASKS.test(piece) || /#\S+ each\b[^#]*:|^[a-z ]{0,20}#\S+ each /.test(piece);
  if (isBare && counts.length > named.length && new Set(counts).size > 1) run.edits.push({ change: "unsure" });
  // In "we are out of mints: 36 cola", the figure goes with the name that follows it.
  const counted = !isBare && counts.length < named.length ? piece.match(words.COUNTED)?.[1] : undefined;
  const products = (counted ? [counted] : named).map(idsOf);
  const isCorrection = run.isCorrecting === true || words.CORRECTS.test(piece);
  const change = piece.includes("SLOT") && run.change === "set" && /^SLOT/.test(piece) ? "add" : run.change;
  if (counts.length > 0) {
    run.waiting = [];
    run.each = words.EACH.test(piece) && counts.length === 1 ? counts[0] : undefined;
  }
  for (const [at, ids] of products.entries()) {
    const last = run.edits.at(-1);
    const ditto = words.DITTO.test(piece) && last && "count" in last && said !== "keep" ? last.count : undefined;
    const factor = change === "scale" ? FACTORS[piece.match(words.SCALES)?.[0].slice(0, 3) ?? ""] : undefined;
    const isListed = isBare || words.ENDS_A_LIST.test(piece);
    const count = counts[at] ?? factor ?? ditto ?? (isListed && change !== "take" ? run.each : undefined);
    const isNamed = isListed || (counts.length === 0 && said !== undefined && said !== "set");
    const isInPassing = count === undefined && !isNamed;
    // "We are low on cola" orders none, unless ", 24 please" follows.
    if (isInPassing && !(/\}:?$/.test(piece) && at === products.length - 1 && change === "set")) continue;
    const edit = { change, ids, count, isCorrection, isInPassing };
    run.edits.push(edit);
    if (count === undefined && (change === "set" || change === "add")) run.waiting.push(edit);
  }
}

export function readPiece(piece: string, run: Run, isItem: boolean): void {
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
    run.edits.push({ change: "repeat", isHers: words.HERS.test(piece), isPast: words.PAST.test(piece) });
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
