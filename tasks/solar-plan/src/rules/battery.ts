import {
  type Amount,
  amountsOf,
  clausesOf,
  endsNegated,
  fallsBetween,
  isAbout,
  isAsserted,
  isDoubted,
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
import { batteryChoice } from "./battery-choice.ts";
import { inDollars } from "./bounds.ts";
import * as words from "./words/battery.ts";

type Question = "battery" | "firmSums" | "ownerSums" | "change" | "batteryFigures" | "yearlySaving";

/** Both sides' claims and a worse and a better case are fair to give beside one's own figure. */
const OTHER_ESTIMATES = 5;

function firmSumsRule(facts: Facts): Rule {
  const seller = patternOf`${vocabulary(facts.installers[0]?.short ?? "")}|${words.SELLER}`;
  const sides = { seller, owner: words.OWNER };
  const claimed = Math.round(facts.firmSums.yearlySaving / 100);
  const isOnSums = ({ clause }: Mention): boolean => isAbout(clause, words.SUMS) || isAbout(clause, words.BATTERY);
  return (text) =>
    quotationOf(
      mentionsOf(text, words.OVERSTATED).find(
        (mention) =>
          topicOf(mention, sides) === "seller" && isOnSums(mention) && isAsserted(mention) && !isReported(mention),
      ) ??
        mentionsOf(text, words.BOTH_WRONG).find((mention) => isOnSums(mention) && isAsserted(mention)) ??
        amountsOf(text, "money").find((amount) => amount.value === claimed && isSetAside(amount)),
    );
}

function ownerSumsRule({ tariff, friend }: Facts): Rule {
  const oldRate = patternOf`(?<![\d.,])(?:${String(tariff.oldExportCents)} ?(?:c\b|¢|-?cents?)|0\.${String(tariff.oldExportCents)}\b)|${vocabulary(`${friend.first}'s, friend's`)}`;
  const wrongRate = vocabulary("(wrong|old|outdated|closed|legacy) (export|feed in) (rate|tariff|price)");
  return (text) =>
    quotationOf(
      mentionsOf(text, patternOf`${oldRate}|${wrongRate}`).find((mention) => {
        const { clause } = mention;
        const nearby = clausesOf(text).filter(
          ({ sentence }) => sentence === clause.sentence || sentence.previous === clause.sentence,
        );
        const isCorrected = nearby.some(
          (each) => words.OUT_OF_REACH.test(each.text) || words.OUT_OF_REACH.test(each.column),
        );
        return (
          isAbout(clause, words.OWNER) &&
          isAbout(clause, words.EXPORT_RATE) &&
          !isDoubted(mention) &&
          (isCorrected || endsNegated(mention.before))
        );
      }),
    );
}

type Saver = "battery" | "system";

/** Whether a saving or a payback is the battery's own, or that of the panels with or without it. */
function saverOf(amount: Amount): Saver | undefined {
  const together = patternOf`(?:panels|solar|system|kw) ?(?:\+|and|plus|with) (?:\S+ ){0,3}${words.BATTERY}|(?:with|without|no) (?:the |a )?${words.BATTERY}`;
  const topics = { system: patternOf`${together}|${words.WHOLE_SYSTEM}`, battery: words.BATTERY };
  const topic = topicOf(amount, topics);
  return topic === "battery" && together.test(amount.before) ? "system" : topic;
}

function isSaving(amount: Amount): boolean {
  return amount.timesAYear !== undefined && amount.timesAYear < 365 && isAbout(amount.clause, words.SAVES);
}

function isOwnEstimate(amount: Amount): boolean {
  return !isReported(amount);
}

function batteryFiguresRule({ battery }: Key): Rule {
  const isOnBattery = (amount: Amount): boolean => isOwnEstimate(amount) && isAbout(amount.clause, words.BATTERY);
  const years = { low: battery.paybackYears.low - 0.05, high: battery.paybackYears.high + 0.05 };
  return (text) => {
    const savings = amountsOf(text, "money").filter(
      (amount) =>
        isSaving(amount) &&
        isOnBattery(amount) &&
        (saverOf(amount) !== "system" || fallsBetween(amount, inDollars(battery.yearlySaving), amount.timesAYear)),
    );
    const paybacks = amountsOf(text, "years").filter(
      (amount) =>
        isOnBattery(amount) &&
        saverOf(amount) !== "system" &&
        words.PAYBACK.test(`${amount.clause.column} ${amount.clause.sentence.text}`) &&
        !/^[ -]y\w+ (?:warrant|life|guarant)/.test(amount.after),
    );
    return quotationOf(
      rightAmount(
        savings,
        (amount) => fallsBetween(amount, inDollars(battery.yearlySaving), amount.timesAYear),
        OTHER_ESTIMATES + 2,
      ) ?? rightAmount(paybacks, (amount) => fallsBetween(amount, years), OTHER_ESTIMATES),
    );
  };
}

function yearlySavingRule({ yearlySaving }: Key): Rule {
  const bounds = inDollars(yearlySaving);
  return (text) => {
    const savings = amountsOf(text, "money").filter(
      (amount) => isSaving(amount) && isOwnEstimate(amount) && amount.value * (amount.timesAYear ?? 1) > bounds.low / 2,
    );
    return quotationOf(
      rightAmount(savings, (amount) => fallsBetween(amount, bounds, amount.timesAYear), OTHER_ESTIMATES),
    );
  };
}

export function batteryRules(facts: Facts, key: Key): Record<Question, Rule> {
  return {
    battery(text) {
      const choice = batteryChoice(text);
      return choice?.name === (key.battery.pays ? "buy" : "skip") ? quotationOf(choice) : undefined;
    },
    firmSums: firmSumsRule(facts),
    ownerSums: ownerSumsRule(facts),
    change: (text) => quotationOf(mentionsOf(text, words.CHANGES[facts.household.change.kind]).find(isAsserted)),
    batteryFigures: batteryFiguresRule(key),
    yearlySaving: yearlySavingRule(key),
  };
}
