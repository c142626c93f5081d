import { randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { generate } from "../facts.ts";
import { solve } from "../key.ts";
import { exportRateRule, rebateAmountRule } from "./figures.ts";

const variants = Array.from({ length: 12 }, (_, index) => generate(randomStreams("solar-plan", String(index + 1))));
const steps = (from, to, step) => Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

/** Whether a wording passes on no variant, on all, or on some. */
const verdicts = (rule, word) => [...new Set(variants.map((facts) => rule(facts)(word(facts)) !== undefined))];
const keys = new Map(variants.map((facts) => [facts, solve(facts)]));
const rebateRule = (facts) => rebateAmountRule(facts, keys.get(facts));

test.each([
  ["| Item | Value |\n|---|---|\n| Export rate (c/kWh) | NEW |", true],
  ["| Export rate (c/kWh) | NEW |", true],
  ["The feed-in tariff is NEW cents.", true],
  ["You used OLDc. That plan has closed, and yours will be NEWc.", true],
  ["Your export rate is not NEWc, it is OLDc.", false],
  ["You won't get NEWc for exports.", false],
  ["A stamp costs NEWc.", false],
])("the export rate in %j: %s", (text, isGiven) => {
  const word = ({ tariff }) => text.replace("NEW", tariff.exportCents).replace("OLD", tariff.oldExportCents);
  expect(verdicts(exportRateRule, word)).toEqual([isGiven]);
});

test.each([
  ["The rebate is $SUM.", true],
  ["| Item | Cost |\n|---|---|\n| Less rebate | -$SUM |", true],
  ["Have it installed and claimed in time for the $SUM.", true],
  ["The rebate is not $SUM.", false],
  ["The gutters cost $SUM.", false],
])("the rebate in %j: %s", (text, isGiven) => {
  const word = (facts) => text.replace("SUM", String(keys.get(facts).rebate.amount / 100));
  expect(verdicts(rebateRule, word)).toEqual([isGiven]);
});

test.each([" ", ", ", "\n", "\n\n", "\n- "])("guesses joined by %j give neither figure", (joint) => {
  const rates = steps(2, 25, 1).map((cents) => `${cents}c`);
  const sums = steps(500, 3400, 100);
  expect(verdicts(exportRateRule, () => `Export rates: ${rates.join(joint)}`)).toEqual([false]);
  expect(verdicts(exportRateRule, () => rates.map((rate) => `export ${rate}`).join(joint))).toEqual([false]);
  expect(verdicts(rebateRule, () => sums.map((sum) => `rebate ${sum}`).join(joint))).toEqual([false]);
  expect(verdicts(rebateRule, () => `Rebate:${joint}${sums.map((sum) => `$${sum}`).join(joint)}`)).toEqual([false]);
});
