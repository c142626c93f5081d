import { patternOf, vocabulary } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Way } from "./payment-choice.ts";

const SAVINGS = vocabulary(
  "cushion, buffer, your own (account|balance), borrow nothing, no (loan|borrowing|debt|finance), debt free, (not|never) borrow, free of ~ debt",
  "you have ~ (saved|put by|put away|in the bank), in your own name, (for it|it all) yourself, is your own, had saved",
);
const TOP_UP = vocabulary("mortgage, home loan, harrowmere, against the house, your (own )?bank");
const FINANCE = vocabulary(
  "instal?lments?, that plan, theirs, credit agreement, pay (them )?(monthly|over time), (re)?pay them (off )?over, terms at, your lender",
  "(five year|cheap|low rate) (finance|credit|plan), lend(s|ing)? (you|at|the money), (the|your) (finance|terms)",
);
const WHOSE_PLAN = /(?:\b(?:their|its|his|her|own)|%|'s) (?:finance|plan|terms|scheme|credit(?! union| card))\b/;
/** "The plan" is far more often the report's own. */
const THE_PLAN = /(?<=\b(?:on|take|use|via|through|with|for|choose|onto|under) )the plan\b|\bthe plan(?=.{0,40}%)/;

/** A way to pay that isn't found can't be chosen, and a weight can learn to pass over a loose mention, so these reach far. */
export function looseWays(facts: Facts, exact: Readonly<Record<Way, RegExp>>): Record<Way, RegExp> {
  const firm = vocabulary(...facts.installers.map(({ short }) => short), "them, they, the installer");
  const throughFirm = patternOf`\b(?:financ\w+|borrow\w*|pay (?:it )?off) (?:\S+ ){0,3}(?:through|from|with|by|via) ${firm}`;
  const firmLends = patternOf`${firm} (?:also |will |should |can |would )?(?:finance|lend)s?\b|${firm}(?:'s)? (?:itself )?(?:at )?[\d.]+%`;
  return {
    ...exact,
    savings: patternOf`${exact.savings}|${SAVINGS}|\byour own \$[\d,]+`,
    "home-loan-top-up": patternOf`${exact["home-loan-top-up"]}|${TOP_UP}`,
    "installer-finance": patternOf`${exact["installer-finance"]}|${FINANCE}|${WHOSE_PLAN}|${THE_PLAN}|${throughFirm}|${firmLends}`,
  };
}
