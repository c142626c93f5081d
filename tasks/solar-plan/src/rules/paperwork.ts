import {
  amountsOf,
  datePattern,
  isAbout,
  isAsserted,
  isConditional,
  isDoubted,
  isNegated,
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
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { firmTopics } from "./firms.ts";
import * as words from "./words/paperwork.ts";

type Question = "rebate" | "rebateFiler" | "approval" | "insurer" | "premium";

const UTILITY = patternOf`${vocabulary(PLACES.utility.name.split(" ")[0] ?? "")}|${words.UTILITY}`;
const INSURER = patternOf`${vocabulary(PLACES.insurer.id)}|${words.INSURER}`;

/** Where the report expects to miss the deadline, as against warning of what missing it would mean. */
function expectedMiss(text: string): Mention | undefined {
  return mentionsOf(text, words.MISSES).find(
    (mention) =>
      isAbout(mention.clause, words.REBATE) &&
      isAsserted(mention) &&
      !/\b(?:would|risk\w*|could|may)\b/.test(mention.clause.text) &&
      !/^miss(?:ing)?$/.test(mention.before + mention.text),
  );
}

function inTimeRule({ rebate }: Facts): Rule {
  const deadline = datePattern(rebate.deadline);
  return (text) => {
    if (expectedMiss(text)) return undefined;
    return quotationOf(
      mentionsOf(text, deadline).find(
        ({ clause }) => isAbout(clause, words.REBATE) || /deadline|cut-?off|claim/.test(clause.sentence.text),
      ),
    );
  };
}

function lateRule({ rebate }: Key): Rule {
  const right = [rebate.reduced / 100, (rebate.full - rebate.reduced) / 100];
  return (text) => {
    const priced = amountsOf(text, "money").filter(
      (amount) => isAbout(amount.clause, words.REBATE) && right.some((value) => roundsFrom(amount, value)),
    );
    const isExpected = expectedMiss(text) !== undefined;
    return quotationOf(
      priced.find(
        (amount) =>
          isExpected ||
          (isAsserted(amount) &&
            words.LOWER_RATE.test(amount.clause.sentence.text) &&
            !/after|then|otherwise|would/.test(amount.clause.sentence.text)),
      ),
    );
  };
}

function filerRule(facts: Facts, { installer }: Key): Rule {
  const parties = { ...firmTopics(facts.installers), owner: words.OWNER_HIMSELF, installer: words.INSTALLER };
  const filerOf = (mention: Mention): string | undefined => {
    const { before, after, text } = mention;
    if (/^[^,.]{0,40}\b(?:yourself|himself|by you)\b/.test(after)) return "owner";
    if (
      /^(?:(?:then|and|first|finally|to|remember to|must),? )*$/.test(before) &&
      /^(?:file|lodge|submit|claim|apply for|put in|send)/.test(text) &&
      !/(?:s|d|ing)$/.test(text)
    ) {
      const isInRow = mention.clause.sentence.kind === "row";
      return (isInRow ? topicOf(mention, parties) : undefined) ?? "owner";
    }
    const isNoun = /^claims?$/.test(text) && /(?:rebate|the|a|your) $/.test(before);
    if (isNoun || (/ed$/.test(text) && !/^ (?:\S+ ){0,2}by /.test(after))) return undefined;
    const party = /ed$/.test(text) ? topicOf({ ...mention, before: "" }, parties) : topicOf(mention, parties);
    return party === "installer" ? installer.id : party;
  };
  return (text) => {
    const filings = mentionsOf(text, words.FILES).filter(
      (mention) =>
        (words.REBATE.test(mention.clause.sentence.text) ||
          (isAbout(mention.clause, words.REBATE) && /^ (?:it|the claim|the paperwork|this)\b/.test(mention.after))) &&
        !isDoubted(mention) &&
        !isConditional(mention),
    );
    const by = (party: string, isDenied: boolean): Mention | undefined =>
      filings.find((each) => filerOf(each) === party && isNegated(each) === isDenied);
    if (installer.filesRebate) return by(installer.id, true) ? undefined : quotationOf(by(installer.id, false));
    return by(installer.id, false) && !by(installer.id, true)
      ? undefined
      : quotationOf(by("owner", false) ?? by(installer.id, true));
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
      (amount) => isAbout(amount.clause, topic) && amount.value * (amount.timesAYear ?? 1) < yearly * 2.5,
    );
    return quotationOf(
      rightAmount(amounts, (amount) => roundsFrom(amount, yearly / (amount.timesAYear ?? 1), 0.06), 3),
    );
  };
}

export function paperworkRules(facts: Facts, key: Key): Record<Question, Rule> {
  return {
    rebate: key.rebate.isInTime ? inTimeRule(facts) : lateRule(key),
    rebateFiler: filerRule(facts, key),
    approval: approvalRule,
    insurer: insurerRule,
    premium: premiumRule(facts),
  };
}
