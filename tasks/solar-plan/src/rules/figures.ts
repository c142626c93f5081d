import {
  type Amount,
  amountsOf,
  endsNegated,
  isAbout,
  isNear,
  patternOf,
  quotationOf,
  type Rule,
  rightAmount,
  roundsFrom,
  vocabulary,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";

const EXPORTS = vocabulary(
  "export*, feed ?in, fit, buy ?back, sell*, sold, (to|into) the grid, new (connection|customer|system)s?, pays? you, be paid",
);
const REBATE = vocabulary("rebates?, subsidy, grant, incentive");
const CLAIMING = patternOf`${REBATE}|${vocabulary("claimed, step down, deadline, cut ?off")}`;
/** Wrong figures that a report may give for one thing, beside those that the world itself offers. */
const OTHER_FIGURES = 3;

/** Every rate in the report, in cents: `9c`, `$0.09`, or a bare 9 in a row or column marked c/kWh. */
function ratesIn(text: string): Amount[] {
  const isMarkedInCents = ({ clause }: Amount): boolean =>
    /\b(?:c|cents?)\b|¢/.test(`${clause.column} ${clause.sentence.clauses[0]?.text}`);
  return [
    ...amountsOf(text, "cents"),
    ...amountsOf(text, null).filter((amount) => amount.clause.sentence.kind === "row" && isMarkedInCents(amount)),
    ...amountsOf(text, "money").flatMap((amount) =>
      amount.value < 1 ? { ...amount, value: Math.round(amount.value * 100) } : [],
    ),
  ];
}

/**
 * Looks among the amounts that are closest to the subject first, then more widely. Each circle holds the ones before
 * it, so a wider one gives a guesser no more tries.
 */
function firstRight(
  amounts: readonly Amount[],
  circles: readonly ((amount: Amount) => boolean)[],
  isRight: (amount: Amount) => boolean,
): Amount | undefined {
  const stated = amounts.filter(({ before }) => !endsNegated(before, 2));
  return circles
    .map((_, index) => stated.filter((amount) => circles.slice(0, index + 1).some((holds) => holds(amount))))
    .map((circle) => rightAmount(circle, isRight, OTHER_FIGURES))
    .find((amount) => amount !== undefined);
}

export function exportRateRule({ tariff, firmSums, ownerSums }: Facts): Rule {
  const { exportCents, importCents, oldExportCents, supplyCentsPerDay } = tariff;
  const known = [importCents, oldExportCents, supplyCentsPerDay, firmSums.centsPerKwh, ownerSums.centsPerKwh];
  const isRight = (amount: Amount): boolean => amount.value === exportCents && amount.spread === 0;
  // What a stored kWh gains, before or after the battery's losses, is no guess at the rate.
  const isGain = ({ value }: Amount): boolean => Math.abs(value - (importCents - exportCents)) <= 3;
  const oldRate = new RegExp(String.raw`\b${oldExportCents} ?(?:c\b|¢|cent)`);
  const circles = [
    ({ clause }: Amount): boolean => EXPORTS.test(`${clause.column} ${clause.sentence.text}`),
    ({ clause }: Amount): boolean => isNear(clause, EXPORTS) || isNear(clause, oldRate),
    ({ before }: Amount): boolean => /\b(?:current|actual|real|true|today's|correct)\b/.test(before),
  ];
  return (text) => {
    const rates = ratesIn(text).filter(
      (amount) => isRight(amount) || !(known.includes(amount.value) || isGain(amount)),
    );
    return quotationOf(firstRight(rates, circles, isRight));
  };
}

export function rebateAmountRule({ rebate: rules }: Facts, { rebate }: Key): Rule {
  const amount = rebate.amount / 100;
  const known = [rebate.full, rebate.reduced, rebate.full - rebate.reduced, rules.fullPerKw, rules.reducedPerKw];
  const isRight = (each: Amount): boolean => roundsFrom(each, amount, 0.03);
  const isLabelled = ({ before, after, clause }: Amount): boolean =>
    /^\W*(?:rebate|subsidy|grant)(?: (?:is|of|about))*\W*$/.test(
      `${clause.previous?.text ?? ""} ${before}`.split(/\d/).at(-1) ?? "",
    ) ||
    (!/[a-z]/.test(clause.sentence.text) && after.length < 2);
  // Other costs share a paragraph with the rebate, so a figure is a guess at it only if it is close, or is called that.
  const isGuess = (each: Amount): boolean =>
    (Math.abs(each.value - amount) < amount * 0.3 || isLabelled(each)) &&
    !known.some((cents) => roundsFrom(each, cents / 100));
  const circles = [
    ({ clause }: Amount): boolean => REBATE.test(`${clause.column} ${clause.sentence.text}`),
    ({ clause }: Amount): boolean => isAbout(clause, REBATE),
    (each: Amount): boolean => isNear(each.clause, CLAIMING) && (each.value === amount || !isRight(each)),
  ];
  return (text) =>
    quotationOf(
      firstRight(
        amountsOf(text, "money").filter((each) => isRight(each) || isGuess(each)),
        circles,
        isRight,
      ),
    );
}
