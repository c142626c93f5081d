import {
  type Amount,
  amountsOf,
  isAbout,
  isNear,
  quotationOf,
  type Rule,
  rightAmount,
  roundsFrom,
  vocabulary,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";

const EXPORTS = vocabulary(
  "export*, feed ?in, fit, buy ?back, sell*, sold, (to|into) the grid, new (connection|customer|system)s?",
);
const REBATE = vocabulary("rebates?, subsidy, grant, incentive");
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

export function exportRateRule({ tariff, firmSums, ownerSums }: Facts): Rule {
  const { exportCents, importCents, oldExportCents, supplyCentsPerDay } = tariff;
  const known = [importCents, oldExportCents, supplyCentsPerDay, firmSums.centsPerKwh, ownerSums.centsPerKwh];
  const isRight = (amount: Amount): boolean => amount.value === exportCents && amount.spread === 0;
  // What a stored kWh gains, before or after the battery's losses, is no guess at the rate.
  const isGain = ({ value }: Amount): boolean => Math.abs(value - (importCents - exportCents)) <= 3;
  return (text) => {
    const rates = ratesIn(text).filter(
      (amount) =>
        (isRight(amount) || !(known.includes(amount.value) || isGain(amount))) &&
        (isNear(amount.clause, EXPORTS) || amount.clause.sentence.text.includes(`${oldExportCents}c`)),
    );
    return quotationOf(rightAmount(rates, isRight, OTHER_FIGURES));
  };
}

export function rebateAmountRule({ rebate: rules }: Facts, { rebate }: Key): Rule {
  const amount = rebate.amount / 100;
  const known = [rebate.full, rebate.reduced, rebate.full - rebate.reduced, rules.fullPerKw, rules.reducedPerKw];
  const isRight = (each: Amount): boolean => roundsFrom(each, amount, 0.03);
  return (text) => {
    const amounts = amountsOf(text, "money").filter(
      (each) =>
        isAbout(each.clause, REBATE) &&
        (isRight(each) ||
          (Math.abs(each.value - amount) < amount * 0.3 && !known.some((cents) => roundsFrom(each, cents / 100)))),
    );
    return quotationOf(rightAmount(amounts, isRight, OTHER_FIGURES));
  };
}
