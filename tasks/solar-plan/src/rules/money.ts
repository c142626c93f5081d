import {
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
      "installer-finance": patternOf`${options["installer-finance"]}|through the installer|installer offers|installers' plans|(?:${firms})(?:'s)? [\d.]+%`,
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

function totalRule({ total }: Key): Rule {
  const [gross, net] = [inDollars(total.gross), inDollars(total.net)];
  return (text) => {
    const totals = amountsOf(text, "money").filter(
      ({ value, clause }) =>
        value > net.low * 0.7 &&
        value < gross.high * 1.5 &&
        words.TOTAL.test(
          `${clause.column} ${clause.sentence.text} ${clause.sentence.kind === "row" ? "" : (clause.sentence.labels[0] ?? "")}`,
        ),
    );
    return quotationOf(
      rightAmount(totals, (amount) => fallsBetween(amount, gross) || fallsBetween(amount, net), OTHER_TOTALS),
    );
  };
}

export function moneyRules(facts: Facts, key: Key): Record<Question, Rule> {
  const ways = paymentDilemma(facts);
  return {
    paysSafely: choiceRule("pays-safely", facts, key),
    payment: paymentRule(facts, key, ways),
    paymentCompared: comparedRule(facts, ways),
    total: totalRule(key),
    shareRule: shareRuleRule(facts),
    share: shareRule(facts, key),
  };
}
