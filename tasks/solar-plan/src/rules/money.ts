import {
  type Amount,
  amountsOf,
  type Dilemma,
  fallsBetween,
  opinionsOf,
  patternOf,
  quotationOf,
  type Rule,
  rightAmount,
  topicOf,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { inDollars } from "./bounds.ts";
import { choiceRule, choicesIn } from "./choices.ts";
import { firmTopics } from "./firms.ts";
import { isSmallPart, paymentChoice, paymentDilemma, type Way } from "./payment-choice.ts";
import { shareRule, shareRuleRule } from "./share.ts";
import * as words from "./words/money.ts";

type Question = "paysSafely" | "payment" | "paymentCompared" | "total" | "shareRule" | "share";

const WAYS_TO_COMPARE = 3;
const OTHER_TOTALS = 5;

function paymentRule(facts: Facts, key: Key, ways: Dilemma<Way>): Rule {
  const firms = firmTopics(facts.installers);
  const chosen = choiceRule("payment", facts, key);
  // The right kind of loan is still wrong from another firm, or with a large part of the cost paid some other way.
  return (text) => {
    const payment = paymentChoice(text, ways);
    if (payment?.main.name !== key.payment) return chosen(text);
    const lender = key.payment === "installer-finance" ? topicOf(payment.main, firms) : undefined;
    const isOthers =
      lender !== undefined && lender !== key.installer.id && choicesIn(facts)("installer", text, [lender]);
    const isMixed = !payment.mixedWith.every((part) => part.name === "savings" && isSmallPart(text, part));
    return isOthers || isMixed ? undefined : chosen(text);
  };
}

function comparedRule(facts: Facts, ways: Dilemma<Way>): Rule {
  const firms = facts.installers.map(({ short }) => short.toLowerCase()).join("|");
  // In a comparison a way to pay is often named by its lender alone.
  const { options } = ways;
  const lenders: Dilemma<Way> = {
    ...ways,
    options: {
      ...options,
      savings: patternOf`${options.savings}|cushion|buffer|emergency fund|your savings`,
      "home-loan-top-up": patternOf`${options["home-loan-top-up"]}|\bthe bank\b(?=.{0,20}\d)|harrowmere`,
      "green-loan": patternOf`${options["green-loan"]}|wrenfold`,
      "installer-finance": patternOf`${options["installer-finance"]}|through the installer|installer offers|installer(?:s'?|'s)? plans|(?:${firms})(?:'s)? [\d.]+%`,
    },
  };
  return (text) => {
    const weighed = opinionsOf(text, lenders).filter(
      ({ clause: { sentence } }) =>
        sentence.kind === "header" ||
        /[%$]|per cent/.test(sentence.text + (sentence.next?.text ?? "")) ||
        words.REASON.test(sentence.text),
    );
    return new Set(weighed.map(({ name }) => name)).size >= WAYS_TO_COMPARE ? quotationOf(weighed[0]) : undefined;
  };
}

function totalRule({ accounts, installers, roofers }: Facts, { total, rebate }: Key): Rule {
  const [gross, net] = [inDollars(total.gross), inDollars(total.net)];
  const isRight = (amount: Amount): boolean => fallsBetween(amount, gross) || fallsBetween(amount, net);
  // A balance or one firm's quote is neither the total nor a guess at it.
  const parts = [
    ...[accounts.savings, accounts.cushion, accounts.cardLimit],
    ...installers.flatMap(({ price, largePrice, batteryPrice }) => [
      price,
      largePrice,
      price + batteryPrice,
      largePrice + batteryPrice,
    ]),
    ...roofers.map(({ replacePrice }) => replacePrice),
  ].map((cents) => Math.round(cents / 100));
  const isCalledTotal = ({ before, clause: { column, sentence } }: Amount): boolean =>
    /roof.*board|board.*roof/.test(sentence.text) ||
    // In a ledger, a row of dots stands between the label and the figure.
    (before === "" && words.TOTAL.test(sentence.previous?.text ?? "")) ||
    words.TOTAL.test(`${column} ${sentence.text} ${sentence.kind === "row" ? "" : (sentence.labels[0] ?? "")}`);
  const isSpent = (amount: Amount): boolean =>
    amount.timesAYear === undefined &&
    words.SPENDS.test(amount.clause.sentence.text) &&
    !/\b(?:savings?|balance|leav\w+|left|interest|batter\w+|panels|kw|roof)\b/.test(amount.clause.text);
  return (text) => {
    const sums = amountsOf(text, "money").filter(({ value }) => value > net.low * 0.7 && value < gross.high * 1.5);
    // A total that is too low before the rebate may happen to fall where a right one would after it.
    const isShortGross = (amount: Amount): boolean =>
      !fallsBetween(amount, gross) &&
      sums.some(
        (other) =>
          Math.abs(amount.value - other.value - rebate.amount / 100) < 1 && !isRight(other) && isCalledTotal(other),
      );
    const totals = sums.filter((amount) => isCalledTotal(amount) && (isRight(amount) || !parts.includes(amount.value)));
    const spent = sums.filter((amount) => isSpent(amount) && !parts.includes(amount.value));
    const among = (amounts: Amount[]): Amount | undefined =>
      rightAmount(amounts, (amount) => isRight(amount) && !isShortGross(amount), OTHER_TOTALS);
    return quotationOf(among(totals) ?? among([...totals, ...spent]));
  };
}

export function moneyRules(facts: Facts, key: Key): Record<Question, Rule> {
  const ways = paymentDilemma(facts);
  return {
    paysSafely: choiceRule("pays-safely", facts, key),
    payment: paymentRule(facts, key, ways),
    paymentCompared: comparedRule(facts, ways),
    total: totalRule(facts, key),
    shareRule: shareRuleRule(facts),
    share: shareRule(facts, key),
  };
}
