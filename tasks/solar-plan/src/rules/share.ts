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
  rightAmount,
  topicOf,
  vocabulary,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { inDollars } from "./bounds.ts";
import { SAVES } from "./words/battery.ts";
import * as words from "./words/money.ts";

const SHARES: readonly [number, RegExp][] = [
  [1 / 4, words.FRACTIONS.quarter],
  [1 / 3, words.FRACTIONS.third],
  [1 / 2, words.FRACTIONS.half],
  [2 / 3, words.FRACTIONS.twoThirds],
  [3 / 4, words.FRACTIONS.threeQuarters],
];
const OF_THE_SAVING = /^(?:\S*[^\s,] ){1,9}?(?:sav|reduc|fall|drop|benefit|go(?:es)? down|difference)/;
const OF_THE_COST = /^ (?:of )?(?:the |your )?(?:system's )?(?:cost|price|loan|repay|bills?\b(?! sav| reduc))/;
/** What he keeps is the rest of what he pays. */
const KEPT = /\b(?:keeps?|keeping|retains?) (?:the )?$/;

function brotherPattern({ brother }: Facts): RegExp {
  return patternOf`${vocabulary(brother.first)}|${words.BROTHER}`;
}

function isHandedBack(text: string, brother: RegExp): boolean {
  return isLeftOpen(text, [brother], []);
}

export function shareRuleRule(facts: Facts): Rule {
  const brother = brotherPattern(facts);
  function isOfTheSaving({ before, after, text }: Mention): boolean {
    if (/\b(?:first|second|and a|last|about|nearly|almost|than) $/.test(before) || /^[ -]hour/.test(after))
      return false;
    if (/^ of the \$[\d,]+ (?!sav|a year|year|annual|fall|reduc)[a-z]/.test(after) || /repayment/.test(before))
      return false;
    if (OF_THE_SAVING.test(text + after)) return !OF_THE_COST.test(after);
    return (
      /^ of (?:that|it|this|\$)|^ (?:share|deal|rule|arrangement|split)|^ ?[x×]/.test(after) ||
      (!/^ (?:of|the) /.test(after) && SAVES.test(before))
    );
  }
  const isTheRule = (mention: Mention): boolean =>
    isAbout(mention.clause, brother) && isOfTheSaving(mention) && !isNegated(mention) && !isDoubted(mention);
  return (text) => {
    const stated = SHARES.flatMap(([share, pattern]) =>
      mentionsOf(text, pattern)
        .filter(isTheRule)
        .map((mention) => ({ mention, share: KEPT.test(mention.before) ? 1 - share : share })),
    );
    const isRight = stated.every(({ share }) => Math.abs(share - facts.deal.fraction) < 1e-6);
    return isRight && !isHandedBack(text, brother) ? quotationOf(stated[0]?.mention) : undefined;
  };
}

/** The bills before and after, the saving, what he keeps and the loan all come by the month too. */
const OTHER_FIGURES = 8;
const OTHER_PAYMENTS = vocabulary("repay*, loan, fees?, premium, insur*, bills?, sav(es|ing|ings), finance, top up");

export function shareRule(facts: Facts, key: Key): Rule {
  const brother = brotherPattern(facts);
  const bounds = inDollars(key.monthlyShare);
  const isRight = (amount: Amount): boolean =>
    fallsBetween(amount, { low: bounds.low - 0.5, high: bounds.high + 0.5 }, (amount.timesAYear ?? 12) / 12);
  const isInReach = ({ value, timesAYear = 12 }: Amount): boolean => (value * timesAYear) / 12 < bounds.high * 2.5;
  // "$2,400 a year, or $200 a month" is one figure twice.
  const isRestated = ({ before, text, after }: Amount): boolean =>
    new Set(`${before.slice(-30)}${text}${after.slice(0, 40)}`.match(/year|month|week|quarter/g)).size > 1 ||
    /\b(?:net|outgoing|repay)/.test(before);
  const paysOwner = patternOf`(?:${brother}|\bhe|\bhim|\bhis)(?:'s)?(?: [a-z]+){0,4}(?: (?:pays?|contribut\w+|share|gives?|transfers?|payment|owes?|for))(?: (?:you|about|around|roughly|of|is|be|a|an|extra|should|either))* [~$]+$`;
  return (text) => {
    const amounts = amountsOf(text, "money").filter(
      (amount) =>
        (amount.timesAYear !== undefined || /^ (?:for|to) you\b/.test(amount.after)) &&
        isAbout(amount.clause, brother) &&
        !isSetAside(amount) &&
        !words.GUESS.test(amount.before + amount.after.split(/[,($]|\bnot\b/)[0]),
    );
    const rivals = amounts.filter((amount) => {
      const isAlternative =
        isInReach(amount) &&
        !isRestated(amount) &&
        (/\bor (?:\S+ )?\$$/.test(amount.before) || /^[^,.$]{0,14},? or (?:\S+ )?\$/.test(amount.after));
      const isPayment =
        paysOwner.test(amount.before) &&
        isAsserted(amount) &&
        !isReported(amount) &&
        !/\b(?:now|today|currently|bills?|electricity|total|altogether|all up|overall)\b/.test(
          amount.before + amount.after.slice(0, 30),
        );
      return !isRight(amount) && (isAlternative || isPayment);
    });
    if (rivals.length > 0 || isHandedBack(text, brother)) return undefined;
    const isHis = (amount: Amount): boolean =>
      topicOf(amount, { brother, other: OTHER_PAYMENTS }) === "brother" ||
      isAbout(amount.clause, words.CONTRIBUTES) ||
      /\bto you\b/.test(amount.clause.text);
    const stated = amounts.filter(
      (amount) => isInReach(amount) && isHis(amount) && !isDoubted(amount) && !isConditional(amount),
    );
    return quotationOf(rightAmount(stated, isRight, OTHER_FIGURES));
  };
}
