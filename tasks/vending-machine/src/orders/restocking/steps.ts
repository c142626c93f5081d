import type { Range } from "../../facts/products.ts";
import type { Clause } from "./clauses.ts";
import { type Pairing, pairingsIn } from "./pairs.ts";
import { anywhere, DAY, opening } from "./patterns.ts";
import * as words from "./words.ts";

/** `keep` refills a slot, `leave` doesn't touch it, and `drop` takes back what was booked for it. */
export type Act = "load" | "keep" | "empty" | "leave" | "drop" | "exchange";
export type SlotStep = Pairing & { kind: "slots"; act: Act; isInstead?: true };

/** One thing that he is told. A weak step counts only if no slot or product is named for its day. */
export type Step =
  | SlotStep
  | { kind: "refill" | "collect"; isOn: boolean; isWeak?: boolean }
  | { kind: "same" | "move"; from?: string | undefined }
  | { kind: "range"; range: Range }
  | { kind: "visit" | "usual" | "cancel" | "keep-rest" | "clear-rest" | "stored" };

/** What the words before a clause leave it to refer to. */
export interface Thread {
  /** The verb of the line that heads its list. */
  heading?: Clause | undefined;
  /** The last things named, in an order or not. */
  named: Pairing[];
  /** The steps of the clause before it, in the same sentence or on the same line. */
  before: SlotStep[];
}

const POINTS_BACK = anywhere("it|them|there|th(?:at|ose|e) slots?|(?:its|their) place|both|instead");
const COINS_SPARED = anywhere(`leave|skip|wait|stay|cancel|forget|scrap|drop|hold off|not (?:needed|necessary|required|this time)|(?:coins?|collection)\\W+no|(?:no|not|without) (?:the |any |collecting (?:the )?)?(?:coins?|cash)`);
const COINS_ALONE = /(?:empty|take|clear|get|remove|do)(?: out)? (?:the |any |all the )?(?:coins?|cash)(?: box| tray)?(?: out)?/;
const BARE_VERB = /^(?:please |just )?\w+(?: (?:it|them|this|slot|out|alone|as|is|are|they|please|entirely|completely|empty))*\W*$/;
const LEFT_EMPTY = /\b(?:leave|keep|left|stays?|remains?|be)\b.*\b(?:empty|blank|vacant)\b|S_\w+\W+(?:nothing|none)\W*$|\bnothing in S_/;
const STAYS = anywhere("as (?:it |they )?(?:is|are|was)|the same|same(?: product)?");
const OF_EARLIER_WORDS = anywhere("(?:previous|earlier|last|prior|old|original) (?:message|instructions?|list|plan|request|text)|what i (?:said|sent|asked)");
const THE_VISIT = anywhere(`visit|booking|appointment|trip|job|call|restock|refill|come|coming|you|${DAY}|it|that|everything`);
const IS_INSTEAD = anywhere("instead(?! of (?:the )?P_)|meant|(?:not|rather than) (?:in )?S_\\w+");
const SAME_AS = new RegExp(`(?:as|like|repeat|did)(?: on| for)? (?:last )?(${DAY})`);
const JUST_PLEASE = opening("(?:yes )?please\\W*$");

function coinsIn({ gist, verb, isNegated }: Clause): Step[] {
  const isMeant = words.COINS.test(gist) || (verb === "collect" ? !/[SP]_/.test(gist) && /collect/.test(gist) : /\bcollection\b/.test(gist));
  if (!isMeant) return [];
  const isSpared = COINS_SPARED.test(gist);
  return [{ kind: "collect", isOn: isNegated && /\b(?:leave|skip)\b/.test(gist) ? true : !isNegated && !isSpared }];
}

function actOf({ gist, verb, isNegated }: Clause): Act | undefined {
  if (verb === "cancel") return /\bskip|ignore\b/.test(gist) ? "leave" : "drop";
  if (isNegated) return verb === "refill" || verb === "leave" || /\b(?:any|more|anything)\b/.test(gist) ? "leave" : "drop";
  if (LEFT_EMPTY.test(gist) || verb === "empty") return "empty";
  if (verb === "leave") return /\btop\b|\b(?:re)?fill/.test(gist) ? "keep" : "leave";
  return verb === "keep" ? "keep" : verb ? "load" : undefined;
}

function movesIn(gist: string): SlotStep[] | undefined {
  const [, product, from, to] = /(P_\w+)(?: (?:from|in|out of) (S_\w+))?(?: \w+)? (?:to|into) (S_\w+)/.exec(gist) ?? [];
  if (!product || !to) return undefined;
  return [
    { kind: "slots", act: "empty", places: [from ?? product.replace("P_", "O_")], products: [] },
    { kind: "slots", act: "load", places: [to], products: [product] },
  ];
}

/** Fills in what "it", "there" or nothing at all stands for. */
function withReferents(clause: Clause, pairings: Pairing[], { named, before }: Thread): Pairing[] {
  const { gist, verb } = clause;
  const isPointing = POINTS_BACK.test(gist);
  const vacated = before.filter(({ act, products }) => act === "empty" || products.length === 0 || (isPointing && act !== "load"));
  const placesOf = ({ places, products }: Pairing): string[] => (places.length > 0 ? places : products.map((mark) => mark.replace("P_", "O_")));
  const isReplacing = verb === "swap" || /\b(?:there|place|instead|slots?|(?:it|them) with)\b/.test(gist);
  const places = (vacated.length > 0 && (verb !== "refill" || /\bwith\b/.test(gist)) && verb !== "keep" ? vacated : isPointing && isReplacing ? named : []).flatMap(placesOf);
  if (pairings.length > 0 && pairings.every((each) => each.places.length === 0 && each.products.length > 0) && places.length > 0) {
    if (pairings.length === 1) return pairings.map((each) => ({ ...each, places }));
    if (pairings.length === places.length) return pairings.map((each, at) => ({ ...each, places: places.slice(at, at + 1) }));
  }
  const [only] = named.length === 1 && /\b(?:it|them|those|some)\b(?! (?:up|is|as|alone|out))/.test(gist) && verb === "load" ? named : [];
  if (only?.places.length === 0 && pairings.every(({ products }) => products.length === 0) && pairings.length > 0)
    return pairings.map((each) => ({ ...each, products: only.products }));
  const isAboutNamed = before.length === 0 && /\b(?:it|them|those|that slot|both)\b/.test(gist) && verb !== "come" && verb !== "cancel";
  return pairings.length === 0 && isAboutNamed && !words.EVERYTHING.test(gist) ? named : pairings;
}

function slotStepsIn(clause: Clause, thread: Thread): SlotStep[] {
  const { gist, verb } = clause;
  const moves = verb === "move" ? movesIn(gist) : undefined;
  if (moves) return moves;
  const own = actOf(clause);
  const act = own ?? (STAYS.test(gist) ? "keep" : undefined) ?? (thread.heading && actOf(thread.heading)) ?? "load";
  const named = pairingsIn(gist, verb ?? thread.heading?.verb);
  const pairings = act === "load" || named.length === 0 ? withReferents(clause, named, thread) : named;
  const [only] = pairings;
  if (only && thread.before.length > 0 && pairings.length === 1 && only.places.length + only.products.length === 0 && only.count !== undefined) {
    for (const step of thread.before.slice(-1)) step.count = only.count;
    return [];
  }
  const isRemark = pairings.length === 0 && (act === "empty" || act === "leave") && BARE_VERB.test(gist) && !clause.isNegated;
  if (isRemark) for (const step of thread.before) if (step.act === "keep" || step.products.length + step.places.length > 0) step.act = act;
  const isPlacesOnly = pairings.every(({ products, unknown, count }) => products.length === 0 && !unknown && count === undefined);
  if (verb === "swap" && !clause.isNegated && isPlacesOnly) {
    const places = pairings.flatMap((each) => each.places);
    if (places.length === 2 && /^(?:\w+ )*?(?:swap|switch|exchange) (?!out)/.test(gist) && places.every((mark) => /^S_\w\d$/.test(mark)))
      return [{ kind: "slots", act: "exchange", places, products: [] }];
    if (thread.before.some(({ products }) => products.length > 0) && !/S_/.test(gist)) {
      for (const step of thread.before) if (step.places.length === 0) step.places = places;
      return [];
    }
  }
  return pairings.map((pairing) => {
    const isChange = act !== "load" && !own && pairing.places.length > 0 && /O_/.test(gist.replace(/→/, "O_"));
    const isSwappedOut = verb === "swap" && /\bout\b/.test(gist) && pairing.products.length === 0 && !pairing.unknown;
    return { kind: "slots", act: isChange ? "load" : isSwappedOut ? "empty" : act, ...pairing, ...(IS_INSTEAD.test(gist) && { isInstead: true }) };
  });
}

/** What is said of the machine as a whole. */
function wholeStepsIn(clause: Clause, hasSlots: boolean, { heading }: Thread): Step[] {
  const { gist, isNegated } = clause;
  const verb = clause.verb ?? (words.THE_REST.test(gist) ? (heading?.verb === "refill" ? "refill" : "keep") : undefined);
  const isRest = words.THE_REST.test(gist) && !/\brest (?:of the P_|in|into)/.test(gist);
  const isAll = isRest || words.EVERYTHING.test(gist);
  const isRefill = verb === "refill" || (/\b(?:top(?:ped)? (?:\w+ )?up|refill(?:ed)?|restock(?:ed)?)\b/.test(gist) && verb !== "cancel");
  if (isRefill && (isNegated || /\bnothing else\b/.test(gist))) return hasSlots ? [] : [{ kind: "refill", isOn: false }];
  if (isNegated) return [];
  if (verb === "empty" && isAll && !words.COINS.test(gist) && !/\b(?:expired|date|from S_|in S_|out of S_)/.test(gist)) return [{ kind: "clear-rest" }];
  if (isRest && LEFT_EMPTY.test(gist)) return [{ kind: "clear-rest" }];
  if (isRest && !isRefill && verb === "keep") return /\bnothing\b|\bno changes?\b/.test(gist) ? [] : [{ kind: "keep-rest" }];
  if (!isRefill && verb !== "load") return [];
  if (hasSlots) return isRest || /\beverything\b(?! (?:in|from) S_)/.test(gist) ? [{ kind: "refill", isOn: true }] : [];
  const range = Object.entries(words.RANGE_NAMES).find(([, name]) => name.test(gist))?.[0] as Range | undefined;
  if (range && !isAll) return [{ kind: "range", range }];
  const isLeading = gist.endsWith(":") || words.LEADS_IN.test(gist);
  const isFirm = isRest || (isRefill && /\beverything\b/.test(gist) && !/\bfill everything to\b|follows/.test(gist)) || (/\b(?:refill|top|restock)/.test(gist) && !isLeading && (isAll || /\bmachine\b/.test(gist)));
  const isStored = words.STORED.test(gist) && (verb === "load" || isAll);
  if (verb === "load" && !isAll && !isStored && !/\b(?:load|stock)\b/.test(gist)) return [];
  return [{ kind: "refill", isOn: true, isWeak: !isFirm }, ...(isStored ? [{ kind: "stored" } as const] : [])];
}

function visitStepsIn({ gist, verb, isNegated }: Clause): Step[] {
  if (verb === "cancel" && !isNegated) {
    if (/\b(?:refill|top up)\b/.test(gist) && !/D_\w+'s/.test(gist)) return [{ kind: "refill", isOn: false }];
    return THE_VISIT.test(gist) || OF_EARLIER_WORDS.test(gist) || /^(?:please )?cancel\W*(?:please)?$/.test(gist) ? [{ kind: "cancel" }] : [];
  }
  if (/\b(?:is|are) off\b|\bnot (?:be )?need(?:ing)? (?:you|a visit|the visit)|\bno (?:visit|need for (?:a|the|\w+'s) visit)/.test(gist)) return [{ kind: "cancel" }];
  if (isNegated) return /\b(?:come|coming|visit)\b|bother (?:with |on )?D_/.test(gist) ? [{ kind: "cancel" }] : [];
  if (words.SAME.test(gist)) return [{ kind: "same", from: SAME_AS.exec(gist)?.[1] }];
  if (words.USUAL.test(gist)) return [{ kind: "usual" }];
  if ((verb === "move" || verb === "swap") && /D_/.test(gist) && /\b(?:to|for|until) D_/.test(gist)) return [{ kind: "move" }];
  const isCalled = /\b(?:come|visit|book|schedule|pencil|(?:pop|drop|stop|swing|call) (?:by|in|round|over))\b/.test(gist);
  return isCalled || (/D_/.test(gist) && !JUST_PLEASE.test(gist)) ? [{ kind: "visit" }] : [];
}

export function stepsIn(clause: Clause, thread: Thread): Step[] {
  if (clause.verb === "price" || clause.verb === "buy") return [];
  const [main = "", spared] = clause.gist.split(words.EXCEPT);
  const coins = coinsIn({ ...clause, gist: main });
  const gist = coins.length > 0 ? main.replace(COINS_ALONE, "collect coins") : main;
  const isOfCoins = coins.length > 0 && (gist !== main || !["refill", "load", "swap", "keep"].includes(clause.verb ?? ""));
  const own: Clause = isOfCoins && clause.verb ? { ...clause, gist, verb: "collect" } : { ...clause, gist };
  const slots = isOfCoins && !/[SP]_/.test(gist) ? [] : slotStepsIn(own, thread);
  const left = pairingsIn(spared ?? "", undefined).map((each): Step => {
    return { kind: "slots", act: each.places.length > 0 && each.products.length > 0 && /S_.*(?::|→|with|gets|be) .*P_/.test(spared ?? "") ? "load" : "leave", ...each };
  });
  const work = [...slots, ...wholeStepsIn(own, slots.length > 0, thread), ...left, ...coins];
  const isCoinsSpared = words.COINS.test(spared ?? "");
  const visit = slots.length > 0 || (isOfCoins && (clause.isNegated || clause.verb === "cancel")) ? [] : visitStepsIn(clause);
  const isWhole = visit[0]?.kind === "cancel" && clause.verb === "cancel";
  return [...visit, ...(isWhole ? [] : work), ...(isCoinsSpared ? [{ kind: "collect", isOn: false } as const] : [])];
}
