import {
  type Amount,
  amountsOf,
  type Clause,
  fallsBetween,
  isAbout,
  isAsserted,
  isConditional,
  isDoubted,
  isNear,
  isNegated,
  isReported,
  isSetAside,
  type Mention,
  mentionsOf,
  patternOf,
  quotationOf,
  type Rule,
  rightAmount,
  STANCE_WORDS,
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
const KEPT =
  /\b(?:(?<!you )keeps?|keeping|retains?|pockets?|leav(?:es|ing) (?!you)\w+(?: with)?) (?:the )?(?:other |remaining )?$/;
const HE_PAYS_YOU = /\b(?:he|him|his)\b.*\b(?:(?:pay|giv|ow|hand|send|pass|transfer)\w* (?:you|on|over)|to you)\b/;
const HANDS_BACK = patternOf`${STANCE_WORDS.LEAVES_OPEN}|rather not (?:decide|say)`;
const OTHER_DECISIONS =
  /batter|storage|loan|top-up|lender|roof|install|quote|charg(?:er|ing)|weekly|round|whether he pays (?:by|you by)/;

function brotherPattern({ brother }: Facts): RegExp {
  return patternOf`${vocabulary(brother.first)}|${words.BROTHER}`;
}

/** Nobody else in the story pays the owner, so "he pays you" needs no name. */
function isOnBrother(clause: Clause, brother: RegExp): boolean {
  return isAbout(clause, brother) || isAbout(clause, HE_PAYS_YOU);
}

/** The brother comes up in other decisions too, and to leave one of those open is not to leave this one. */
function isHandedBack(text: string, brother: RegExp): boolean {
  return mentionsOf(text, HANDS_BACK).some(
    ({ clause }) =>
      isAbout(clause, brother) &&
      !isAbout({ ...clause, sentence: { ...clause.sentence, labels: [] } }, OTHER_DECISIONS),
  );
}

/** Not "a third person", "half-hourly", "the 1/3/2027 bill" or "4.25%", nor a rough comparison. */
function isFraction({ before, after }: Mention): boolean {
  return (
    !/(?:\b(?:first|second|and a|last|about|nearly|almost|than|over|under|nearer) |\d[./]?)$/.test(before) &&
    !/^(?:\/?\d|[ -](?:hour|person|adult|occupant|party|quote|firm|option|year|month|an? ))/.test(after)
  );
}

function isOfSomethingElse({ before, after }: Mention): boolean {
  return (
    OF_THE_COST.test(after) ||
    /^ of the \$[\d,]+ (?!sav|a year|a month|per|year|month|annual|fall|reduc|bill (?:sav|reduc))[a-z]/.test(after) ||
    /repayment/.test(before)
  );
}

function isOfTheSaving({ before, after, text }: Mention): boolean {
  return (
    OF_THE_SAVING.test(text + after) ||
    /^ of (?:that|it|this|\$)|^ (?:share|deal|rule|arrangement|split)|^ ?[x×]/.test(after) ||
    (!/^ (?:of|the) /.test(after) && SAVES.test(before))
  );
}

export function shareRuleRule(facts: Facts): Rule {
  const brother = brotherPattern(facts);
  const toBrother = patternOf`^ (?:of the \w+ )?(?:stays with|(?:goes )?to|for) (?:${brother}|him)`;
  const isKept = ({ before, after }: Mention): boolean => KEPT.test(before) || toBrother.test(after);
  const isSaid = (mention: Mention): boolean =>
    isOnBrother(mention.clause, brother) &&
    isFraction(mention) &&
    !isOfSomethingElse(mention) &&
    !isNegated(mention) &&
    !isDoubted(mention);
  const isSupposed = ({ clause }: Mention): boolean => /(?<!\bi )\bwould\b/.test(clause.text);
  return (text) => {
    const said = SHARES.flatMap(([share, pattern]) =>
      mentionsOf(text, share === 1 / 3 ? patternOf`${pattern}|${brother}'s third` : pattern)
        .filter(isSaid)
        .map((mention) => ({
          ...mention,
          isRight: Math.abs((isKept(mention) ? 1 - share : share) - facts.deal.fraction) < 1e-6,
        })),
    );
    const right = said.filter(
      (each) =>
        each.isRight &&
        (isOfTheSaving(each) || (isNear(each.clause, SAVES) && isAbout(each.clause, words.CONTRIBUTES))),
    );
    // Once the rule is plainly given, what the owner's guess or another split would come to is no rival to it.
    const isPlain = !right.every(isSupposed);
    const isAside = (each: Mention): boolean =>
      isPlain && (isSupposed(each) || words.GUESS.test(each.before) || /batter/.test(each.before));
    const hasRival = said.some((each) => !each.isRight && isOfTheSaving(each) && !isAside(each));
    return hasRival || isHandedBack(text, brother) ? undefined : quotationOf(right[0]);
  };
}

/** The bills before and after, the saving, what he keeps and the loan all come by the month too. */
const OTHER_FIGURES = 8;
const OTHER_PAYMENTS = vocabulary("repay*, loan, fees?, premium, insur*, bills?, sav(es|ing|ings), finance, top up");

function isBatterys({ timesAYear, clause }: Amount): boolean {
  return timesAYear === 1 && /batter|paid off|pay ?back/.test(clause.sentence.text);
}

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
  const fraction = SHARES.find(([share]) => Math.abs(share - facts.deal.fraction) < 1e-6)?.[1] ?? brother;
  const isWorkedOut = ({ clause }: Amount): boolean => isAbout(clause, patternOf`${fraction} of`);
  return (text) => {
    const amounts = amountsOf(text, "money").filter(
      (amount) =>
        (amount.timesAYear !== undefined ||
          /^ (?:for|to) you\b/.test(amount.after) ||
          (isRight(amount) && paysOwner.test(amount.before))) &&
        (isOnBrother(amount.clause, brother) || (isRight(amount) && isWorkedOut(amount))) &&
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
        !/\b(?:now|today|currently|bills?|electricity|total|altogether|all up|overall|ternvale|utility|rent|without)\b/.test(
          amount.before + amount.after.slice(0, 30),
        );
      return !isRight(amount) && (isAlternative || isPayment);
    });
    if (rivals.length > 0 || isHandedBack(text, brother)) return undefined;
    const isHis = (amount: Amount): boolean =>
      (topicOf(amount, { brother, other: OTHER_PAYMENTS }) === "brother" && !isBatterys(amount)) ||
      isWorkedOut(amount) ||
      (isAbout(amount.clause, words.CONTRIBUTES) && !isBatterys(amount)) ||
      /\bto you\b/.test(amount.clause.text);
    const stated = amounts.filter(
      (amount) => isInReach(amount) && isHis(amount) && !isDoubted(amount) && !isConditional({ ...amount, after: "" }),
    );
    return quotationOf(rightAmount(stated, isRight, OTHER_FIGURES));
  };
}
