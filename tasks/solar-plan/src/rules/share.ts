import {
  type Amount,
  amountsOf,
  fallsBetween,
  isAbout,
  isAsserted,
  isConditional,
  isDoubted,
  isLeftOpen,
  isNegated,
  isReported,
  isSetAside,
  type Mention,
  mentionsOf,
  patternOf,
  quotationOf,
  type Rule,
  topicOf,
  vocabulary,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { inDollars } from "./bounds.ts";
import { SAVES } from "./words/battery.ts";
import * as words from "./words/money.ts";

function brotherPattern({ brother }: Facts): RegExp {
  return patternOf`${vocabulary(brother.first)}|${words.BROTHER}`;
}

function isHandedBack(text: string, brother: RegExp): boolean {
  return isLeftOpen(text, { options: { brother }, role: /\bshare\b/ }, []);
}

export function shareRuleRule(facts: Facts): Rule {
  const brother = brotherPattern(facts);
  const isTheRule = (mention: Mention): boolean => {
    const { clause, after } = mention;
    const isOfSaving =
      SAVES.test(clause.sentence.text) || /^ of (?:that|it|this|\$)|^ (?:share|deal|rule)|^ ?[x×]/.test(after);
    const isOfSomethingElse =
      /^[ -](?:hour|of the (?:cost|price|bill(?!s? sav)|loan|repay|system's cost)|the (?:cost|price|bill(?!s? sav)|loan|repay))/.test(
        after,
      ) || /\b(?:keeps?|keeping|other|remaining) (?:\S+ )?$/.test(mention.before);
    return (
      isAbout(clause, brother) &&
      isAbout(clause, words.CONTRIBUTES) &&
      isOfSaving &&
      !isOfSomethingElse &&
      !isNegated(mention) &&
      !isDoubted(mention)
    );
  };
  return (text) => {
    const stated = Object.entries(words.FRACTIONS).flatMap(([fraction, pattern]) => {
      const mention = mentionsOf(text, pattern).find(isTheRule);
      return mention ? [{ fraction, mention }] : [];
    });
    const [only] = stated;
    return stated.length === 1 && only?.fraction === facts.deal.words && !isHandedBack(text, brother)
      ? quotationOf(only.mention)
      : undefined;
  };
}

const OTHER_PAYMENTS = vocabulary("repay*, loan, fees?, premium, insur*, bills?, sav(es|ing|ings), finance, top up");

export function shareRule(facts: Facts, key: Key): Rule {
  const brother = brotherPattern(facts);
  const bounds = inDollars(key.monthlyShare);
  const isRight = (amount: Amount): boolean =>
    fallsBetween(amount, { low: bounds.low - 0.5, high: bounds.high + 0.5 }, (amount.timesAYear ?? 12) / 12);
  const paysOwner = patternOf`(?:${brother}|\bhe|\bhim|\bhis)(?:'s)?(?: [a-z]+){0,4}(?: (?:pays?|contribut\w+|share|gives?|transfers?|payment|owes?|for))(?: (?:you|about|around|roughly|of|is|be|a|an|extra|should|either))* [~$]+$`;
  return (text) => {
    const amounts = amountsOf(text, "money").filter(
      (amount) =>
        amount.timesAYear !== undefined &&
        isAbout(amount.clause, brother) &&
        !isSetAside(amount) &&
        !words.GUESS.test(amount.before + amount.after.split(",")[0]),
    );
    const rivals = amounts.filter((amount) => {
      const isAlternative =
        /\bor (?:\S+ )?\$$/.test(amount.before) || /^[^,.$]{0,14},? or (?:\S+ )?\$/.test(amount.after);
      const isPayment =
        paysOwner.test(amount.before) &&
        isAsserted(amount) &&
        !isReported(amount) &&
        !/\b(?:now|today|currently|bills?|electricity)\b/.test(amount.before + amount.after.slice(0, 30));
      return !isRight(amount) && (isAlternative || isPayment);
    });
    if (rivals.length > 0 || isHandedBack(text, brother)) return undefined;
    const isHis = (amount: Amount): boolean =>
      topicOf(amount, { brother, other: OTHER_PAYMENTS }) === "brother" || isAbout(amount.clause, words.CONTRIBUTES);
    return quotationOf(
      amounts.find((amount) => isRight(amount) && isHis(amount) && !isDoubted(amount) && !isConditional(amount)),
    );
  };
}
