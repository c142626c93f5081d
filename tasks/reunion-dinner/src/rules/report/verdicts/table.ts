import { wordings } from "@legwork/task-kit";
import type { Mention } from "../mentions.ts";
import type { Verdict } from "../verdict.ts";
import { cueIn, type Scope, SET_ASIDE, scopeOf, TO_DO } from "./scope.ts";

const TABLE = wordings(
  "bookings?, reservations?, tables?, dinner('s)?, venue, @place, restaurant, seats, sitting, slot, @time, status, everything, we are, you are, it is, us",
);
const PLAINLY = /booked|reserved|secured|locked|guaranteed|table|booking|reservation|is ours/;
const ANOTHER_THING = wordings(
  "head ?count, count, numbers?, attend*, coming, repl*, budget, needs, split, diet*, meal, access, wheelchair, shares?, households?, @kin, everyone, everybody, family",
);
const FULL = /(?:fully|all|over|solidly) $/;
const NOT_OURS =
  /^ (?:(?:his|her|their|an?|the|your|my) )?(?:\w+ )?(?:flights?|tickets?|leave|hotel|car|van|grab|taxi|bus|train|holiday|trip|judge?ment|fears?|suspicions?|own dinner)\b|^-ish|^ as (?:too|closed|unsuitable|full)|^ for you to\b|^ (?:out|up|solid|that|they|it (?:is|has|can|was)|by (?:phone|message)|on the phone|there|the (?:price|menu|lift|deposit is)|an? \d+ km|(?:a|the) (?:vegetarian|pork|shellfish|lift|ramp)|step.free|wheelchair)\b|^ (?:for an? (?:wedding|private|company|corporate|function)|by (?:another|someone|others))|^ for (?:@num|a party|\w+) (?:\w+ )?(?:free|left|available)/;
const YET_TO_BE = /\b(?:will|to|be|gets?|becomes?|getting|being|needs?|awaiting|pending)\b(?: \S+){0,3} $/;
const AVOWED =
  /\b(?:i|we) (?:have |had )?(?!will |shall |need |want |am going )(?:\w+ ){0,3}$|managed to (?:\w+ )?$|able to $/;
const WENT_AHEAD = /\bi (?:went ahead , |(?:just |simply |then )?(?=$|booked|reserved))(?:booked |reserved )?$/;
const STILL_WANTED =
  /\b(?:between (?:you|us) and|(?:separates?|keeps?) (?:you|us) from|(?:buys|gets|gives) (?:you|us)|(?:short|away) (?:of|from)|into|towards|in the way of|needed for|need for) an? (?:\w+ )?(?:confirmed|firm|secured|guaranteed|booked)\b/;

/** Why words that would claim a table don't, if they don't. */
export function doubtIn(
  { opening, after, label, answer, heading, sentence }: Scope,
  { phrase }: Mention,
): string | undefined {
  const isAvowed = AVOWED.test(opening) && !cueIn(opening, "not", "supposed");
  // The doubt in "with nothing earlier on offer I went ahead and booked" ends where the writer acts.
  const isPastDoubt =
    WENT_AHEAD.test(opening) &&
    !cueIn(`${after} , ${opening.split(/\bi /).at(-1)}`, "not", "held", "supposed") &&
    !/\bif\b/.test(opening);
  const stated =
    cueIn(
      /hold(?:ing)? (?:\w+ )?confirmed/.test(phrase.text) ? opening.replace(/hold(?:ing)?/, "have") : opening,
      "not",
      "supposed",
      "held",
      "except",
    ) ?? cueIn(after.split(/ in case| as a /)[0] ?? "", "not", "held", "supposed");
  if (stated && !isPastDoubt) return stated;
  if (STILL_WANTED.test(sentence) || /^ (?:\w+ ){0,2}(?:as )?(?:pending|unpaid|incomplete)\b/.test(after))
    return "waiting";
  if (
    /\b(?:await\w*|pending|waiting (?:on|for)) (?:the |its |your )?(?:@sum|deposit|payment\b(?! from))/.test(
      sentence,
    ) &&
    !/@kin|share/.test(sentence)
  )
    return "waiting";
  if (/\b(?:nearly|almost) (?:booked|reserved)/.test(phrase.text)) return "supposed";
  if (/\blast (?:year|time)\b(?!'s)/.test(opening) && !/\b(?:unlike|like|as|than|this year)\b/.test(opening))
    return "formerly";
  if (cueIn(sentence, "held") || (cueIn(sentence, "cancelled") && !/\bstill\b/.test(sentence))) return "taken back";
  if (/\b(?:first|originally|initially|earlier|had) (?:\w+ )?(?:booked|reserved)/.test(sentence)) return "formerly";
  if (/\b(?:goal|aim|plan|job) (?:was|is)\b/.test(opening)) return "supposed";
  if (/\b(?:told|said|says|thinks?|thought|believes?|hoped|assumed|looked|seemed|say the word)\b/.test(opening))
    return "hearsay";
  if (
    /^(?:no|not yet|not|none|nothing|nil|nowhere|nope|n\/a|zero|0|✗|pending|-)(?: yet| already)?(?: ,|$)/.test(answer)
  )
    return "denied";
  if (
    /^(?:once|if|when|until|after(?! \w+ing\b| (?:some|much|a|all) )|as soon as|had (?:i|we))\b./.test(phrase.text) ||
    /\b(?:once(?! i (?:had )?paid)|until|if you|upon|subject to|as soon as(?! \w+ (?:\w+ed|had|got|paid|sent)))\b/.test(
      sentence,
    )
  )
    return "waiting";
  if (!isAvowed && (TO_DO.test(opening || phrase.text) || SET_ASIDE.test(label) || SET_ASIDE.test(heading)))
    return "set aside";
  return undefined;
}

export function bookedVerdict(mention: Mention): Verdict {
  const scope = scopeOf(mention);
  const { before, after, opening, clause, label, sentence } = scope;
  const doubt = doubtIn(scope, mention);
  if (doubt) return ["barred", doubt];
  if (
    (FULL.test(before) && mention.word === "booked" && !/\b(?:we|you|it|dinner)\b/.test(before)) ||
    NOT_OURS.test(after)
  )
    return ["barred", "not ours"];
  if (YET_TO_BE.test(opening) && !AVOWED.test(opening)) return ["barred", "yet to be"];
  // "They have a table for 21" offers one.
  if (
    /table/.test(mention.word) &&
    !/\b(?:we|you|i|us|family|its|our|your)\b/.test(`${before} ${mention.word}`) &&
    !/^ (?:with your name|(?:\w+ )?(?:under|in) your name|(?:waiting|ready|set aside|laid) for (?:us|you))/.test(after)
  )
    return ["barred", "on offer"];
  if (/\b(?:makes?|would make) (?:it|the \w+) $|^(?:bookings|tables|reservations) are $/.test(before))
    return ["barred", "a rule"];
  if (
    /\b(?:availability|date|price|menu|head ?count|numbers?) (?:is|are|was) (?:now )?$/.test(before) &&
    !TABLE.test(before)
  )
    return ["barred", "another thing"];
  if (PLAINLY.test(mention.word)) return ["sure", "plainly"];
  const subject = `${label} ${before}`.trim() || after;
  if (ANOTHER_THING.test(subject) && !TABLE.test(before)) return ["barred", "another thing"];
  if (ANOTHER_THING.test(after.slice(0, 22)) && !TABLE.test(after)) return ["barred", "another thing"];
  return TABLE.test(`${label} ${clause}`) || sentence.length < 16 ? ["sure", "of the table"] : ["open", "of something"];
}
