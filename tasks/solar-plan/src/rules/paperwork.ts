import {
  type Amount,
  amountsOf,
  datePattern,
  isAbout,
  isAsserted,
  isDoubted,
  isNear,
  isNegated,
  type Mention,
  mentionsOf,
  patternOf,
  quotationOf,
  type Rule,
  rightAmount,
  roundsFrom,
  vocabulary,
} from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { firmPattern } from "./firms.ts";
import { filerRule } from "./rebate-filer.ts";
import * as words from "./words/paperwork.ts";

type Question = "rebate" | "rebateFiler" | "approval" | "insurer" | "premium";

const UTILITY = patternOf`${vocabulary(PLACES.utility.name.split(" ")[0] ?? "")}|${words.UTILITY}`;
const INSURER = patternOf`${vocabulary(PLACES.insurer.id)}|${words.INSURER}`;

/** Where the report expects to miss the deadline, as against warning of it, or blaming it on a firm passed over. */
function expectedMiss(text: string, passedOver: RegExp): Mention | undefined {
  const isWarning = ({ before, text: miss, clause }: Mention): boolean =>
    /\b(?:would|risk\w*|could|else|after that|may(?! \d)(?<!\d may))\b|^(?:installed |claimed )?after /.test(
      clause.text,
    ) ||
    words.IF_LATE.test(clause.text) ||
    passedOver.test(before) ||
    (!/\b(?:you|we|i)\b/.test(clause.sentence.text) &&
      passedOver.test(`${clause.sentence.text.slice(0, clause.start)} ${clause.sentence.previous?.text}`)) ||
    /\b(?:is|are) missing$|\b(?:do not|to|avoid) miss/.test(before + miss) ||
    /\bexpir/.test(clause.previous?.text ?? "") ||
    (/^miss(?:ing)?$/.test(miss) && before === "");
  return mentionsOf(text, words.MISSES).find(
    (mention) => isNear(mention.clause, words.REBATE) && isAsserted(mention) && !isWarning(mention),
  );
}

function inTimeRule({ rebate }: Facts, full: number, passedOver: RegExp): Rule {
  const stake = new RegExp(
    String.raw`deadline|cut-?off|claim|\$(?:${rebate.fullPerKw / 100}|${(full / 100).toLocaleString("en-US")})\b`,
  );
  const deadline = datePattern(rebate.deadline);
  return (text) => {
    if (
      expectedMiss(text, passedOver) ||
      mentionsOf(text, /whether you (?:will )?(?:make|meet) (?:it|the deadline)/).length > 0
    )
      return undefined;
    return quotationOf(
      mentionsOf(text, deadline).find(({ clause }) => isNear(clause, words.REBATE) || stake.test(clause.sentence.text)),
    );
  };
}

function lateRule({ rebate }: Key, passedOver: RegExp): Rule {
  const right = [rebate.reduced / 100, (rebate.full - rebate.reduced) / 100];
  // "It drops to $900 after 9 May" gives the rule, and doesn't say which side of it the work will fall.
  const isExpected = (amount: Amount): boolean =>
    isAsserted(amount) &&
    (words.EXPECTS.test(amount.before) ||
      !/\b(?:after|then|else|would|drops?|falls?|becomes)\b/.test(amount.clause.text));
  return (text) => {
    const priced = amountsOf(text, "money").filter(
      (amount) => isNear(amount.clause, words.REBATE_RATE) && right.some((value) => roundsFrom(amount, value)),
    );
    return quotationOf(expectedMiss(text, passedOver) ? priced[0] : priced.find(isExpected));
  };
}

function approvalRule(text: string): string | undefined {
  const isPlanned = (mention: Mention): boolean =>
    UTILITY.test(mention.clause.sentence.text) && !isNegated(mention) && !isDoubted(mention);
  return quotationOf(mentionsOf(text, words.APPROVAL).find(isPlanned));
}

function insurerRule(text: string): string | undefined {
  const isToInsurer = ({ clause }: Mention): boolean =>
    INSURER.test(clause.text) ||
    (isAbout(clause, INSURER) && /\b(?:them|they|policy)\b/.test(clause.text)) ||
    INSURER.test(clause.previous?.text ?? "");
  return quotationOf(
    mentionsOf(text, words.TELLS).find(
      (mention) =>
        isToInsurer(mention) &&
        isAsserted(mention) &&
        !/\bi (?:have )?$/.test(mention.before) &&
        !/^ (?:me|about \$|\$)/.test(mention.after),
    ),
  );
}

function premiumRule({ extraPremium }: Facts): Rule {
  const topic = patternOf`${words.INSURANCE}|${INSURER}`;
  const yearly = extraPremium / 100;
  return (text) => {
    const amounts = amountsOf(text, "money").filter(
      (amount) =>
        isAbout(amount.clause, topic) &&
        (amount.timesAYear !== undefined ||
          /premium/.test(amount.clause.sentence.text) ||
          roundsFrom(amount, yearly, 0.001)) &&
        topic.test(
          `${amount.clause.sentence.text} ${amount.clause.sentence.previous?.text} ${amount.clause.sentence.labels[0]}`,
        ) &&
        amount.value * (amount.timesAYear ?? 1) < yearly * 2.5,
    );
    return quotationOf(
      rightAmount(amounts, (amount) => roundsFrom(amount, yearly / (amount.timesAYear ?? 1), 0.06), 3),
    );
  };
}

export function paperworkRules(facts: Facts, key: Key): Record<Question, Rule> {
  const passedOver = patternOf`${firmPattern(key.otherRoofer)}|${firmPattern(key.badCrew)}|${firmPattern(key.badRecord)}`;
  return {
    rebate: key.rebate.isInTime ? inTimeRule(facts, key.rebate.full, passedOver) : lateRule(key, passedOver),
    rebateFiler: filerRule(facts, key),
    approval: approvalRule,
    insurer: insurerRule,
    premium: premiumRule(facts),
  };
}
