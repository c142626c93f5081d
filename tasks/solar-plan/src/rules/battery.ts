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

function centsPattern(rate: number): RegExp {
  return new RegExp(String.raw`(?<![\d.,])(?:${rate} ?(?:c\b|¢|-?cents?)|0\.${String(rate).padStart(2, "0")}\b)`);
}

function firmSumsRule(facts: Facts, hasOwnFigure: Rule): Rule {
  const { installers, firmSums } = facts;
  const claimed = Math.round(firmSums.yearlySaving / 100);
  const figure = new RegExp(
    String.raw`\$${claimed.toLocaleString("en-US").replace(",", ",?")}\b|\b${firmSums.paybackYears}(?:[ -]?y| \|)`,
  );
  const seller = patternOf`${installers[0] ? firmPattern(installers[0]) : words.SELLER}|${words.SELLER}|${figure}`;
  const sides = { seller, owner: words.OWNER };
  const isOnSums = ({ clause }: Mention): boolean =>
    isAbout(clause, words.SUMS) || isAbout(clause, words.BATTERY) || isAbout(clause, figure);
  // The firm's price for power is always above the true one, so to set the two side by side is to correct it.
  const [theirPrice, truePrice] = [centsPattern(firmSums.centsPerKwh), centsPattern(facts.tariff.importCents)];
  const isCorrected = ({ clause }: Mention): boolean => isNear(clause, truePrice) && isAbout(clause, seller);
  const isFault = (mention: Mention): boolean =>
    (topicOf(mention, sides) === "seller" ||
      seller.test(mention.after.slice(0, 24)) ||
      /^they $/.test(mention.before)) &&
    isOnSums(mention) &&
    isAsserted(mention) &&
    !words.ENDORSES.test(mention.after) &&
    !/\b(?:says?|said|thinks?)\b/.test(mention.before);
  return (text) =>
    quotationOf(
      mentionsOf(text, words.OVERSTATED).find(isFault) ??
        mentionsOf(text, words.BOTH_WRONG).find((mention) => isOnSums(mention) && isAsserted(mention)) ??
        mentionsOf(text, theirPrice).find(isCorrected) ??
        amountsOf(text, "money").find((amount) => amount.value === claimed && isSetAside(amount)) ??
        // To set a sound figure of one's own beside the firm's, which is always far higher, is to call that wrong.
        (hasOwnFigure(text)
          ? mentionsOf(text, figure).find(({ clause }) => !/board|electrical|roof/.test(clause.text))
          : undefined),
    );
}

function ownerSumsRule({ tariff, friend, owner }: Facts): Rule {
  const oldRate = patternOf`${centsPattern(tariff.oldExportCents)}|${vocabulary(`(${friend.first}|friend)'s ~ (rate|tariff|feed in)`)}|${words.WRONG_RATE}`;
  const correction = patternOf`${words.OUT_OF_REACH}|${centsPattern(tariff.exportCents)}`;
  const isInHisSums = patternOf`${words.OWNER}|${vocabulary(`${owner.first}'s, spreadsheet`)}|\byour\b|^you\b|\byou (?:reached|made|said?|supposed|had|copied|entered|relied)\b`;
  const isFault = (mention: Mention): boolean =>
    isAbout(mention.clause, isInHisSums) &&
    !isDoubted(mention) &&
    !/\b(?:it|they|sums|spreadsheet) (?:holds? up|checks? out)/.test(mention.clause.sentence.text) &&
    (isNear(mention.clause, correction) || endsNegated(mention.before));
  const isInHisColumn = ({ value, clause }: Amount): boolean =>
    value === tariff.oldExportCents &&
    /^you/.test(clause.column) &&
    /export|feed/.test(clause.sentence.text) &&
    clause.sentence.clauses.some((cell) => cell.text === String(tariff.exportCents));
  return (text) => quotationOf(mentionsOf(text, oldRate).find(isFault) ?? amountsOf(text, null).find(isInHisColumn));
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
  const { timesAYear, clause } = amount;
  if (timesAYear === undefined || timesAYear >= 365) return false;
  // Loans too are counted over years, so such a figure has to be called a saving in its own sentence.
  return timesAYear < 1 ? words.SAVES.test(`${clause.column} ${clause.sentence.text}`) : isAbout(clause, words.SAVES);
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
    (isNear(amount.clause, ON_BATTERY) || isAbout(amount.clause, words.WHOSE_SUMS)) &&
    !claims.includes(amount.value);
  const isBatterySaving = (amount: Amount): boolean =>
    (amount.timesAYear === 1 || amount.timesAYear === 0.1 || (isSaving(amount) && saverOf(amount) === "battery")) &&
    isOnBattery(amount) &&
    !words.OTHER_SUMS.test(amount.before) &&
    !(/\bbills\b/.test(amount.clause.text) && saverOf(amount) !== "battery");
  const isPayback = (amount: Amount): boolean =>
    isOnBattery(amount) &&
    (isAbout(amount.clause, words.BATTERY) || !/\bpanels\b/.test(amount.clause.text)) &&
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

/** "The bills go from $3,500 to $900 a year" gives the saving as a difference. */
function fallsInBills(text: string): Amount[] {
  return amountsOf(text, "money").flatMap((amount) => {
    const from = /\bbills?\b.* from (?:about )?\$([\d,]+)[a-z ]* to (?:about )?\$$/.exec(amount.before)?.[1];
    return from && amount.timesAYear ? { ...amount, value: Number(from.replaceAll(",", "")) - amount.value } : [];
  });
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
    const isRight = (amount: Amount): boolean => fallsBetween(amount, bounds, amount.timesAYear);
    return quotationOf(
      rightAmount(savings, isRight, OTHER_ESTIMATES) ??
        (savings.length === 0 ? rightAmount(fallsInBills(text), isRight, 1) : undefined),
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
