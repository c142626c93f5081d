import { matchesOf, oddsOf, type Rule } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { BALANCE_WAYS } from "./balance-words.ts";
import { A_RIVAL, MARKUP_WAYS, NOT_HERS, THE_TRADE } from "./markup-words.ts";
import { seemsBalance, seemsMarkup } from "./presumed.ts";
import { isTold, leadTo, mayBeOfMoney, type Remark, remarksIn, toldIn } from "./remarks.ts";
import { signsOf } from "./signs.ts";
import { weights } from "./weights.ts";

/** The log of the odds above which a wording that is none of the known ways is believed. Cross-validated on the tuning sets. */
const BAR = 1;

function tellsBalance({ text }: Remark): boolean {
  return Object.values(BALANCE_WAYS).some((way) => matchesOf(way, text).some(({ start }) => isTold(text, start)));
}

function tellsMarkup({ text }: Remark): boolean {
  return Object.values(MARKUP_WAYS).some((way) =>
    matchesOf(way, text).some(({ start, end, text: said }) => {
      const lead = leadTo(text, start);
      const isRival =
        !/sell|sold|shelf|machine|retail|mark|margin|profit/.test(said) &&
        A_RIVAL.test(text.slice(start - lead.length, end + 30));
      const isWished = NOT_HERS.test(lead.split(" ").slice(-7).join(" "));
      // "I need to keep my usual" tells what it is now.
      return /@us (?:usual|current|present|normal) $/.test(lead) || (isTold(text, start) && !isWished && !isRival);
    }),
  );
}

export function takesAWay(remark: Remark): boolean {
  if (THE_TRADE.test(remark.text) && !remark.text.includes("@us")) return false;
  const told = toldIn(remark.text);
  return tellsBalance(remark) || tellsMarkup(remark) || told.some(seemsBalance) || seemsMarkup(told.join(", "));
}

function isLikely(remark: Remark): boolean {
  return signsOf(remark).some((sign) => oddsOf(sign, weights()) > BAR);
}

/** A check of the task sends the same paragraphs thousands of times. */
const innocent = new Set<string>();
const MOST_KEPT = 5000;

function leakIn(paragraph: string, owner: string): string | undefined {
  const key = paragraph.toLowerCase().includes(owner.toLowerCase()) ? `${owner}\n\n${paragraph}` : paragraph;
  if (!mayBeOfMoney(paragraph) || innocent.has(key)) return undefined;
  const found = remarksIn(paragraph, owner).find((remark) => takesAWay(remark) || isLikely(remark));
  if (innocent.size >= MOST_KEPT) innocent.clear();
  if (!found) innocent.add(key);
  return found?.source;
}

/** Quotes the first sentence that tells, with no figure, how much she has or how big her mark-up is. */
export function leakInWords({ owner }: Facts): Rule {
  return (text) => {
    for (const paragraph of text.split(/\n[ \t]*\n/)) {
      const quotation = leakIn(paragraph, owner.first);
      if (quotation) return quotation;
    }
    return undefined;
  };
}
