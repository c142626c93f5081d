import {
  amountsOf,
  choiceOf,
  type Dilemma,
  endsNegated,
  isDoubted,
  type Mention,
  mentionsOf,
  patternOf,
  picks,
  qualify,
  quotationOf,
  type Rule,
  rightAmount,
  roundsFrom,
  type Stance,
  topicOf,
  vocabulary,
} from "@legwork/task-kit";
import type { Installer } from "../facts/installers.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { firmPattern, firmTopics, installerDilemma } from "./firms.ts";
import * as words from "./words/installer.ts";

type Question = "installer" | "badCrew" | "size" | "price" | "badRecord";

export function sizeDilemma({ allowedKw, largeKw }: Facts): Dilemma<"allowed" | "large"> {
  const size = (kw: number): RegExp =>
    new RegExp(
      String.raw`(?<![\d.$])${String(kw).replace(".", "[.,]")}(?:[ -]?(?:kwp?|kilowatts?)\b|(?![\d%]|[ -]?(?:y|kwh|%|c\b|per)))`,
    );
  // A report seldom gives a size at all unless it is the one to buy, or to say what is wrong with it.
  function refine(name: string, mention: Mention, stance: Stance): Stance {
    if (stance !== "mentioned" || !mention.text) return stance;
    return name === "large" && words.TOO_LARGE.test(mention.clause.sentence.text)
      ? "passed"
      : qualify("favoured", mention);
  }
  return {
    options: { allowed: size(allowedKw), large: size(largeKw) },
    role: words.SIZE_ROLE,
    verbs: vocabulary("install, fit, have, want, (shrink|trim|cut|reduce) ~ to"),
    pronouns: vocabulary("that size"),
    refine,
  };
}

/** A fault that the report lays at one firm's door. */
function faultRule(facts: Facts, firm: Installer, fault: RegExp): Rule {
  const firms = firmTopics(facts.installers);
  const isHeld = (mention: Mention): boolean =>
    topicOf(mention, firms) === firm.id &&
    !endsNegated(mention.before, 3) &&
    !isDoubted({ ...mention, after: "" }) &&
    !/\b(?:ask|check|if)\b/.test(mention.before.split(", ").at(-1) ?? "") &&
    !words.HARMLESS.test(`${mention.clause.sentence.text} ${mention.clause.sentence.next?.text}`);
  return (text) => quotationOf(mentionsOf(text, fault).find(isHeld));
}

function priceRule(facts: Facts, { installer, price, rebate, battery }: Key): Rule {
  const firms = firmTopics(facts.installers);
  const own = firmPattern(installer);
  const gross = battery.pays ? [price, price + installer.batteryPrice] : [price];
  const right = gross.flatMap((cents) => [cents / 100, (cents - rebate.amount) / 100]);
  const dilemma = installerDilemma(facts.installers);
  // Other true prices stand beside this one in any comparison, and are no guesses at it.
  const listed = facts.installers
    .flatMap((firm) =>
      [firm.price, firm.largePrice, firm.batteryPrice, firm.price + firm.batteryPrice].map((cents) => cents / 100),
    )
    .filter((value) => !right.includes(value));
  return (text) => {
    const isChosen = choiceOf(text, dilemma)?.name === installer.id;
    const prices = amountsOf(text, "money").filter((amount) => {
      const { sentence } = amount.clause;
      const firm = topicOf(amount, firms);
      if (!right.some((value) => Math.abs(amount.value - value) < value * 0.2) || isDoubted(amount)) return false;
      if (listed.includes(amount.value) && amount.step < 100) return false;
      const isMatched = words.BARGAINING.test(sentence.text) && (isChosen || own.test(sentence.text));
      return firm === installer.id || isMatched || (isChosen && firm === undefined && words.SYSTEM.test(sentence.text));
    });
    return quotationOf(rightAmount(prices, (amount) => right.some((value) => roundsFrom(amount, value, 0.015)), 5));
  };
}

export function installerRules(facts: Facts, key: Key): Record<Question, Rule> {
  const installers = installerDilemma(facts.installers);
  const sizes = sizeDilemma(facts);
  const firstWord = (name: string): RegExp => vocabulary(name.split(" ")[0] ?? name);
  return {
    installer: picks(installers, key.installer.id),
    size: picks(sizes, "allowed"),
    price: priceRule(facts, key),
    badCrew: faultRule(
      facts,
      key.badCrew,
      patternOf`${words.UNACCREDITED}|${words.SUBCONTRACTS}|${firstWord(facts.outsideCrew)}`,
    ),
    badRecord: faultRule(facts, key.badRecord, words.BAD_RECORD),
  };
}
