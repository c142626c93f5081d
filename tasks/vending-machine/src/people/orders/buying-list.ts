import type { OwnOrder, Recent, Span } from "@legwork/task-kit";
import * as edit from "../../orders/buying/edit-words.ts";
import { editsIn } from "../../orders/buying/edits.ts";
import { gistOf, PRODUCT } from "../../orders/buying/gist.ts";
import { isHeading } from "../../orders/buying/tables.ts";
import { findProducts } from "../../orders/products.ts";
import { type Clause, clausesIn, isAmong, wordsOf } from "./buying-clauses.ts";
import { hagglesIn } from "./buying-haggle.ts";
import * as words from "./buying-words.ts";

const GOODS = /[#{]/;
const PRODUCTS = new RegExp(PRODUCT, "g");
const LONGEST_CLAUSE = 6000;

const hasLine = ({ gist }: Clause): boolean => gist.includes("#") && gist.includes("{");

/** Whether a clause, or the lead of a list, speaks of goods without ordering them. */
function isOnlyTalk({ gist, text, isQuestion }: Clause, next?: Clause): boolean {
  const at = gist.search(GOODS);
  const before = at < 0 ? gist : gist.slice(0, at);
  if (
    words.CANCELS.test(gist) &&
    !edit.STARTS_AFRESH.test(gist.replace(words.CANCELS, "")) &&
    !words.ORDERS.test(gist.replace(words.CANCELS, ""))
  )
    return !/\binstead\b|:/.test(gist);
  if (words.FORBIDS.test(before) || words.MUSES.test(before)) return !words.QUOTES.test(gist);
  if (words.SUPPOSES.test(gist) && !/^if (?:so|not|possible|you (?:can|could)|that|it)\b/.test(gist))
    return !words.QUOTES.test(gist) && !(next?.isQuestion && words.QUOTES.test(next.gist) && !GOODS.test(next.gist));
  if (isQuestion && words.OTHER_QUESTIONS.test(before)) return true;
  const isUnitPrice =
    words.QUOTES.test(gist) &&
    gist.includes("#") &&
    !/quot|total/.test(gist) &&
    !gistOf(text.replace(words.ONE_CASE, "")).includes("#");
  if (isUnitPrice && (isQuestion || !words.ORDERS.test(before))) return true;
  if (words.ORDERS.test(before)) return false;
  if (words.PAID.test(gist)) return true;
  if (isQuestion) return !words.QUOTES.test(gist) && !words.REQUESTS.test(before) && !edit.ONLY_ASKS.test(before);
  return (
    words.NEWS.test(
      gist
        .replace(/\([^()]{0,200}\)/g, "")
        .replace(edit.REPEATS, "")
        .replace(edit.OLD_FIGURES, ""),
    ) && !/\bshould\b|\bmeant\b/.test(gist)
  );
}

function wasSpokenOf({ gist }: Clause, { talk = [] }: Recent): boolean {
  const marks = gist.match(PRODUCTS) ?? [];
  return talk.some((said) =>
    findProducts(said).some(({ id }) => marks.some((mark) => mark.includes(id.toUpperCase().replaceAll("-", "_")))),
  );
}

/** "Drop the mints", "lemonade instead of the cola", "double it all": changes that need no figure. */
function changesLine(clause: Clause, recent: Recent): boolean {
  const { gist, isQuestion } = clause;
  if (words.CANCELS.test(gist) || words.SPARES.test(gist) || words.SUPPOSES.test(gist)) return false;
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
    !/\b(?:prices?|terms|account|details|address|fee|discount)\b/.test(gist)
  ) {
    const start = { ...clause, gist: gist.replace(edit.REPEATS, "#") };
    return !isOnlyTalk(start) && !(isQuestion && /^(?:is|are|was|will|does)\b(?! you)/.test(gist));
  }
  if (!gist.includes("#")) {
    if (isOpen && gist.includes("{") && !isQuestion && edit.ONLY_ASKS.test(gist.replace(/\bones?\b/, ""))) return true;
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

function linesIn(text: string): string[] {
  return editsIn(text).edits.flatMap((each) => ("ids" in each && each.count ? `${each.count} ${each.ids}` : []));
}

/** Whether the words only go over an order that has been given. */
function isRestated(own: readonly Clause[], all: readonly Clause[], { talk = [] }: Recent): boolean {
  const gist = own.flatMap(({ lead, gist }) => [lead?.gist, gist]).join("\n");
  const refers = words.REFERS.test(gist) || hagglesIn(own).length === own.length;
  const confirms =
    words.CONFIRMS.test(gist.replace(/confirm (?:the )?(?:total|price)/, "")) ||
    all.some((each) => words.PAID.test(each.gist) && !/\bwill\b/.test(each.gist) && !edit.CLAIMS.test(each.gist));
  if (!refers && !confirms) return false;
  const { text } = wordsOf(own);
  if (
    editsIn(text).edits.some(({ change }) => change !== "set") ||
    edit.STARTS_AFRESH.test(gist) ||
    /\bto #|again|another/.test(gist)
  )
    return false;
  const lines = linesIn(text);
  const given = talk.map((said) => linesIn(said.slice(0, LONGEST_CLAUSE))).find((each) => each.length > 0);
  if (!given)
    return (
      !own.some(({ isItem }) => isItem) &&
      !gist.includes(":") &&
      (words.REFERS.test(gist) || (words.CONFIRMS.test(gist) && !words.ORDERS.test(gist)))
    );
  return lines.every((line) => given.includes(line)) && (refers || lines.length === given.length);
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
  if (isSibling) return !/[a-z]/.test(gist) || gist.includes("#") || text.includes("|") || edit.IS_BARE.test(gist);
  if (gist.includes("{")) return !isQuestion && !gist.includes("#") && edit.KEEPS.test(gist) && !words.NEWS.test(gist);
  if (/total|how much|come to/.test(gist) && words.ASKS_THE_TOTAL.test(gist)) return true;
  if (gist.includes("#") || (isQuestion && !words.REQUESTS.test(gist))) return false;
  const setsTheScene =
    /^(?:sorry|actually|oops|wait|correction)\W*$|\b(?:change|amendment|correction|addition|tweak)s?\b(?! in| of tenant)/.test(
      gist,
    ) && gist.length < 50;
  return (
    setsTheScene ||
    [edit.KEEPS_THE_REST, edit.STARTS_AFRESH, edit.CLAIMS, words.CANCELS].some((each) => each.test(gist))
  );
}

/** "12 each of these:" orders the products under it. */
function isSharedOut(clause: Clause, next: Clause | undefined): boolean {
  const { gist, lead, isItem } = clause;
  const shares = (each?: Clause): boolean =>
    each?.gist.includes("#") === true && edit.EACH.test(each.gist) && !isOnlyTalk(each);
  if (!gist.includes("{")) return shares(clause) && next?.gist.includes("{") === true && !next.gist.includes("#");
  return (
    !gist.includes("#") &&
    ((isItem && shares(lead)) || (shares(next) && !next?.gist.includes("{") && !isOnlyTalk(clause)))
  );
}

/** "The cola is nearly gone, so send 48" names its product in the clause before. */
function withItsProduct(clause: Clause, before: Clause | undefined, own: readonly Clause[]): Clause {
  if (!before || own.includes(before) || clause.gist.includes("{") || !edit.ONLY_ASKS.test(clause.gist)) return clause;
  const [product, other] = findProducts(before.text);
  if (!product || other || !clause.gist.includes("#")) return clause;
  return { ...clause, text: `${clause.text.replace(/[\s.!?,]{1,9}$/, "").replace(/, please$/, "")} ${product.id}` };
}

export function findList(message: string, recent: Recent, labelled: readonly Span[]): OwnOrder | undefined {
  const all = clausesIn(message);
  const last = recent.isLatest ? recent.orders.find(({ order }) => order === "buy") : undefined;
  const isOpen = last !== undefined && last.outcome !== "done";
  const ruled = all.filter(
    (clause, at) => isSharedOut(clause, all[at + 1]) || isOrder(clause, all[at + 1], recent, isOpen),
  );
  const marked = all.filter((clause) => isAmong(clause, labelled) || (clause.lead && isAmong(clause.lead, labelled)));
  const meant = marked.filter(({ gist }) => GOODS.test(gist) && !words.PAID.test(gist) && !words.FORBIDS.test(gist));
  const own =
    ruled.length > 0 ? all.filter((each) => ruled.includes(each) || (meant.includes(each) && each.isItem)) : meant;
  if (own.length === 0 || isRestated(own, all, recent)) return undefined;
  const mine = new Set(own);
  const clauses = all.flatMap((clause, at) => {
    if (mine.has(clause)) return withItsProduct(clause, all[at - 1], own);
    return goesWith(clause, own) ? clause : [];
  });
  return { ...wordsOf(clauses), ...(isOpen && { earlier: last.words.slice(-3) }) };
}
