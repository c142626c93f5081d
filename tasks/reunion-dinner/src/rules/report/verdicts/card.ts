import type { Mention } from "../mentions.ts";
import { statusOf } from "../status.ts";
import type { Verdict } from "../verdict.ts";
import { cueIn, SET_ASIDE, scopeOf, TO_DO } from "./scope.ts";

const BY_CARD =
  /(?:\b(?:by|on|via|with|using|used|to|from|off|through|against)(?: \w+){0,3} |^(?:your |the )?(?:credit )?)$/;
const DID_AS_ASKED = /\bcard,? (?:so|and) (?:that is what )?(?:i did$|(?:i )?used it\b)/;
const WILL_SHOW =
  /\bwill (?:see|find|notice) (?:the |a )?(?:@sum|deposit).{0,50} on .{0,30}card (?:bill|statement)|\bwill (?:earn|get) .{0,30} on the (?:@sum|deposit).{0,12} i (?:paid|put|charged)/;
export const EITHER_WAY = /\b(?:card|transfer) or (?:\w+ ){0,2}(?:card|transfer)\b/;
export const ONLY_ABOUT =
  /\b(?:takes?|accepts?|wanted|wants?|notes?|prefer\w*|limit|credit left|untouched|unused|perk|promo\w*|surcharge|declined|failed|meant|forgot|missed|los[et]s?|(?:head)?room|plenty|enough|idea|wallet|belongs?|belonged)\b/;

export function cardVerdict(mention: Mention): Verdict {
  const { before, after, opening, clause, label, heading, sentence } = scopeOf(mention);
  if (DID_AS_ASKED.test(sentence) && !cueIn(sentence, "not", "transfer")) return ["sure", "by card"];
  const doubt =
    cueIn(opening.replace(/^(?:rather than|instead of) [^,]* , /, ""), "not", "supposed", "except") ??
    cueIn(mention.around.after, "not", "supposed", "absent");
  if (doubt) return ["barred", doubt];
  if (
    ONLY_ABOUT.test(`${before || opening} ${mention.around.after.slice(0, 24)}`.replace("takes care", "")) ||
    EITHER_WAY.test(sentence) ||
    TO_DO.test(opening)
  )
    return ["barred", "only about"];
  const isPaid =
    /successful/.test(sentence) ||
    statusOf(clause) === "paid" ||
    mention.standing.status === "paid" ||
    /\bused\b|statement|charges?\b|@sum down/.test(clause);
  // A charge that will show on the card has been made.
  if (WILL_SHOW.test(sentence) && !cueIn(sentence, "not", "supposed")) return ["sure", "by card"];
  if (cueIn(`${label} , ${before}`, "later") && !/deposit/.test(before)) return ["barred", "the balance"];
  if (!isPaid && (cueIn(`${opening} ${after}`, "owed", "later") || SET_ASIDE.test(heading))) return ["barred", "to do"];
  const isOfDeposit = /deposit/.test(`${sentence} ${heading}`) || /method|paid/.test(label);
  if (/deposit (?:was|is) an? (?:credit )?$/.test(before) && after.startsWith(" payment")) return ["sure", "by card"];
  if (BY_CARD.test(before) ? isPaid || isOfDeposit : isPaid && /deposit/.test(before)) return ["sure", "by card"];
  if (cueIn(sentence, "transfer")) return ["barred", "only about"];
  return isPaid ? ["open", "paid"] : ["barred", "only named"];
}
