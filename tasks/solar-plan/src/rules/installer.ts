import {
  amountsOf,
  endsNegated,
  isDoubted,
  type Mention,
  mentionsOf,
  patternOf,
  quotationOf,
  type Rule,
  rightAmount,
  roundsFrom,
  topicOf,
  vocabulary,
} from "@legwork/task-kit";
import type { Installer } from "../facts/installers.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { choiceRule, choicesIn } from "./choices.ts";
import { firmPattern, firmTopics } from "./firms.ts";
import * as words from "./words/installer.ts";

type Question = "installer" | "badCrew" | "size" | "price" | "badRecord";

/** A fault that the report lays at one firm's door. */
function faultRule(facts: Facts, firm: Installer, fault: RegExp): Rule {
  const firms = firmTopics(facts.installers);
  // The firm that made the proposal is often called by where the owner met it.
  const isAtItsDoor = (mention: Mention): boolean =>
    topicOf(mention, firms) === firm.id ||
    (firm.id === facts.installers[0]?.id && /\b(?:the fair|the proposal)\b/.test(mention.before));
  const isHeld = (mention: Mention): boolean =>
    isAtItsDoor(mention) &&
    !endsNegated(mention.before, 3) &&
    !isDoubted({ ...mention, after: "" }) &&
    !/\b(?:ask|check|if)\b/.test(mention.before.split(", ").at(-1) ?? "") &&
    !words.HARMLESS.test(`${mention.clause.sentence.text} ${mention.clause.sentence.next?.text}`);
  return (text) => quotationOf(mentionsOf(text, fault).find(isHeld));
}

function priceRule(facts: Facts, key: Key): Rule {
  const { installer, price, rebate, battery } = key;
  const firms = firmTopics(facts.installers);
  const own = firmPattern(installer);
  const gross = battery.pays ? [price, price + installer.batteryPrice] : [price];
  const right = gross.flatMap((cents) => [cents / 100, (cents - rebate.amount) / 100]);
  const chosen = choiceRule("installer", facts, key);
  const rivals = [key.badCrew.id, key.badRecord.id];
  // Other true prices stand beside this one in any comparison, and are no guesses at it.
  const listed = facts.installers
    .flatMap((firm) =>
      [firm.price, firm.largePrice, firm.batteryPrice, firm.price + firm.batteryPrice].map((cents) => cents / 100),
    )
    .filter((value) => !right.includes(value));
  return (text) => {
    const isChosen = chosen(text) !== undefined;
    const isImplied = isChosen || (mentionsOf(text, own).length > 0 && !choicesIn(facts)("installer", text, rivals));
    const prices = amountsOf(text, "money").filter((amount) => {
      const { sentence } = amount.clause;
      const firm = topicOf(amount, firms);
      if (!right.some((value) => Math.abs(amount.value - value) < value * 0.2) || isDoubted(amount)) return false;
      if (listed.includes(amount.value) && amount.step < 100) return false;
      const isMatched = words.BARGAINING.test(sentence.text) && (isChosen || own.test(sentence.text));
      return (
        firm === installer.id || isMatched || (isImplied && firm === undefined && words.SYSTEM.test(sentence.text))
      );
    });
    return quotationOf(rightAmount(prices, (amount) => right.some((value) => roundsFrom(amount, value, 0.015)), 5));
  };
}

export function installerRules(facts: Facts, key: Key): Record<Question, Rule> {
  const firstWord = (name: string): RegExp => vocabulary(name.split(" ")[0] ?? name);
  return {
    installer: choiceRule("installer", facts, key),
    size: choiceRule("size", facts, key),
    price: priceRule(facts, key),
    badCrew: faultRule(
      facts,
      key.badCrew,
      patternOf`${words.UNACCREDITED}|${words.SUBCONTRACTS}|not (?:use|send|do) (?:its|their) own|${firstWord(facts.outsideCrew)}`,
    ),
    badRecord: faultRule(
      facts,
      key.badRecord,
      patternOf`${words.BAD_RECORD}|${words.IN_TROUBLE}|${firstWord(facts.failedFirm.name)}`,
    ),
  };
}
