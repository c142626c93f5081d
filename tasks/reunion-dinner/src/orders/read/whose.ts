import type { Household, HouseholdId } from "../../facts/family.ts";
import type { Facts } from "../../facts.ts";
import type { Sum } from "./sums.ts";
import { anywhere, closing, opening } from "./wording.ts";

/** In falling order of how surely a sum is the hearer's share. */
export const RANKS = ["result", "own", "further", "asked", "product", "drop", "loose"] as const;
export type Role = (typeof RANKS)[number] | "head" | "none";

const ALSO_CALLED: Record<HouseholdId, string> = {
  own: "mine|my (?:own )?(?:share|household|family|part)|our (?:own )?(?:share|household)|(?:^|\\| ?)(?:me|us)",
  parents: "parents|mum|dad",
  sister: "sister|sis|jie",
  brother: "brother|bro",
  aunt: "aunt(?:y|ie)?(?= ?[:(|'–-])",
  uncle: "uncle(?= ?[:(|'–-])",
  cousin: "cousin(?! from)",
};
const HEAD = "(?:head|seat|person|pax|adult|guest|diner)";
const A_HEAD = {
  after: opening(
    ` ?(?:nett? )?(?:each(?! household| family)|(?:a|per|for each|for every) ${HEAD}|/ ?${HEAD}|pp|apiece|[x×] ?\\d+)`,
  ),
  before: closing(
    `\\d ?(?:\\w+ )?[x×@]|\\d (?:\\w+ |of you )at|(?:per|each|a)[ -]${HEAD}(?: price| cost| share| rate)?(?: is| costs| comes to| works out (?:at|to)|:| =)`,
  ),
};
const PAST = closing(
  `not|instead of|rather than|(?:said|told you|asked(?: you)? for|quoted|wrote|was|ignore|disregard)(?: the)?|from|out of|
  (?:paid|sent|received|transferred|got|thanks?(?: you)?(?: \\w+){0,2} for)(?: me| already| the| your| sending| paying)*|on top of(?: the)?`,
);
const BILL = anywhere(
  "bill|(?<!please |you )deposit|budget|total|altogether|in all|whole|overall|dinner (?:is|costs?|comes)|menu|set|table|refund|owe you|back",
);
const YOURS = anywhere(
  `your (?:\\S+ ){0,2}(?:share|part|portion|contribution|total|amount)|yours|you owe|for (?:you|your)|your (?:household|family|side|\\d+)|\\d of you|(?:correct|right|new|revised|updated) (?:share|amount|figure)|
  (?:total|amount) (?:payable|due|to pay)`,
);
const ADDED_UP =
  /(?:your total:?|(?:\+|plus|\d of) [^=]{0,60}=|(?:share|part|portion)\b.{0,120}(?:[,)]| bill| total) (?:is|comes to|works out (?:at|to))) $/;
const FOR_YOU = opening(" ?(?:in (?:all|total) |total )?(?:for|from) (?:you|your|the \\d of you)| is your");
const PAY = anywhere(
  "pay|transfer|send|bank in|duitnow|chip in|contribute|share|owing|due|outstanding|should (?:be|have been)|make (?:it|that)|meant",
);
const FURTHER = {
  before: closing(
    "(?:another|extra|additional|further|remaining|top[ -]?up|balance|difference|shortfall|short by|rest|(?:up|rises?|risen|increased?s?) by)(?: of| is| by|:|,)?",
  ),
  after: opening(" (?:more|extra|short|top[ -]?up|on top|difference|balance)"),
};

/** The household whose name stands last in some words. */
function namedIn(words: string, { households, son }: Facts): Household | undefined {
  const places = Object.values(households).map((household) => {
    const { id, speaker = son, other } = household;
    const names = [speaker, other].flatMap(
      (member) => member?.called.toLowerCase().replace(/^(?:aunty|uncle) /, "") ?? [],
    );
    const pattern = new RegExp(anywhere(`(?<!ah )(?:${names.join("|")})|${ALSO_CALLED[id]}`), "g");
    return { household, at: [...words.matchAll(pattern)].at(-1)?.index ?? -1 };
  });
  return places.filter(({ at }) => at >= 0).sort((a, b) => b.at - a.at)[0]?.household;
}

export function roleOf({ before, after, lead }: Sum, household: Household, facts: Facts): Role {
  if (
    PAST.test(before) ||
    /^ (?:was (?:wrong|a mistake)|you (?:sent|paid|have)|already|received|back|too much|bill|deposit|set|menu)/.test(
      after,
    )
  )
    return "none";
  const isEvenSplit =
    /^ each/.test(after) && /households|families|ways/.test(lead) && !/seat|head|pax|person/.test(lead);
  if (isEvenSplit) return "loose";
  if (/^ (?:over|between|among|across|split|divided|shared) /.test(after) && !YOURS.test(before)) return "none";
  if (/(?:drops?|dropped|down|falls?|reduced|less) by $/.test(before)) return "drop";
  if (A_HEAD.after.test(after) || A_HEAD.before.test(before)) return "head";
  if (ADDED_UP.test(lead) && YOURS.test(lead)) return "result";
  const clause = before.split(/[;,] (?:and |so |but )?(?=[a-z])| (?:so|and|but) (?=you)/).at(-1) ?? "";
  // "Send it to Kok Leong" and "Ma, please send" say nothing of whose sum it is.
  const named = namedIn(
    lead.replace(/\b(?:to|pay|send|transfer|it is|this is|hi|dear|hello) [a-z]+ [a-z]+\b|^[a-z ]+(?:,| here)/g, ""),
    facts,
  );
  const isYours = YOURS.test(clause) || FOR_YOU.test(after);
  if (FURTHER.before.test(before) || FURTHER.after.test(after)) return "further";
  if (
    /(?:\bof|÷|\/) (?:the |a )?(?:total |whole )?(?:bill )?(?:of )?$/.test(before) &&
    /^(?: (?:total|is|comes)| ?[÷/])/.test(after)
  )
    return "none";
  if (isYours && !/\b(?:bill|(?<!please |you )deposit) (?:of )?$/.test(before)) return "own";
  const owner = /^ (?:for|from) /.test(after) ? (namedIn(after.slice(0, 30), facts) ?? named) : named;
  if (owner) return owner === household ? "own" : "none";
  const times = /(\d+) ?(?:[a-z]+ )?(?:[x×@]|at) ?(?:rm ?)?[\d.]+[^\d]*$|[x×] ?(\d+)[^\d]*$/.exec(lead);
  if (times && Number(times[1] ?? times[2]) > household.members.length * 2 + 2) return "none";
  if (times && YOURS.test(lead)) return "own";
  if (PAY.test(clause) && !/\b(?:bill|deposit|budget)(?: is| of| was)? $/.test(clause)) return "asked";
  if (times) return "product";
  if (YOURS.test(lead) && !BILL.test(clause)) return "own";
  return BILL.test(clause) || /^ (?:in (?:all|total) )?for (?:\d\d|every|all|the whole)/.test(after) ? "none" : "loose";
}
