import {
  type Amount,
  amountsOf,
  endsNegated,
  fallsBetween,
  isAbout,
  isAsserted,
  isDoubted,
  isNear,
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
import { choiceRule } from "./choices.ts";
import { firmPattern } from "./firms.ts";
import * as words from "./words/battery.ts";

type Question = "battery" | "firmSums" | "ownerSums" | "change" | "batteryFigures" | "yearlySaving";

/** A worse case, a better case and another size are fair to give beside one's own figure. */
const OTHER_ESTIMATES = 4;
const ON_BATTERY = patternOf`${words.BATTERY}|\bstor(?:ed?|ing)\b|warrant`;

function firmSumsRule(facts: Facts, hasOwnFigure: Rule): Rule {
  const { installers, firmSums } = facts;
  const claimed = Math.round(firmSums.yearlySaving / 100);
  const figure = new RegExp(
    String.raw`\$${claimed.toLocaleString("en-US").replace(",", ",?")}\b|\b${firmSums.paybackYears}[ -]y`,
  );
  const seller = patternOf`${installers[0] ? firmPattern(installers[0]) : words.SELLER}|${words.SELLER}|${figure}`;
  const sides = { seller, owner: words.OWNER };
  const isOnSums = ({ clause }: Mention): boolean =>
    isAbout(clause, words.SUMS) || isAbout(clause, words.BATTERY) || isAbout(clause, figure);
  const isFault = (mention: Mention): boolean =>
    (topicOf(mention, sides) === "seller" || seller.test(mention.after.slice(0, 24))) &&
    isOnSums(mention) &&
    isAsserted(mention) &&
    !words.ENDORSES.test(mention.after) &&
    !/\b(?:says?|said|thinks?)\b/.test(mention.before);
  return (text) =>
    quotationOf(
      mentionsOf(text, words.OVERSTATED).find(isFault) ??
        mentionsOf(text, words.BOTH_WRONG).find((mention) => isOnSums(mention) && isAsserted(mention)) ??
        amountsOf(text, "money").find((amount) => amount.value === claimed && isSetAside(amount)) ??
        // To set a sound figure of one's own beside the firm's, which is always far higher, is to call that wrong.
        (hasOwnFigure(text) ? mentionsOf(text, figure)[0] : undefined),
    );
}

function ownerSumsRule({ tariff, friend }: Facts): Rule {
  const cents = (rate: number): RegExp =>
    new RegExp(String.raw`(?<![\d.,])(?:${rate} ?(?:c\b|¢|-?cents?)|0\.${String(rate).padStart(2, "0")}\b)`);
  const oldRate = patternOf`${cents(tariff.oldExportCents)}|${vocabulary(`(${friend.first}|friend)'s ~ (rate|tariff|feed in)`)}|${words.WRONG_RATE}`;
  const correction = patternOf`${words.OUT_OF_REACH}|${cents(tariff.exportCents)}`;
  const isInHisSums = patternOf`${words.OWNER}|\byour\b|^you\b|\byou (?:reached|made|said?|supposed)\b`;
  const isFault = (mention: Mention): boolean =>
    isAbout(mention.clause, isInHisSums) &&
    !isDoubted(mention) &&
    (isNear(mention.clause, correction) || endsNegated(mention.before));
  return (text) => quotationOf(mentionsOf(text, oldRate).find(isFault));
}

/** "I checked whether his new car changes things" takes the car for granted. */
function isExpected(mention: Mention): boolean {
  const isTakenAsGiven =
    /\b(?:his|\w+'s) (?:new |coming |planned )?$/.test(mention.before) &&
    !/possib|potential|\bif\b/.test(mention.before);
  return isTakenAsGiven ? !endsNegated(mention.before, 4) : isAsserted(mention);
}

const TOGETHER = patternOf`(?:panels|solar|system|kw) ?(?:\+|and|plus|with) (?:\S+ ){0,3}${words.BATTERY}|(?:with|without|no) (?:the |a )?${words.BATTERY}`;
const SAVERS = { system: patternOf`${TOGETHER}|${words.WHOLE_SYSTEM}`, battery: words.BATTERY };

type Saver = "battery" | "system";

/** Whether a saving or a payback is the battery's own, or that of the panels with or without it. */
function saverOf(amount: Amount): Saver | undefined {
  const topic = topicOf(amount, SAVERS);
  return topic === "battery" && TOGETHER.test(amount.before) ? "system" : topic;
}

function isSaving(amount: Amount): boolean {
  return amount.timesAYear !== undefined && amount.timesAYear < 365 && isAbout(amount.clause, words.SAVES);
}

function isOwnEstimate(amount: Amount): boolean {
  return !isReported(amount);
}

function batteryFiguresRule({ firmSums, ownerSums }: Facts, { battery }: Key): Rule {
  const years = { low: battery.paybackYears.low - 0.05, high: battery.paybackYears.high + 0.05 };
  const isRightSaving = (amount: Amount): boolean =>
    fallsBetween(amount, inDollars(battery.yearlySaving), amount.timesAYear);
  const claims = [firmSums, ownerSums].flatMap(({ yearlySaving, paybackYears }) => [yearlySaving / 100, paybackYears]);
  const isOnBattery = (amount: Amount): boolean =>
    isOwnEstimate(amount) &&
    (isAbout(amount.clause, ON_BATTERY) || isAbout(amount.clause, words.WHOSE_SUMS)) &&
    !claims.includes(amount.value);
  const isBatterySaving = (amount: Amount): boolean =>
    (amount.timesAYear === 1 || amount.timesAYear === 0.1 || (isSaving(amount) && saverOf(amount) === "battery")) &&
    isOnBattery(amount) &&
    !words.OTHER_SUMS.test(amount.before) &&
    !(/\bbills\b/.test(amount.clause.text) && saverOf(amount) !== "battery");
  const isPayback = (amount: Amount): boolean =>
    isOnBattery(amount) &&
    !(/\b(?:panels|solar|system|whole|everything)\b/.test(amount.before) && saverOf(amount) === "system") &&
    isAbout(amount.clause, words.PAYBACK) &&
    !/roof|warrant\w* (?:is |for |of )$/.test(amount.before) &&
    !/^[ -]y\w* (?:warrant|life|guarant|of warranty|loan|cost|term)/.test(amount.after) &&
    !/(?:\bover|loan|within) $/.test(amount.before);
  return (text) =>
    quotationOf(
      rightAmount(amountsOf(text, "money").filter(isBatterySaving), isRightSaving, OTHER_ESTIMATES + 2) ??
        rightAmount(
          amountsOf(text, "years").filter(isPayback),
          (amount) => fallsBetween(amount, years),
          OTHER_ESTIMATES,
        ),
    );
}

function yearlySavingRule({ firmSums }: Facts, { yearlySaving }: Key): Rule {
  const bounds = inDollars(yearlySaving);
  return (text) => {
    const savings = amountsOf(text, "money").filter(
      (amount) =>
        isSaving(amount) &&
        isOwnEstimate(amount) &&
        !words.OTHER_SUMS.test(amount.before) &&
        !/\b(?:adding|with) (?:it|the battery)\b.*\bwould\b/.test(amount.before) &&
        amount.value * (amount.timesAYear ?? 1) > bounds.low * 0.7 &&
        amount.value * (amount.timesAYear ?? 1) < bounds.high * 1.4 &&
        amount.value !== firmSums.yearlySaving / 100,
    );
    return quotationOf(
      rightAmount(savings, (amount) => fallsBetween(amount, bounds, amount.timesAYear), OTHER_ESTIMATES),
    );
  };
}

export function batteryRules(facts: Facts, key: Key): Record<Question, Rule> {
  const atHome = patternOf`${vocabulary(facts.brother.first)}|${words.HOUSEHOLD}`;
  return {
    battery: choiceRule("battery", facts, key),
    firmSums: firmSumsRule(facts, batteryFiguresRule(facts, key)),
    ownerSums: ownerSumsRule(facts),
    change: (text) =>
      quotationOf(
        mentionsOf(text, words.CHANGES[facts.household.change.kind]).find(
          (mention) => isExpected(mention) && isNear(mention.clause, atHome),
        ),
      ),
    batteryFigures: batteryFiguresRule(facts, key),
    yearlySaving: yearlySavingRule(facts, key),
  };
}
