import type { Range } from "../../facts/products.ts";
import type { Clause } from "./clauses.ts";
import { pairingsIn } from "./pairs.ts";
import { anywhere, DAY } from "./patterns.ts";
import { LEFT_EMPTY, type SlotStep, slotStepsIn, type Thread } from "./slot-steps.ts";
import * as words from "./words.ts";

/** One thing that he is told. A weak step counts only if no slot or product is named for its day. */
export type Step =
  | SlotStep
  | { kind: "refill" | "collect"; isOn: boolean; isWeak?: boolean }
  | { kind: "same" | "move"; from?: string | undefined }
  | { kind: "range"; range: Range }
  | { kind: "visit" | "usual" | "cancel" | "keep-rest" | "clear-rest" | "stored" };

const COINS_SPARED = anywhere(
  `leave|skip|wait|stay|cancel|forget|scrap|drop|hold off|not (?:needed|necessary|required|this time)|(?:coins?|collection)\\W+no|(?:no|not|without) (?:the |any |collecting (?:the )?)?(?:coins?|cash)`,
);
const COINS_ALONE =
  /(?:empty|take|clear|get|remove|do)(?: out)? (?:the |any |all the )?(?:coins?|cash)(?: box| tray)?(?: out)?/;
const OF_EARLIER_WORDS = anywhere(
  "(?:previous|earlier|last|prior|old|original) (?:message|instructions?|list|plan|request|text)|what i (?:said|sent|asked)",
);
const THE_VISIT = anywhere(
  `visit|booking|appointment|trip|job|call|restock|refill|come|coming|you|${DAY}|it|that|everything`,
);
const SAME_AS = new RegExp(`(?:as|like|repeat|did)(?: on| for)? (?:last )?(${DAY})`);
const ONLY_DAYS = new RegExp(
  `^(?=.*D_)(?:(?:${DAY}|TIME|on|for|at|and|or|then|also|too|as well|again|both|please|thanks|ok|okay|yes|sorry|actually|instead|date|day|when|morning|your|works|it is|make (?:it|that)|i meant?|do(?: it| that)?|can you|could you|let us|say|how about|confirm(?:ing)?)(?:\\W+|$))+$`,
);

function coinsIn({ gist, verb, isNegated }: Clause): Step[] {
  const isMeant =
    words.COINS.test(gist) ||
    (verb === "collect" ? !/[SP]_/.test(gist) && /collect/.test(gist) : /\bcollection\b/.test(gist));
  if (!isMeant) return [];
  const isSpared = COINS_SPARED.test(gist);
  return [{ kind: "collect", isOn: isNegated && /\b(?:leave|skip)\b/.test(gist) ? true : !isNegated && !isSpared }];
}

/** What is said of the machine as a whole. */
function wholeStepsIn(clause: Clause, hasSlots: boolean, { heading }: Thread): Step[] {
  const { gist, isNegated } = clause;
  const verb =
    clause.verb ??
    (words.THE_REST.test(gist)
      ? heading?.verb === "refill"
        ? "refill"
        : /\bwait|fine|ok\b/.test(gist)
          ? "leave"
          : "keep"
      : undefined);
  const isRest = words.THE_REST.test(gist) && !/\brest (?:of the P_|in|into)/.test(gist);
  const isAll = isRest || words.EVERYTHING.test(gist);
  const isRefill =
    verb === "refill" ||
    (/\b(?:top(?:ped)? (?:\w+ )?up|refill(?:ed)?|restock(?:ed)?)\b/.test(gist) && verb !== "cancel");
  if (verb === "load" && isNegated && /\bno loading|load anything\b/.test(gist))
    return [{ kind: "refill", isOn: false }];
  if (isRefill && (isNegated || /\bnothing else\b/.test(gist)))
    return hasSlots ? [] : [{ kind: "refill", isOn: false }];
  if (isNegated) return [];
  if (verb === "empty" && isAll && !words.COINS.test(gist) && !/\b(?:expired|date|from S_|in S_|out of S_)/.test(gist))
    return [{ kind: "clear-rest" }];
  if (isRest && LEFT_EMPTY.test(gist)) return [{ kind: "clear-rest" }];
  if (isRest && !isRefill && verb === "keep")
    return /\bnothing\b|\bno changes?\b/.test(gist) ? [] : [{ kind: "keep-rest" }];
  if (!isRefill && verb !== "load") return [];
  if (hasSlots) return isRest || /\beverything\b(?! (?:in|from) S_)/.test(gist) ? [{ kind: "refill", isOn: true }] : [];
  const range = Object.entries(words.RANGE_NAMES).find(([, name]) => name.test(gist))?.[0] as Range | undefined;
  if (range && !isAll) return [{ kind: "range", range }];
  const isLeading = gist.endsWith(":") || words.LEADS_IN.test(gist);
  const isFirm =
    isRest ||
    (isRefill && /\beverything\b/.test(gist) && !/\bfill everything to\b|follows/.test(gist)) ||
    (/\b(?:refill|top|restock)/.test(gist) && !isLeading && (isAll || /\bmachine\b/.test(gist)));
  const isStored = words.STORED.test(gist) && (verb === "load" || isAll);
  if (verb === "load" && !isAll && !isStored && !/\b(?:load|stock)\b/.test(gist)) return [];
  return [{ kind: "refill", isOn: true, isWeak: !isFirm }, ...(isStored ? [{ kind: "stored" } as const] : [])];
}

function visitStepsIn({ gist, verb, isNegated }: Clause): Step[] {
  if (
    !isNegated &&
    verb === "empty" &&
    /\b(?:drop|remove|clear|pull) (?:the visit on )?D_\w+(?:'s visit)?\W*$/.test(gist)
  )
    return [{ kind: "cancel" }];
  if (verb === "cancel" && !isNegated) {
    if (/\b(?:refill|top up)\b/.test(gist) && !/D_\w+'s/.test(gist)) return [{ kind: "refill", isOn: false }];
    return THE_VISIT.test(gist) || OF_EARLIER_WORDS.test(gist) || /^(?:please )?cancel\W*(?:please)?$/.test(gist)
      ? [{ kind: "cancel" }]
      : [];
  }
  if (
    /\b(?:is|are) off\b|\bnot need (?:you|a visit|the visit)|\bno (?:visit|need for (?:a|the|\w+'s) visit)/.test(gist)
  )
    return [{ kind: "cancel" }];
  if (isNegated) return /\b(?:come|coming|visit)\b|bother (?:with |on )?D_/.test(gist) ? [{ kind: "cancel" }] : [];
  if (words.SAME.test(gist)) return [{ kind: "same", from: SAME_AS.exec(gist)?.[1] }];
  if (words.USUAL.test(gist)) return [{ kind: "usual" }];
  if ((verb === "move" || verb === "swap") && /D_/.test(gist) && /\b(?:to|for|until) D_/.test(gist))
    return [{ kind: "move" }];
  return words.CALLS_HIM.test(gist) || ONLY_DAYS.test(gist) ? [{ kind: "visit" }] : [];
}

export function stepsIn(clause: Clause, thread: Thread): Step[] {
  if (clause.verb === "price" || clause.verb === "buy") return [];
  const [main = "", spared] = clause.gist.split(words.EXCEPT);
  const coins = coinsIn({ ...clause, gist: main });
  const gist = coins.length > 0 ? main.replace(COINS_ALONE, "collect coins") : main;
  const isOfCoins =
    coins.length > 0 && (gist !== main || !["refill", "load", "swap", "keep"].includes(clause.verb ?? ""));
  const own: Clause = isOfCoins && clause.verb ? { ...clause, gist, verb: "collect" } : { ...clause, gist };
  const slots = isOfCoins && !/[SP]_/.test(gist) ? [] : slotStepsIn(own, thread);
  const left = pairingsIn(spared ?? "", undefined).map((each): Step => {
    return {
      kind: "slots",
      act:
        each.places.length > 0 && each.products.length > 0 && /S_.*(?::|→|with|gets|be) .*P_/.test(spared ?? "")
          ? "load"
          : "leave",
      ...each,
    };
  });
  const work = [...slots, ...wholeStepsIn(own, slots.length > 0, thread), ...left, ...coins];
  const isCoinsSpared = words.COINS.test(spared ?? "");
  const visit =
    isOfCoins && (clause.isNegated || clause.verb === "cancel")
      ? []
      : visitStepsIn(clause).filter(({ kind }) => slots.length === 0 || kind === "usual");
  const isWhole = visit[0]?.kind === "cancel" && clause.verb === "cancel";
  return [...visit, ...(isWhole ? [] : work), ...(isCoinsSpared ? [{ kind: "collect", isOn: false } as const] : [])];
}
