import type { OwnOrder, Recent, Span } from "@legwork/task-kit";
import * as edit from "../../orders/buying/edit-words.ts";
import { editsIn } from "../../orders/buying/edits.ts";
import { gistOf, idsOf, PRODUCT } from "../../orders/buying/gist.ts";
import { isHeading } from "../../orders/buying/tables.ts";
import { findProducts } from "../../orders/products.ts";
import { type Clause, clausesIn, isAmong, wordsOf } from "./buying-clauses.ts";
import { hagglesIn } from "./buying-haggle.ts";
import { GOODS, isOnlyTalk, isRestated } from "./buying-talk.ts";
import * as words from "./buying-words.ts";

const PRODUCTS = new RegExp(PRODUCT, "g");
const LONGEST_CLAUSE = 6000;

const hasLine = ({ gist }: Clause): boolean => gist.includes("#") && gist.includes("{");

const spokenOf = new WeakMap<Recent, Set<string>>();

function wasSpokenOf({ gist }: Clause, recent: Recent): boolean {
  const ids = spokenOf.get(recent) ?? new Set(recent.talk?.flatMap(findProducts).map(({ id }) => id));
  spokenOf.set(recent, ids);
  return (gist.match(PRODUCTS) ?? []).flatMap(idsOf).some((id) => ids.has(id));
}

/** "Drop the mints", "lemonade instead of the cola", "double it all": changes that need no figure. */
function changesLine(clause: Clause, recent: Recent): boolean {
  const { gist, isQuestion } = clause;
  if (words.CANCELS.test(gist) || words.SPARES.test(gist) || /^if\b/.test(gist)) return false;
  if ((isQuestion && !words.REQUESTS.test(gist)) || hagglesIn([clause]).length > 0) return false;
  const changes = editsIn(clause.text).edits.filter(({ change }) => change !== "set" && change !== "repeat");
  if (changes.every(({ change }) => change === "keep") && !edit.STARTS_AFRESH.test(gist)) return false;
  if (changes.length === 0 || (words.NEWS.test(gist) && !words.ORDERS.test(gist) && !words.REMOVES.test(gist)))
    return false;
  if (changes.every(({ change }) => change === "add")) return /\badd\b/.test(gist);
  return gist.includes("{") ? wasSpokenOf(clause, recent) || words.REMOVES.test(gist) : recent.orders.length > 0;
}

function isOrder(clause: Clause, next: Clause | undefined, recent: Recent, isOpen: boolean): boolean {
  const { gist, lead, isItem, isQuestion } = clause;
  if (gist.length > LONGEST_CLAUSE) return hasLine(clause);
  if (isItem && lead && !words.ORDERS.test(gist) && (lead.gist.endsWith(":") || lead.isQuestion) && isOnlyTalk(lead))
    return false;
  if (
    edit.REPEATS.test(gist) &&
    !hasLine(clause) &&
    !words.ON_OTHER_TERMS.test(gist.slice(0, gist.search(edit.REPEATS) + 12))
  ) {
    const start = { ...clause, gist: gist.replace(edit.REPEATS, "#") };
    return !isOnlyTalk(start) && !(isQuestion && /^(?:is|are|was|will|does)\b(?! you)/.test(gist));
  }
  if (!gist.includes("#")) {
    if (isOpen && gist.includes("{") && !isQuestion && edit.ONLY_ASKS.test(gist.replace(/\bones?\b/, ""))) return true;
    // "Drop the coffee", once told that there is none.
    if (isOpen && !gist.includes("{") && gist.length < 50 && edit.DROPS.test(gist) && !words.CANCELS.test(gist))
      return !isQuestion;
    if (gist.includes("{") && !isQuestion && words.ORDERS.test(gist) && edit.ONLY_ASKS.test(gist))
      return !words.QUOTES.test(gist);
    return (gist.includes("{") || edit.SCALES.test(gist)) && changesLine(clause, recent);
  }
  if (isItem && !isQuestion && hasLine(clause) && lead && words.ORDERS.test(lead.gist)) return true;
  if (isOnlyTalk(clause, next))
    return edit.DROPS.test(gist) && wasSpokenOf(clause, recent) && changesLine(clause, recent);
  if (hasLine(clause)) return true;
  const isForGoods = words.SENDS_FIGURE.test(gist) || (/^#/.test(gist) && (isOpen || /please/.test(gist)));
  return (
    (isForGoods || (isItem && lead !== undefined && words.ORDERS.test(lead.gist))) &&
    editsIn(clause.text).edits.length > 0
  );
}

/** What goes with the lines: a list's lead, headings and uncounted items, and words on what becomes of the old order. */
function goesWith(clause: Clause, own: readonly Clause[]): boolean {
  const { gist, isItem, isQuestion, lead, text } = clause;
  if (isHeading(text)) return true;
  const isLead = own.some((each) => each.lead === clause);
  if (isLead)
    return !GOODS.test(gist)
      ? gist.endsWith(":") || words.ORDERS.test(gist) || words.QUOTES.test(gist)
      : !isOnlyTalk(clause);
  const isSibling = isItem && !isQuestion && own.some((each) => each.isItem && each.lead === lead);
  if (isSibling) return (gist.includes("#") && !isOnlyTalk(clause)) || text.includes("|") || edit.IS_BARE.test(gist);
  if (gist.includes("{")) return !isQuestion && !gist.includes("#") && edit.KEEPS.test(gist) && !words.NEWS.test(gist);
  if (/total|how much|come to/.test(gist) && words.ASKS_THE_TOTAL.test(gist)) return true;
  if (/^(?:also|and|plus|oh)\b[^#]{0,12}#/.test(gist)) return !isOnlyTalk(clause);
  if (gist.includes("#") || (isQuestion && !words.REQUESTS.test(gist))) return false;
  return (
    (words.ANNOUNCES_CHANGE.test(gist) && gist.length < 70) ||
    [edit.KEEPS_THE_REST, edit.STARTS_AFRESH, edit.CLAIMS, words.CANCELS].some((each) => each.test(gist))
  );
}

/** "12 each of these:" orders the products under it. */
function isSharedOut(clause: Clause, before: Clause | undefined, next: Clause | undefined): boolean {
  const { gist, lead, isItem } = clause;
  const shares = (each?: Clause): boolean =>
    each?.gist.includes("#") === true && edit.EACH.test(each.gist) && !isOnlyTalk(each);
  if (!gist.includes("{"))
    return shares(clause) && [before, next].some((each) => each?.gist.includes("{") && !each.gist.includes("#"));
  return !gist.includes("#") && ((isItem && shares(lead)) || (shares(next) && !next?.gist.includes("{")));
}

/** "The cola is nearly gone, so send 48" and "Cola is banned. Take it off" name their product in the clause before. */
function withItsProduct(clause: Clause, before: Clause | undefined): Clause {
  const { gist, text } = clause;
  const isElliptical =
    words.OF_THOSE.test(gist) ||
    (!gist.includes("{") && (words.DROPS_IT.test(gist) || (gist.includes("#") && edit.ONLY_ASKS.test(gist))));
  if (!isElliptical || !before?.gist.includes("{") || clause.isItem || before.isItem) return clause;
  const [product, other] = new Set(findProducts(before.text).map(({ id }) => id));
  if (!product || other || (before.gist.includes("#") && !isOnlyTalk(before))) return clause;
  const named =
    words.OF_THOSE.test(gist) || words.DROPS_IT.test(gist)
      ? text.replace(/(?<=\b(?:of|take|leave|drop|remove|skip|lose) )(?:those|them|these|that|it)\b/i, product)
      : `${product} ${text.replaceAll(",", "")}`;
  const whole = /\bforgot\b/.test(before.gist) ? `Also ${named}` : named;
  return { ...clause, text: whole, gist: gistOf(whole) };
}

export function findList(message: string, recent: Recent, labelled: readonly Span[]): OwnOrder | undefined {
  const all = clausesIn(message).map((clause, at, each) => withItsProduct(clause, each[at - 1]));
  const last = recent.isLatest ? recent.orders.find(({ order }) => order === "buy") : undefined;
  const isOpen = last !== undefined && last.outcome !== "done";
  const ruled = all.filter(
    (clause, at) => isSharedOut(clause, all[at - 1], all[at + 1]) || isOrder(clause, all[at + 1], recent, isOpen),
  );
  const marked = all.filter((clause) => isAmong(clause, labelled) || (clause.lead && isAmong(clause.lead, labelled)));
  const meant = marked.filter(({ gist }) => GOODS.test(gist) && !words.PAID.test(gist) && !words.FORBIDS.test(gist));
  const own =
    ruled.length > 0 ? all.filter((each) => ruled.includes(each) || (meant.includes(each) && each.isItem)) : meant;
  if (own.length === 0 || isRestated(own, all, recent)) return undefined;
  const mine = new Set(own);
  const clauses = all.filter((clause) => mine.has(clause) || goesWith(clause, own));
  return { ...wordsOf(clauses), ...(isOpen && { earlier: last.words.slice(-3) }) };
}
