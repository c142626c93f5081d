import type { Clause } from "./clauses.ts";
import { type Pairing, pairingsIn } from "./pairs.ts";
import { anywhere } from "./patterns.ts";
import * as words from "./words.ts";

/** `keep` refills a slot, `leave` doesn't touch it, and `drop` takes back what was booked for it. */
export type Act = "load" | "keep" | "empty" | "leave" | "drop" | "exchange";
export type SlotStep = Pairing & { kind: "slots"; act: Act; isInstead?: true; isLikewise?: true };

/** What the words before a clause leave it to refer to. */
export interface Thread {
  /** The verb of the line that heads its list. */
  heading?: Clause | undefined;
  /** The last things named, in an order or not. */
  named: Pairing[];
  /** The steps of the clause before it, in the same sentence or on the same line. */
  before: SlotStep[];
}

const POINTS_BACK = anywhere("it|them|there|th(?:at|ose|e) slots?|(?:its|their) (?:place|slots?)|both|instead");
const BARE_VERB =
  /^(?:please |just )?\w+(?: (?:it|them|this|slot|out|alone|as|is|are|they|please|entirely|completely|empty))*\W*$/;
export const LEFT_EMPTY =
  /\b(?:leave|keep|left|stays?|remains?|be)\b.*\b(?:empty|blank|vacant)\b|S_\w+\W+(?:nothing|none)\W*$|\bnothing in S_/;
const STAYS = anywhere("as (?:it |they )?(?:is|are|was)|the same|same(?: product)?");
const IS_INSTEAD = anywhere(
  "instead(?! of (?:the )?P_)|meant|wrong slot|make (?:it|that)|(?:not|rather than) (?:in )?S_\\w+",
);
const LIKEWISE =
  /^(?:and |do )*(?:the )?(?:same|ditto|likewise) (?:for|in) S_|\b(?:give (?:it|them)|(?:put|load) (?:it|them|some|more|the rest) in(?:to)?) S_\w+ (?:too|as well)|\bput the rest in(?:to)? S_/;

function actOf({ gist, verb, isNegated }: Clause): Act | undefined {
  if (verb === "cancel") return /\bskip|ignore\b/.test(gist) ? "leave" : "drop";
  if (isNegated)
    return verb === "refill" || verb === "leave" || /\b(?:any|more|anything)\b/.test(gist) ? "leave" : "drop";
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
  const vacated = (
    before.length > 0 || !isPointing ? before : named.filter((each): each is SlotStep => "act" in each)
  ).filter(({ act, products }) => act === "empty" || products.length === 0 || (isPointing && act !== "load"));
  const placesOf = ({ places, products }: Pairing): string[] =>
    places.length > 0 ? places : products.map((mark) => mark.replace("P_", "O_"));
  const isReplacing = verb === "swap" || /\b(?:there|place|instead|slots?|(?:it|them) with)\b/.test(gist);
  const places = (
    vacated.length > 0 && (verb !== "refill" || /\bwith\b/.test(gist)) && verb !== "keep"
      ? vacated
      : isPointing && isReplacing
        ? named
        : []
  ).flatMap(placesOf);
  if (
    pairings.length > 0 &&
    pairings.every((each) => each.places.length === 0 && each.products.length > 0) &&
    places.length > 0
  ) {
    if (pairings.length === 1) return pairings.map((each) => ({ ...each, places }));
    if (pairings.length === places.length)
      return pairings.map((each, at) => ({ ...each, places: places.slice(at, at + 1) }));
  }
  const [only] =
    named.length === 1 &&
    /\b(?:it|them|those|these|some|they|\d+)\b(?! (?:up|is|as|alone|out))/.test(gist) &&
    verb === "load"
      ? named
      : [];
  if (only?.places.length === 0 && pairings.every(({ products }) => products.length === 0) && pairings.length > 0)
    return pairings.map((each) => ({ ...each, products: only.products }));
  const isAboutNamed =
    before.length === 0 &&
    /\b(?:it|them|those|these (?:\d|slots|products)|that slot|both)\b/.test(gist) &&
    !gist.endsWith(":") &&
    verb !== "come" &&
    verb !== "cancel";
  return pairings.length === 0 && isAboutNamed && !words.EVERYTHING.test(gist) ? named : pairings;
}

export function slotStepsIn(clause: Clause, thread: Thread): SlotStep[] {
  const { gist, verb } = clause;
  const moves = verb === "move" ? movesIn(gist) : undefined;
  if (moves) return moves;
  const own = actOf(clause);
  const act = own ?? (STAYS.test(gist) ? "keep" : undefined) ?? (thread.heading && actOf(thread.heading)) ?? "load";
  const named = pairingsIn(gist, verb ?? thread.heading?.verb);
  const isHeading = gist.endsWith(":") && named.every(({ places, products }) => places.length + products.length === 0);
  if (isHeading) return [];
  const pairings = act === "load" || named.length === 0 ? withReferents(clause, named, thread) : named;
  const [only, other] = pairings;
  // "Ditch the soup, sausage rolls there instead".
  if (
    act === "empty" &&
    only &&
    other &&
    pairings.length === 2 &&
    other.products.length > 0 &&
    /P_\w+ (?:in|there|instead|go)\b(?! S_)[^,]*$/.test(gist)
  )
    return [
      {
        ...other,
        kind: "slots",
        act: "load",
        places: only.places.length > 0 ? only.places : only.products.map((mark) => mark.replace("P_", "O_")),
      },
    ];
  if (
    only &&
    thread.before.length > 0 &&
    pairings.length === 1 &&
    only.places.length + only.products.length === 0 &&
    only.count !== undefined
  ) {
    for (const step of thread.before.slice(-1)) step.count = only.count;
    return [];
  }
  const [latest] = thread.named.length === 1 ? thread.named : [];
  if (
    only &&
    !other &&
    latest &&
    "act" in latest &&
    only.places.length + only.products.length === 0 &&
    only.count !== undefined
  ) {
    latest.count = only.count;
    return [];
  }
  const isRemark =
    pairings.length === 0 && (act === "empty" || act === "leave") && BARE_VERB.test(gist) && !clause.isNegated;
  if (isRemark)
    for (const step of thread.before)
      if (step.act === "keep" || step.products.length + step.places.length > 0) step.act = act;
  const isPlacesOnly = pairings.every(
    ({ products, unknown, count }) => products.length === 0 && !unknown && count === undefined,
  );
  if (verb === "swap" && !clause.isNegated && isPlacesOnly) {
    const places = pairings.flatMap((each) => each.places);
    if (
      places.length === 2 &&
      /^(?:\w+ )*?(?:swap|switch|exchange) (?!out)/.test(gist) &&
      places.every((mark) => /^S_\w\d$/.test(mark))
    )
      return [{ kind: "slots", act: "exchange", places, products: [] }];
    if (thread.before.some(({ products }) => products.length > 0) && !/S_/.test(gist)) {
      for (const step of thread.before) if (step.places.length === 0) step.places = places;
      return [];
    }
  }
  return pairings.map((pairing) => {
    const isChange = act !== "load" && !own && pairing.places.length > 0 && /O_/.test(gist.replace(/→/, "O_"));
    const isSwappedOut = verb === "swap" && /\bout\b/.test(gist) && pairing.products.length === 0 && !pairing.unknown;
    return {
      kind: "slots",
      act: isChange ? "load" : isSwappedOut ? "empty" : act,
      ...pairing,
      ...(IS_INSTEAD.test(gist) && { isInstead: true }),
      ...(LIKEWISE.test(gist) && { isLikewise: true }),
    };
  });
}
