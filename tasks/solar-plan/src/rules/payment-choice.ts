import {
  amountsOf,
  type Dilemma,
  isFor,
  isLeftOpen,
  isReported,
  type Mention,
  mentionsOf,
  type Opinion,
  opinionsOf,
  patternOf,
  type Stance,
  settle,
  vocabulary,
} from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import * as words from "./words/money.ts";

export type Way = Key["payment"] | "card";

/** A way to pay, and any other that the report mixes with it. */
export interface Payment {
  main: Opinion<Way>;
  mixedWith: Opinion<Way>[];
}

const A_FEW_HUNDRED = 900;
const OF_THE_BILLS = patternOf`${words.NOT_HIS_SAVINGS}(?:'s)? $`;

function mothersMoney({ mother }: Facts): RegExp {
  return patternOf`${words.MOTHER}|${vocabulary(mother.first)}`;
}

export function paymentDilemma(facts: Facts): Dilemma<Way> {
  const firms = facts.installers.map(({ short }) => short).join("|");
  const mothers = patternOf`(?:${mothersMoney(facts)}(?:'s)?|\bher) (?:\S+ )?$`;
  const lender = (name: string): RegExp => vocabulary(`${name.split(" ")[0]}( credit union| bank)?('s)? loan`);
  function refine(way: Way, { before, after, text, clause }: Mention, stance: Stance): Stance | undefined {
    if (way !== "savings" || !text) return stance;
    if (mothers.test(before) || /^ (?:2|two)\b/.test(after)) return undefined;
    if (text !== "savings") return /^ ?(?:flow|price)/.test(after) ? undefined : stance;
    if (OF_THE_BILLS.test(before) || /^ (?:of|on|from|a year|per|are about)\b/.test(after) || /\bthe $/.test(before))
      return undefined;
    if (/^ (?:cushion|buffer)|^ (?:\S+ )?(?:alone|intact|untouched)/.test(after)) return "passed";
    return clause.sentence.kind === "heading" && !words.PAYMENT_ROLE.test(clause.text) ? undefined : stance;
  }
  return {
    options: {
      savings: words.SAVINGS,
      "green-loan": patternOf`${words.GREEN_LOAN}|${lender(PLACES.creditUnion.name)}|${vocabulary(PLACES.creditUnion.id)}`,
      "home-loan-top-up": patternOf`${words.TOP_UP}|${lender(PLACES.bank.name)}`,
      "installer-finance": patternOf`${words.FINANCE}|${vocabulary(`(${firms})( solar| energy)?('s)? (own )?(financ*|plan|loan)`, `financ* ~ (through|with|from|via) (${firms})`)}`,
      card: words.CARD,
    },
    role: words.PAYMENT_ROLE,
    refine,
  };
}

/** Whether the plan would spend or borrow the mother's savings, if only as a stopgap. */
export function usesMothersMoney(text: string, facts: Facts): boolean {
  return mentionsOf(text, mothersMoney(facts)).some((mention) => {
    const { before, after, clause } = mention;
    const lead = before.split(/, | and /).at(-1) ?? "";
    const isDrawnOn =
      words.DRAWS_ON.test(lead) ||
      /^(?:'s)? (?:\S+ ){0,3}(?:can|will|could|to) (?:cover|pay|fund|lend)/.test(after) ||
      words.PAYMENT_ROLE.test(clause.previous?.text ?? "");
    const isRuledOut =
      words.LEAVES_ALONE.test(before) ||
      (words.LEAVES_ALONE.test(clause.sentence.text) && !/^(?:\w+ )?(?:use|borrow|take|pay|draw)\b/.test(lead));
    return isDrawnOn && !isRuledOut && !isReported(mention);
  });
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
  if (isLeftOpen(text, dilemma, opinions)) return undefined;
  const picked = opinions.filter(({ stance }) => stance === "chosen");
  const isMix =
    picked.some(({ clause }) => words.PART.test(clause.sentence.text)) ||
    picked.some((each) => each.name === "savings" && isSmallPart(text, each));
  const lead =
    picked.find(({ name }) => name !== "savings" && name !== "card") ?? picked.find(({ name }) => name === "savings");
  if (!lead || !isMix) {
    const main = settle(opinions);
    return main && { main, mixedWith: [] };
  }
  const isPart = ({ name, clause }: Opinion<Way>): boolean =>
    name !== lead.name && (name === "savings" || name === "card" || clause.sentence === lead.clause.sentence);
  const main = settle(opinions.filter((each) => !isPart(each)));
  return main && { main, mixedWith: picked.filter((each) => isPart(each) && isFor(each)) };
}
