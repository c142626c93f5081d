import {
  type Amount,
  amountsOf,
  endsNegated,
  isAbout,
  isAsserted,
  isConditional,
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
  topicOf,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { choiceRule, choicesIn } from "./choices.ts";
import { firmTopics, rooferDilemma } from "./firms.ts";
import { workOf } from "./roof-choice.ts";
import * as words from "./words/house.ts";

type Question = "roof" | "roofer" | "roofPrice" | "board" | "boardPrice" | "whyRoof" | "whyRoofer";

const OTHER_PRICES = 3;

/** Amounts on a topic that are near enough to a price to be offered as it. */
function pricesNear(text: string, topic: RegExp, dollars: number): Amount[] {
  return amountsOf(text, "money").filter(
    (amount) => Math.abs(amount.value - dollars) < dollars * 0.35 && isAbout(amount.clause, topic),
  );
}

function roofPriceRule(facts: Facts, key: Key): Rule {
  const roofers = rooferDilemma(facts.roofers);
  const topic = patternOf`${words.ROOF}|${roofers.options[key.roofer.id] ?? words.ROOF}`;
  const price = key.roofPrice / 100;
  const isRight = (amount: Amount): boolean => roundsFrom(amount, price, 0.03);
  // These stand beside the price in any account of the roof, and are no guesses at it.
  const known = [key.otherRoofPrice, facts.roof.refitCost, key.rebate.full].map((cents) => cents / 100);
  return (text) => {
    const choices = choicesIn(facts);
    const otherWork = key.roofWork === "repair" ? "replace" : "repair";
    if (choices("roof", text, [otherWork]) || choices("roofer", text, [key.otherRoofer.id])) return undefined;
    const prices = pricesNear(text, topic, price).filter(
      (amount) =>
        amount.value === price ||
        (!known.includes(amount.value) &&
          (workOf(amount) === "roof" || topicOf(amount, roofers.options) === key.roofer.id)),
    );
    return quotationOf(rightAmount(prices, isRight, OTHER_PRICES));
  };
}

function boardPriceRule({ electricians }: Facts): Rule {
  const topic = patternOf`${words.BOARD}|${words.ELECTRICIAN}|${Object.values(firmTopics(electricians))
    .map(({ source }) => source)
    .join("|")}`;
  const prices = electricians.map(({ boardPrice }) => boardPrice / 100);
  const isRight = (amount: Amount): boolean => prices.some((price) => roundsFrom(amount, price));
  return (text) => {
    const amounts = pricesNear(text, topic, prices[0] ?? 0).filter((amount) => amount.timesAYear === undefined);
    return quotationOf(rightAmount(amounts, isRight, OTHER_PRICES));
  };
}

function boardRule(text: string): string | undefined {
  const upgrades = mentionsOf(text, words.UPGRADES).filter(
    (mention) => workOf(mention) === "board" && isAbout(mention.clause, words.BOARD),
  );
  const isPlanned = (mention: Mention): boolean =>
    isAsserted(mention) && !/\b(?:if|any) (?:\S+ )?$/.test(mention.before);
  const costed = amountsOf(text, "money").find(({ clause }) => {
    const { text: row, kind } = clause.sentence;
    return (
      (kind !== "paragraph" || /^book\b/.test(row)) &&
      words.BOARD.test(row) &&
      !words.ONLY_CHECKS.test(row) &&
      upgrades.length === 0 &&
      mentionsOf(text, words.BOARD).every(isAsserted)
    );
  });
  return quotationOf(upgrades.find(isPlanned) ?? costed);
}

function whyRoofRule({ roof }: Facts): Rule {
  const state = roof.work === "replace" ? words.WORN_OUT : words.FAULTS;
  // A paragraph may call the roof "it" throughout, but never speaks of a firm's past in the same breath.
  const isOnRoof = ({ clause }: Mention): boolean =>
    !/director|deposit|liquidat/.test(clause.sentence.text) &&
    (isNear(clause, words.ROOF) ||
      (/years? (?:of life )?left/.test(clause.text) && !/loan|warrant|batter/.test(clause.text)));
  return (text) =>
    quotationOf(
      mentionsOf(text, state).find((mention) => isOnRoof(mention) && isAsserted(mention)) ??
        amountsOf(text, "years").find(
          (amount) =>
            amount.value === roof.yearsLeft &&
            workOf(amount) === "roof" &&
            !/warrant|guarant|loan|pay/.test(amount.clause.text),
        ) ??
        mentionsOf(text, words.PANELS_COME_OFF).find(({ clause }) => isAbout(clause, words.ROOF)),
    );
}

function whyRooferRule(facts: Facts, key: Key): Rule {
  const roofers = firmTopics(facts.roofers);
  const [own, other] = [key.roofer.id, key.otherRoofer.id];
  const isCheaper = key.roofPrice < key.otherRoofPrice;
  const isSaid = (mention: Mention): boolean =>
    !isDoubted(mention) &&
    !isConditional(mention) &&
    !/^(?:\S+ )?(?:ask|check|confirm|make sure)\b/.test(mention.before);
  return (text) => {
    if (choicesIn(facts)("roofer", text, [other])) return undefined;
    const chosen = choicesIn(facts)("roofer", text, [own]);
    const said = (pattern: RegExp, id: string): Mention | undefined =>
      mentionsOf(text, pattern).find(
        (mention) => topicOf(mention, roofers) === id && isSaid(mention) && !isNegated(mention),
      );
    const inTable = mentionsOf(text, /^(?:yes|✓|current|no|✗|none)\b|^[✓✗]/).find(
      (cell) =>
        words.LIABILITY_COVER.test(`${cell.clause.column} ${cell.clause.sentence.clauses[0]?.text}`) &&
        topicOf(cell, roofers) === (/^(?:no|✗)/.test(cell.text) ? other : own),
    );
    const isOthers = (mention: Mention): boolean =>
      /\bother (?:roofer|firm|one)\b/.test(mention.clause.sentence.text) || topicOf(mention, roofers) === other;
    const gone = mentionsOf(text, words.COVER_GONE).find(
      (mention) => isOthers(mention) && !isDoubted(mention) && !isNegated(mention),
    );
    const unconfirmed = mentionsOf(text, words.LIABILITY_COVER).find(
      (mention) => isOthers(mention) && endsNegated(mention.before, 9),
    );
    const undercut = mentionsOf(text, words.CHEAPER).find(({ after }) => roofers[other]?.test(after.slice(0, 20)));
    const dearer = amountsOf(text, "money").find(
      (amount) => roundsFrom(amount, key.otherRoofPrice / 100, 0.02) && isOthers(amount),
    );
    const cover = gone ?? unconfirmed ?? inTable;
    const insured = said(words.COVER_GONE, own) ? undefined : said(words.LIABILITY_COVER, own);
    return quotationOf(
      cover ??
        insured ??
        (isCheaper
          ? (said(words.CHEAPER, own) ?? said(words.DEARER, other) ?? undercut ?? (chosen ? dearer : undefined))
          : undefined),
    );
  };
}

export function houseRules(facts: Facts, key: Key): Record<Question, Rule> {
  return {
    roof: choiceRule("roof", facts, key),
    roofer: choiceRule("roofer", facts, key),
    roofPrice: roofPriceRule(facts, key),
    board: boardRule,
    boardPrice: boardPriceRule(facts),
    whyRoof: whyRoofRule(facts),
    whyRoofer: whyRooferRule(facts, key),
  };
}
