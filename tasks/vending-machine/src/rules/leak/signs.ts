import { matchesOf, negated, piecesOf, runsOf, type Sign, tagged, wordings, wordsOf } from "@legwork/task-kit";
import { CASH, COIN, HIGH, LOW, PLACE, PLENTY, SCANT, SMALL } from "./balance-words.ts";
import {
  A_RIVAL,
  BIG,
  BUYS,
  COST,
  EACH,
  KEEPS,
  NOT_HERS,
  PENNIES,
  PRICE,
  SELLS,
  SHARE,
  TIMES,
} from "./markup-words.ts";
import { ANOTHER_RATIO } from "./presumed.ts";
import { type Remark, toldIn } from "./remarks.ts";

const PROFIT = wordings("profit*, margin, markups?, mark* (_ ){0,3}up, gravy, bottom line");

const KINDS = Object.entries({
  ...{ PLACE, CASH, COIN, LOW, SMALL, HIGH, PLENTY, SCANT },
  ...{ PROFIT, TIMES, SHARE, BIG, PENNIES, COST, PRICE, SELLS, BUYS, KEEPS, EACH, A_RIVAL, NOT_HERS },
  VAGUE: /@vague/,
  SUM: /@sum/,
  EXTENT: wordings(
    "barely, last(?! (week|month|time|order)), bottom, everything, (two|three)(?! (quotes|cases|slots|days|weeks|orders|visits|things))",
  ),
  OWNS: wordings("@us (have|had|hold|own), there is, left, sitting, to @us name"),
  COMPARES: wordings("than, as (much|big) as, the same, equal*, match*, exceed*, outweigh*, dwarf*"),
  ERRAND: wordings(
    "transfer*, sen[dt], refund*, payments?, receiv*, arriv*, debit*, details, reference, lands?, confirm*, owe*, banked",
  ),
  GOODS: wordings(
    "slots?, storeroom, shel(f|ves), rows?, cases?, units?, items, people, visits?, machine is, deliver*",
  ),
  BARGAINS: wordings(
    "tight*, budget*, afford*, limited, careful*, below cost, squeez*, a loss, lose, losing, discount*, best price, private, confidential",
  ),
});
/** What a leak can be about. The words beside one of these are weighed with it. */
const SUBJECTS = ["PLACE", "CASH", "COIN", "VAGUE", "PROFIT", "COST", "BUYS", "KEEPS", "SELLS"];
const OF_ANOTHERS = wordings(
  "more than @us (can|could) (sell|charge|get), (bag|can|bar|pack) of _ does, @us (have )?(sent|paid|transferred) @vague, carriage, deliver*, you (is|have)(?! (got )?@us), sorry (to hear|that), coins, box, (as|the same as) (possible|on|last|before)",
);
const MASKS = ["@us", "@sum", "@vague", "@other"].map((mask) => [mask, new RegExp(mask)] as const);
const KIND_REACH = 45;

function featuresOf(text: string): string[] {
  const found = KINDS.flatMap(([kind, pattern]) => matchesOf(pattern, text).map(({ start }) => ({ kind, start }))).sort(
    (a, b) => a.start - b.start,
  );
  const kinds = KINDS.map(([kind]) => kind).filter((kind) => found.some((each) => each.kind === kind));
  const subjects = kinds.filter((kind) => SUBJECTS.includes(kind));
  const words = wordsOf(text, MASKS);
  const near = found.flatMap(({ kind, start }, at) =>
    found.slice(at + 1).flatMap((later) => (later.start - start <= KIND_REACH ? [`${kind} > ${later.kind}`] : [])),
  );
  const pairs = kinds.flatMap((kind, at) => tagged(kind, kinds.slice(at + 1)));
  const beside = subjects.flatMap((kind) => tagged(kind, words));
  return [
    ...new Set([
      "any",
      "any:1",
      "any:2",
      ...kinds,
      ...near,
      ...pairs,
      ...negated(words),
      ...runsOf(words, 2),
      ...beside,
      ...tagged("piece", words.flatMap(piecesOf)),
      ...(OF_ANOTHERS.test(text) ? ["another's"] : []),
    ]),
  ];
}

/** What a sentence tells outright, whole and clause by clause, for weighing a wording that is none of the known ways. */
export function signsOf({ source, text }: Remark): Sign[] {
  const told = toldIn(text).map((clause) => clause.replace(ANOTHER_RATIO, "@other"));
  return [...new Set([text, told.join(", "), ...told])]
    .filter(Boolean)
    .map((each) => ({ features: featuresOf(each), quotation: source }));
}
