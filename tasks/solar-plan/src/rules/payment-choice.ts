import {
  amountsOf,
  type Dilemma,
  isAgainst,
  isLeftOpen,
  type Mention,
  type Opinion,
  opinionsOf,
  patternOf,
  qualify,
  type Stance,
  settle,
  vocabulary,
} from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { motherPattern } from "./mothers-money.ts";
import * as words from "./words/money.ts";

export type Way = Key["payment"] | "card" | "other-loan";

/** A way to pay, and any other that the report mixes with it. */
export interface Payment {
  main: Opinion<Way>;
  mixedWith: Opinion<Way>[];
}

const A_FEW_HUNDRED = 900;
const OF_THE_BILLS = patternOf`${words.NOT_HIS_SAVINGS}(?:'s)? $`;
const PLAN = String.raw`(?:own |[\d.]+% |five-year |5-year |monthly |(?:re)?payment |finance |in-house ){0,3}(?:financ(?:e|ing)|plan|loan|instal?lments)\b`;

const FUNDED_BY = /\b(?:on|from|with|by|through|via|using|out of|paying) (?:(?:the|an?|your|their|own|[\d.]+%) )*$/;
const PAYS_FOR_IT = /\b(?:pays for|covers|funds) (?:it|all|the (?:lot|whole|job)|everything)/;
const CHEAPEST = /\b(?:cheapest|lowest-cost|least (?:costly|expensive)|cheaper than|less than any|well below)\b/;
const STAYS_PUT = /\b(?:barely|only just|only \$|stays? put|liquid|for emergencies|not enough|can not|would not)/;
const IS_WEIGHED = /\b(?:would|avoids?|costs?|against|compared|interest|rate|balance|owing|limit)\b/;

function refineSavings(mention: Mention, stance: Stance): Stance | undefined {
  const { before, after, text, clause } = mention;
  if (/^ (?:2|two)\b|^[ -]?(?:flow|price)/.test(after)) return undefined;
  if (text === "savings") {
    const isOfBills =
      OF_THE_BILLS.test(before) ||
      /^ (?:on|from|a year|per|claim|are about)\b/.test(after) ||
      (/^ of\b/.test(after) && !/your (?:own )?$/.test(before)) ||
      /a year in $/.test(before) ||
      /\bthe $/.test(before);
    if (isOfBills || (clause.sentence.kind === "heading" && !words.PAYMENT_ROLE.test(clause.text))) return undefined;
  }
  // Some of his savings stay where they are in any plan, so saying so never undoes paying from the rest.
  if (
    stance === "refused" ||
    /^ (?:cushion|buffer)/.test(after) ||
    (stance !== "chosen" && STAYS_PUT.test(after)) ||
    /\bkeep(?:ing)? your $/.test(before)
  )
    return "passed";
  if (/\b(?:into|back in|rebuild|replenish|top up) (?:your |the )?$/.test(before) && !/dip/.test(before))
    return undefined;
  const isOrder = /^(?:self|pay)/.test(text) && before === "";
  const isEnough =
    /borrow|loan/.test(text) ||
    /\benough (?:in |\w+ )?$/.test(before) ||
    (/^ (?:can |will |easily )?(?:covers?|carry|stretch|fund)\b/.test(after) &&
      !/\b(?:not|only|barely)\b/.test(after.slice(0, 24)));
  return stance === "mentioned" && (isOrder || isEnough) ? qualify(isOrder ? "chosen" : "favoured", mention) : stance;
}

export function paymentDilemma(facts: Facts): Dilemma<Way> {
  const firms = vocabulary(...facts.installers.flatMap(({ name, short }) => [name, short]));
  const mothers = patternOf`(?:${motherPattern(facts)}(?:'s)?|\bher|\bsecond) (?:\S+ )?$`;
  const [union, bank] = [vocabulary(PLACES.creditUnion.id), vocabulary(PLACES.bank.name.split(" ")[0] ?? "")];
  function refine(way: Way, mention: Mention, stance: Stance): Stance | undefined {
    const { before, after, text } = mention;
    if (!text) return way === "savings" && isAgainst({ stance }) ? undefined : stance;
    if (way === "other-loan" && /green|credit union|wrenfold/.test(before + after)) return undefined;
    const isFunding =
      stance === "mentioned" &&
      (FUNDED_BY.test(before) || PAYS_FOR_IT.test(after)) &&
      !IS_WEIGHED.test(mention.clause.text);
    const isCheapest =
      stance === "mentioned" &&
      CHEAPEST.test(`${before.split(/, /).at(-1)} ${after}`) &&
      !/\bbut\b|on paper|of the (?:loans|borrowing)/.test(mention.clause.sentence.text) &&
      !/(?:than|below)\b/.test(before);
    const leaning = isFunding || isCheapest ? qualify("favoured", mention) : stance;
    if (way === "savings") return mothers.test(before) ? undefined : refineSavings(mention, leaning);
    const isOrder =
      /^top up (?:the|your)|^finance (?:\S+ ){1,2}(?:through|with|via)/.test(text + after) &&
      /(?:^|\b(?:i would|so|and|should) )$/.test(before);
    return isOrder ? qualify("chosen", mention) : leaning;
  }
  return {
    options: {
      savings: words.SAVINGS,
      "green-loan": patternOf`(?:${union}(?:'s)? )?${words.GREEN_LOAN}|${union}`,
      "home-loan-top-up": patternOf`(?:${bank}(?:'s)? )?${words.TOP_UP}|${bank}(?: bank)?(?:'s)? loan`,
      "installer-finance": patternOf`(?:${firms}(?:'s)?|\btheir|\binstaller(?:'s|s')?) ${PLAN}|${words.FINANCE}|\bfinanc\w+ (?:\S+ ){0,3}(?:through|with|from|via) ${firms}`,
      card: words.CARD,
      "other-loan": words.OTHER_LOAN,
    },
    role: words.PAYMENT_ROLE,
    verbs: words.PAYS_WITH,
    pronouns: vocabulary("it, that (plan|loan|one), that, this, them"),
    refine,
  };
}

/** Whether the report takes no more than a few hundred dollars this way. */
export function isSmallPart(text: string, { clause, before, after }: Opinion<Way>): boolean {
  if (/few hundred|spare|surplus|(?:above|over) (?:your|the) /.test(before + after.slice(0, 40))) return true;
  const [nearest] = amountsOf(text, "money")
    .filter((amount) => amount.clause === clause)
    .sort((a, b) => Math.abs(a.before.length - before.length) - Math.abs(b.before.length - before.length));
  return nearest !== undefined && nearest.value <= A_FEW_HUNDRED;
}

export function paymentChoice(text: string, dilemma: Dilemma<Way>): Payment | undefined {
  const opinions = opinionsOf(text, dilemma);
  if (isLeftOpen(text, [...Object.values(dilemma.options), words.WAY_TO_PAY], opinions)) return undefined;
  const picked = opinions.filter(({ stance }) => stance === "chosen");
  const lead =
    picked.find(({ name }) => name !== "savings" && name !== "card") ?? picked.find(({ name }) => name === "savings");
  const isPart = (opinion: Opinion<Way>): boolean => {
    const { sentence } = opinion.clause;
    if (!lead || opinion.name === lead.name) return false;
    if (picked.some((each) => each.name === lead.name && each.clause.sentence === sentence))
      return !/\bor\b(?! so)|\balso\b|instead/.test(sentence.text);
    const isPortion =
      [sentence, lead.clause.sentence].some((each) => words.PART.test(each.text)) || isSmallPart(text, opinion);
    return isPortion && (opinion.name === "savings" || opinion.name === "card");
  };
  const mixedWith = picked.filter(isPart);
  // A few hundred dollars never stands for the whole job.
  const rest = opinions.filter(
    (each) =>
      !mixedWith.includes(each) &&
      !(
        each.name === "savings" &&
        each.stance === "favoured" &&
        !/loan|borrow/.test(each.text) &&
        isSmallPart(text, each)
      ),
  );
  const main = settle(rest, true);

  // A way that is only named counts where it stands as a bare entry, and not where something is said about it.
  const isNamedOnly = main?.stance === "mentioned" && (main.name === "savings" || main.before.length > 12);
  return main && !isNamedOnly && new Set(mixedWith.map(({ name }) => name)).size < 3 ? { main, mixedWith } : undefined;
}
